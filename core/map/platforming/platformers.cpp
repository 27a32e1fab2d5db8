#include "core/map/platforming/platformers.h"

#include "core/base/limits.h"
#include "core/map/edit/edits.h"

#include <algorithm>
#include <cmath>

namespace carom {

void makePlatformer(MapObject& body, const WorldSettings& world) {
    constexpr double forgivenSeconds = 0.1;
    constexpr double stepShare = 0.3;
    Controller& controller = body.controller;
    controller.kind = ControllerKind::Platformer;
    controller.coyoteTime = controller.jumpBuffer = forgivenSeconds;
    controller.jumpCut = 0.5;
    controller.dropThrough = true;
    controller.stepHeight = roundEdited(std::min(stepShare * body.extent().size().z, 1000.0));
    if (const double fall = -world.gravity.z * body.gravityScale; fall > 0) {
        // Metres. Under a new map's gravity, this gives the default jump speed.
        constexpr double height = 2.5;
        controller.jumpSpeed = std::min(std::round(10 * std::sqrt(2 * fall * height)) / 10, limits::speed);
    }
}

std::vector<ObjectKey> topDownUnderGravity(const Map& map) {
    std::vector<ObjectKey> keys;
    for (const ObjectPtr& object : map.objects) {
        if (map.settings.world.gravity.z < 0 && object->isBody() &&
            object->controller.kind == ControllerKind::TopDown) {
            keys.push_back(object->key);
        }
    }
    return keys;
}

Result<Patch> makePlatformers(const Map& map) {
    return changeObjects(map, topDownUnderGravity(map),
                         [&](MapObject& body) { makePlatformer(body, map.settings.world); });
}

MapObject makeLadder(const Aabb& bounds) {
    MapObject ladder = makeObstacle("ladder", bounds);
    ladder.sensor = ladder.ladder = true;
    ladder.colour = Colour{0xc8964f};
    return ladder;
}

bool hasLadders(const Map& map) {
    return std::ranges::any_of(map.objects, &MapObject::isLadder);
}

} // namespace carom
