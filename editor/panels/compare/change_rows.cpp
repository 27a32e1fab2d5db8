#include "editor/panels/compare/change_rows.h"

#include "editor/base/text.h"
#include "editor/canvas/layers/ghost_layers.h"
#include "editor/panels/row_button.h"

#include <QPainter>

namespace carom::editor {
namespace {

/// The canvas shows a cell that became blocked as added, and one that became free as removed.
ChangeKind kindAsDrawn(const MapChange& change) {
    if (change.kind != ChangeKind::Changed || change.cells.empty()) {
        return change.kind;
    }
    const CellChange& cell = change.cells.front();
    if (cell.after == Terrain::blocked) {
        return ChangeKind::Added;
    }
    return cell.before == Terrain::blocked ? ChangeKind::Removed : ChangeKind::Changed;
}

/// A plus, a minus or a ring, so that the colour is not all that tells them apart.
void paintChangeSign(QPainter& painter, const Theme& theme, QPointF centre, ChangeKind kind) {
    painter.setPen(QPen(QColor(colourOfChange(kind, theme)), 2));
    if (kind == ChangeKind::Changed) {
        painter.drawEllipse(centre, 4, 4);
        return;
    }
    painter.drawLine(centre - QPointF(4, 0), centre + QPointF(4, 0));
    if (kind == ChangeKind::Added) {
        painter.drawLine(centre - QPointF(0, 4), centre + QPointF(0, 4));
    }
}

} // namespace

void ChangeRows::show(const Comparison* comparison) {
    beginResetModel();
    comparison_ = comparison;
    endResetModel();
}

const MapChange& ChangeRows::at(int row) const {
    return comparison_->changes()[row];
}

int ChangeRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || comparison_ == nullptr ? 0 : static_cast<int>(comparison_->changes().size());
}

int ChangeRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ChangeRows::data(const QModelIndex& index, int role) const {
    const MapChange& change = at(index.row());
    if (index.column() == TakeBackButton) {
        return role == Qt::DisplayRole && change.takeBack ? Tr::tr("Take Back") : QVariant();
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(toText(change.message));
    }
    return role == Qt::DisplayRole ? toText(change.message).simplified() : QVariant();
}

void ChangeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const Theme& theme = themeFor(options_.lightTheme);
    const QString text = index.data().toString();
    painter->save();
    painter->setClipRect(option.rect);
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, QColor(theme.accentWash));
    }
    painter->setOpacity(rows_.isTakenBack(index.row()) ? 0.4 : 1);
    if (index.column() == ChangeRows::Sentence) {
        paintChangeSign(*painter, theme, option.rect.topLeft() + QPoint(20, option.rect.height() / 2),
                        kindAsDrawn(rows_.at(index.row())));
        const QRect room = option.rect.adjusted(36, 0, -6, 0);
        painter->setPen(QColor(theme.text));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
    } else if (!text.isEmpty()) {
        paintRowButton(*painter, theme, option, text, theme.accent, RowButtonLook::Framed);
    }
    painter->restore();
}

} // namespace carom::editor
