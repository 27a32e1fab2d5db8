#pragma once

#include "editor/panels/objects/object_list_model.h"

#include <QStyledItemDelegate>

namespace carom::editor {

/// Draws a row of the object list. The selection comes from the document, not from the view.
class ObjectRowDelegate : public QStyledItemDelegate {
public:
    static constexpr int height = 25;

    ObjectRowDelegate(const ObjectListModel& model, QObject* parent)
        : QStyledItemDelegate(parent), model_(model) {}

    /// How much further right a stack's row and its objects begin.
    static constexpr int stackIndent = 16;

    // The parts of a heading's row that take a click.
    static QRect arrowArea(const QRect& row) { return {row.left() + 4, row.top(), 22, row.height()}; }
    static QRect eyeArea(const QRect& row) { return {row.right() - 52, row.top(), 22, row.height()}; }
    static QRect asOneArea(const QRect& row) { return eyeArea(row).translated(-22, 0); }
    static QRect lockArea(const QRect& row) { return eyeArea(row).translated(22, 0); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const ObjectListModel& model_;
};

} // namespace carom::editor
