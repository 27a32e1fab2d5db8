#pragma once

#include "editor/drawing/theme.h"

class QPainter;
class QString;
class QStyleOptionViewItem;

namespace carom::editor {

/// A plain button has a frame only under the pointer.
enum class RowButtonLook { Framed, Plain };

/// Draws a cell of a list as a button.
void paintRowButton(QPainter& painter, const Theme& theme, const QStyleOptionViewItem& cell,
                    const QString& text, QRgb colour, RowButtonLook look);

} // namespace carom::editor
