#pragma once

#include "editor/base/preferences.h"
#include "editor/server/checker.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace carom::editor {

/// A checker's problems, then its notes, then on request what was dismissed.
class ProblemRows : public QAbstractTableModel {
public:
    enum Column { Sentence, FixButton, DismissButton, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `checker` may be null. Call it again whenever its lists change.
    void show(const Checker* checker, bool withDismissed);

    /// Null for a note.
    const Problem* problemAt(int row) const { return rows_[row].problem; }
    bool isDismissedAt(int row) const { return rows_[row].isDismissed; }
    /// The listed problems with the same code, dismissed or not as this one is.
    std::vector<Problem> problemsLike(int row) const;
    bool isCurrent() const { return checker_ != nullptr && checker_->isCurrent(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        const Message* message = nullptr;
        const Problem* problem = nullptr;
        bool isDismissed = false;
    };

    QString textOf(const Row& row, int column) const;

    const Checker* checker_ = nullptr;
    std::vector<Row> rows_;
};

/// Draws a row as a sign, a sentence of up to two lines, and two buttons.
class ProblemDelegate : public QStyledItemDelegate {
public:
    ProblemDelegate(const ProblemRows& rows, const Options& options, QObject* parent)
        : QStyledItemDelegate(parent), rows_(rows), options_(options) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const ProblemRows& rows_;
    const Options& options_;
};

} // namespace carom::editor
