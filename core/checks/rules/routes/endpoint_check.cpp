#include "core/checks/rules/routes/endpoint_check.h"

#include "core/authority/move_explanation.h"
#include "core/base/server_phrases.h"
#include "core/checks/check_table.h"
#include "core/checks/reach/free_space.h"
#include "core/checks/rules/geometry/floor_check.h"

namespace carom {
namespace {

Result<Patch> moveEndpointClear(const Map& map, Endpoint endpoint) {
    return compileServerMap(map).and_then([&](ServerMap server) -> Result<Patch> {
        const ReferenceRules rules(std::move(server));
        const bool isEnd = endpoint == &MapSettings::endPoint;
        MapSettings settings = map.settings;
        Vec3& point = settings.*endpoint;
        // The end is judged at its own height.
        Map atHeight = map;
        atHeight.settings.startPoint.y = point.y;
        const std::optional<FreeSpace> space = FreeSpace::of(CheckContext(atHeight, rules));
        const auto other = (isEnd ? settings.startPoint : settings.endPoint).onGround();
        const auto part = space ? space->partAt(other) : std::nullopt;
        const auto region = part ? std::optional(space->regionOf(*part)) : std::nullopt;
        const auto clear = space ? space->nearestTo(point.onGround(), region) : std::nullopt;
        if (!clear) {
            return failure(phrases::noRoomToMove, isEnd ? phrases::theEnd : phrases::theStart);
        }
        point = {clear->x, point.y, clear->z};
        return changeSettings(map, std::move(settings));
    });
}

void checkEndpoints(const CheckContext& context, Findings& findings) {
    if (!context.hasSoundTerrain()) {
        return;
    }
    for (const auto& [endpoint, phrase] : {std::pair{&MapSettings::startPoint, phrases::startBlocked},
                                           {&MapSettings::endPoint, phrases::endBlocked}}) {
        const Vec3& point = context.map.settings.*endpoint;
        const Verdict verdict = context.rules.stand(point, context.radius);
        if (verdict.ruling == Ruling::Free) {
            continue;
        }
        std::vector<ObjectPtr> objects;
        if (verdict.ruling == Ruling::Obstacle) {
            objects = {context.rules.obstacleAt(point, context.radius)->source};
            if (isFloorInTheWay(context, *objects[0])) {
                continue;
            }
        }
        const Message::Value blocker =
            objects.empty() ? blockerOf(context.rules, verdict) : objects[0]->label();
        findings.warn(Message(phrase, asLength(context.radius), blocker), objects,
                      squareAround(point, context.radius), {endpointFix(phrases::fixMoveClear, endpoint)});
    }
}

} // namespace

Fix endpointFix(const Phrase& label, Endpoint endpoint) {
    return plainFix(label, [endpoint](const Map& map) { return moveEndpointClear(map, endpoint); });
}

Aabb squareAround(const Vec3& point, double radius) {
    return Aabb::around(point.onGround(), {radius, radius});
}

const Check endpointCheck = checkEndpoints;

} // namespace carom
