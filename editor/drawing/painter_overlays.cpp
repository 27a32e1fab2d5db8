#include "editor/drawing/painter.h"

namespace carom::editor {

void Painter::wash(std::span<const Aabb> boxes, QRgb colour) {
    QImage layer(view_.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    const Aabb visible = camera_.visibleArea();
    const QRgb pixel = qPremultiply(colour);
    for (const Aabb& box : boxes) {
        const QRect area = box.meets(visible) ? pixelsOf(box) & view_ : QRect();
        for (int row = area.top(); row <= area.bottom(); ++row) {
            std::fill_n(reinterpret_cast<QRgb*>(layer.scanLine(row)) + area.left(), area.width(), pixel);
        }
    }
    painter_.drawImage(QPoint(), layer);
}

void Painter::polyline(std::span<const Vec2> points, const Stroke& stroke) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], stroke);
    }
}

void Painter::plate(const QStringList& lines, QRgb rim, Qt::Edge edge) {
    // Clear of the rulers.
    const QRectF room = QRectF(view_).marginsRemoved(QMarginsF(48, 34, 18, 14) * density_);
    const QString text = lines.join('\n');
    QRectF area = QFontMetricsF(painter_.font()).boundingRect(room, Qt::TextWordWrap, text);
    if (edge == Qt::BottomEdge) {
        area.moveBottom(room.bottom());
    }
    expect(0);
    usePen({faded(rim, 0.6)}, faded(theme_.canvas, 0.9));
    painter_.drawRoundedRect(area.marginsAdded(QMarginsF(8, 5, 8, 5) * density_), 5 * density_, 5 * density_);
    painter_.setPen(QColor::fromRgba(theme_.text));
    painter_.drawText(area.adjusted(0, 0, 1, 0), Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace carom::editor
