#include "core/checks/checks.h"

namespace carom {
namespace {

/// Puts the player's feet on a height. Touching is free.
Fix raisePlayerFix(double top) {
    return plainFix(phrases::fixRaisePlayer, [top](const Map& map) {
        MapSettings settings = map.settings;
        const double radius = settings.world.playerRadius;
        double level = roundEdited(top + radius);
        level = level - radius < top ? roundEdited(level + 1e-6) : level;
        for (Vec3* marker : {&settings.startPoint, &settings.endPoint}) {
            marker->y = std::max(marker->y, level);
        }
        return changeSettings(map, std::move(settings));
    });
}

} // namespace

bool isFloorInTheWay(const CheckContext& context, const MapObject& object) {
    const Vec2 size = object.extent().size();
    return !object.isBody() && !object.sensor && context.map.isAtPlayerHeight(object) &&
           object.height.min <= object.height.max && object.height.max < context.level + hairline &&
           std::min(size.x, size.z) > 2 * context.radius;
}

void checkFloors(const CheckContext& context, Findings& findings) {
    for (const ObjectPtr& object : context.map.objects) {
        if (isFloorInTheWay(context, *object)) {
            findings.warn(Message(phrases::floorInTheWay, object->label(), roundShown(object->height.max),
                                  roundShown(context.level - context.radius)),
                          {object}, {}, {raisePlayerFix(object->height.max), deleteFix(*object)});
        }
    }
}

} // namespace carom
