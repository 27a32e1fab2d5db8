#include "editor/drawing/painter.h"

namespace carom::editor {

std::size_t Painter::wash(std::initializer_list<std::span<const Aabb>> lists, QRgb colour) {
    batch_.flush(painter_);
    batch_.resize(view_.size());
    const Aabb visible = camera_.visibleArea();
    std::size_t shown = 0;
    for (const std::span<const Aabb> boxes : lists) {
        for (const Aabb& box : boxes) {
            if (const QRect area = box.meets(visible) ? shownOf(pixelsOf(box)) : QRect(); !area.isEmpty()) {
                batch_.fill(area, colour);
                ++shown;
            }
        }
    }
    batch_.flush(painter_);
    return shown;
}

void Painter::polyline(std::span<const Vec2> points, const Stroke& stroke) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], stroke);
    }
}

void Painter::plate(const QStringList& lines, QRgb rim, Qt::Edge edge) {
    // Clear of the rulers.
    const QRectF within = QRectF(view_).marginsRemoved(QMarginsF(40, 29, 10, 9) * density_);
    const QMarginsF padding = QMarginsF(8, 5, 8, 5) * density_;
    const QString text = lines.join('\n');
    const QRectF words =
        QFontMetricsF(painter_.font()).boundingRect(within.marginsRemoved(padding), Qt::TextWordWrap, text);
    const QRectF whole = room_.placePlate(words.marginsAdded(padding).size(), within, edge);
    const QRectF area = whole.marginsRemoved(padding);
    expect(0);
    usePen({faded(rim, 0.6)}, faded(theme_.canvas, 0.9));
    painter_.drawRoundedRect(whole, 5 * density_, 5 * density_);
    painter_.setPen(QColor::fromRgba(theme_.text));
    painter_.drawText(area.adjusted(0, 0, 1, 0), Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace carom::editor
