#include "editor/tools/query/standing.h"

#include "core/map/validation.h"
#include "editor/base/text.h"
#include "editor/drawing/moves.h"
#include "editor/server/server_side.h"

#include <algorithm>

namespace carom::editor {

Vec3 atStartHeight(const ToolContext& context, Vec2 point) {
    const auto inRange = [](double value) {
        return std::clamp(value, coordinateRange.min, coordinateRange.max);
    };
    return {inRange(point.x), context.document.map().settings.startPoint.y, inRange(point.z)};
}

void paintStanding(Painter& painter, const ToolContext& context, const Vec3& position) {
    if (const auto& exported = context.server.exported.latest()) {
        const double radius = context.document.map().settings.world.playerRadius;
        const bool isFree = exported->rules.stand(position, radius).ruling == Ruling::Free;
        const QRgb colour = isFree ? painter.theme().start : painter.theme().danger;
        paintCube(painter, position.onGround(), radius, colour);
        painter.infoBox(toLines(explainStand(exported->rules, position, radius)), colour, Qt::TopEdge);
    }
}

} // namespace carom::editor
