#include "editor/drawing/ladder_picture.h"

#include <algorithm>
#include <cmath>

namespace carom::editor {

void paintLadder(Painter& painter, const Aabb& extent, QRgb colour) {
    const Vec2 size = extent.size();
    const double pixel = painter.camera().metres(1);
    if (std::min(size.x, size.z) < 4 * pixel || painter.isLowDetail()) {
        painter.fillBox(extent, faded(colour, 0.5));
        return;
    }
    const double pitch = size.z / std::max(std::round(size.z / std::max(0.4, 4 * pixel)), 1.0);
    const double bar = std::max(std::min({0.1, size.x / 8, pitch / 4}), pixel);
    painter.fillBox(extent, faded(colour, 0.08));

    // A ladder may be far taller than the view.
    const Aabb view = painter.camera().visibleArea();
    const double first = std::max(std::floor((view.min.z - extent.min.z) / pitch), 0.0);
    const double top = std::min(extent.max.z, view.max.z + pitch);
    for (int rung = 0; extent.min.z + (first + rung + 0.5) * pitch < top; ++rung) {
        const double middle = extent.min.z + (first + rung + 0.5) * pitch;
        painter.fillBox({{extent.min.x + bar, middle - bar / 2}, {extent.max.x - bar, middle + bar / 2}},
                        faded(colour, 0.8));
    }
    painter.fillBox({extent.min, {extent.min.x + bar, extent.max.z}}, colour);
    painter.fillBox({{extent.max.x - bar, extent.min.z}, extent.max}, colour);
}

} // namespace carom::editor
