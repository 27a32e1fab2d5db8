#include "core/checks/rules/geometry/floor_check.h"

#include "core/checks/check_table.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase floorInTheWay{"floor-in-the-way", CAROM_TEXT("core", "The server takes %1 for a wall: its top is at height %2, and the player reaches down to %3.")};
constexpr Phrase fixRaisePlayer{"raise-player", CAROM_TEXT("core", "Raise the player")};
// clang-format on
} // namespace phrases

namespace {

/// Puts the player's feet on a height. Touching is free.
Fix raisePlayerFix(double top) {
    return plainFix(phrases::fixRaisePlayer, [top](const Map& map) {
        MapSettings settings = map.settings;
        const double radius = settings.world.playerRadius;
        double level = roundEdited(top + radius);
        level = level - radius < top ? roundEdited(level + 1e-6) : level;
        for (Vec3* endpoint : {&settings.startPoint, &settings.endPoint}) {
            endpoint->y = std::max(endpoint->y, level);
        }
        return changeSettings(map, std::move(settings));
    });
}

void checkFloors(const CheckContext& context, Findings& findings) {
    for (const ObjectPtr& object : context.map.objects) {
        if (isFloorInTheWay(context, *object)) {
            findings.warn(Message(phrases::floorInTheWay, object->label(), asLength(object->height.max),
                                  asLength(context.level - context.radius)),
                          {object}, {}, {raisePlayerFix(object->height.max), deleteFix(*object)});
        }
    }
}

} // namespace

bool isFloorInTheWay(const CheckContext& context, const MapObject& object) {
    const Vec2 size = object.extent().size();
    return object.isObstacle() && !object.sensor && context.map.isAtPlayerHeight(object) &&
           object.height.min <= object.height.max && object.height.max < context.level + hairline &&
           std::min(size.x, size.z) > 2 * context.radius;
}

const Check floorCheck = checkFloors;

} // namespace carom
