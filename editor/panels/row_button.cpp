#include "editor/panels/row_button.h"

#include <QPainter>
#include <QStyleOptionViewItem>

namespace carom::editor {

void paintRowButton(QPainter& painter, const Theme& theme, const QStyleOptionViewItem& cell,
                    const QString& text, QRgb colour, RowButtonLook look) {
    const bool isHovered = cell.state.testFlag(QStyle::State_MouseOver);
    const QRectF room = cell.rect;
    const QRectF button(room.left() + 2.5, room.center().y() - 11.5, room.width() - 5, 23);
    if (look == RowButtonLook::Framed || isHovered) {
        painter.setPen(QColor(theme.border));
        painter.setBrush(QColor(isHovered ? theme.hover : theme.field));
        painter.drawRoundedRect(button, 5, 5);
    }
    painter.setPen(QColor(colour));
    painter.drawText(button, Qt::AlignCenter, text);
}

} // namespace carom::editor
