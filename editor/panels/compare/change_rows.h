#pragma once

#include "editor/base/preferences.h"
#include "editor/compare/comparison.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace carom::editor {

/// A row for each change of a comparison. It is put into words only when it is painted.
class ChangeRows : public QAbstractTableModel {
public:
    enum Column { Sentence, TakeBackButton, ColumnCount };

    /// `comparison` may be null. Call it again whenever its list changes.
    void show(const Comparison* comparison);
    const MapChange& at(int row) const;
    bool isTakenBack(int row) const { return comparison_->isTakenBack(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Comparison* comparison_ = nullptr;
};

/// Draws a row as a sign in the colour of its ghost, a sentence, and a button.
class ChangeDelegate : public QStyledItemDelegate {
public:
    ChangeDelegate(const ChangeRows& rows, const Options& options, QObject* parent)
        : QStyledItemDelegate(parent), rows_(rows), options_(options) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const ChangeRows& rows_;
    const Options& options_;
};

} // namespace carom::editor
