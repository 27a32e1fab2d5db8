#pragma once

#include <QIcon>

namespace carom::editor {

/// One of resources/icons. It is drawn afresh at each size, in the colours of the current palette.
QIcon themedIcon(const QString& name);
/// The same, in a colour that is legible on the accent colour.
QIcon iconOnAccent(const QString& name);
void paintIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour);

} // namespace carom::editor
