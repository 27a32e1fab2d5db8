#include "editor/canvas/layers/jump_layer.h"

#include "core/map/platforming/jump.h"
#include "editor/base/text.h"

#include <algorithm>

namespace carom::editor {

void paintSelectedJump(Painter& painter, const SceneContent& content) {
    if (!content.hasSelection || content.frame != nullptr) {
        return;
    }
    const WorldSettings& world = content.map.settings.world;
    const auto jumper = std::ranges::find_if(content.visible, [&](const Placed& placed) {
        return placed.entry->selected && placed.entry->body && jumpOf(placed.object(), world);
    });
    const double height = jumper == content.visible.end() ? 0 : jumpOf(jumper->object(), world)->height;
    if (height < painter.camera().metres(8)) {
        return;
    }
    const MapObject& object = jumper->object();
    const Vec2 feet{jumper->extent().centre().x, jumper->extent().min.z};
    const QRgb colour = painter.theme().accent;
    const auto paintArc = [&](bool isTapped, double direction, const Stroke& stroke) {
        std::vector<Vec2> arc = jumpArcOf(object, world, isTapped);
        for (Vec2& point : arc) {
            point = feet + Vec2{point.x * direction, point.z};
        }
        painter.polyline(arc, stroke);
        return arc.back().x - feet.x;
    };
    paintArc(false, -1, {faded(colour, 0.4), 1.5});
    if (object.controller.jumpCut < 1) {
        paintArc(true, 1, {colour, 1});
    }
    const double span = paintArc(false, 1, {colour, 1.5});
    painter.caption(feet + Vec2{span / 2, height},
                    Tr::tr("%1 up · %2 far").arg(lengthText(height), lengthText(span)), colour, Qt::AlignTop,
                    4);
}

} // namespace carom::editor
