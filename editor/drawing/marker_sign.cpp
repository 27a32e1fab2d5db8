#include "editor/drawing/marker_sign.h"

#include <array>

namespace carom::editor {

void paintMarker(Painter& painter, Vec2 at, double degrees, QRgb fill, const Stroke& stroke) {
    const double pixel = painter.camera().metres(1);
    if (painter.isLowDetail()) {
        painter.fillBox(Aabb{at, at}.grown(2 * pixel), fill == transparent ? stroke.colour : fill);
        return;
    }
    // Degrees from the facing to where the lines from the tip touch the circle.
    constexpr double tangent = 62;
    constexpr std::size_t arcs = 12;
    std::array<Vec2, arcs + 2> outline{directionAt(degrees) * (markerTipPixels * pixel)};
    for (std::size_t i = 0; i <= arcs; ++i) {
        const double round = tangent + (360 - 2 * tangent) * static_cast<double>(i) / arcs;
        outline[i + 1] = directionAt(degrees + round) * (markerRadiusPixels * pixel);
    }
    painter.polygon(outline, at, fill, stroke);
    if (fill != transparent) {
        painter.circle(at, 2.5 * pixel, faded(painter.theme().canvas, qAlpha(fill) / 255.0));
    }
}

void paintFootprint(Painter& painter, Vec2 at, double playerRadius, QRgb colour) {
    const Aabb square = Aabb{at, at}.grown(playerRadius);
    painter.fillBox(square, faded(colour, 0.15));
    painter.strokeBox(square, {lineColourOf(colour, painter.theme()), 1, true});
}

} // namespace carom::editor
