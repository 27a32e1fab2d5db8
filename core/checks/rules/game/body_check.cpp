#include "core/base/server_phrases.h"
#include "core/checks/check_table.h"
#include "core/checks/rules/game/crowding_check.h"
#include "core/map/compile/compile.h"
#include "core/sim/stepper.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase bodyInSolid{"body-in-solid", CAROM_TEXT("core", "The body %1 starts %3 deep in %2.")};
constexpr Phrase tunnelling{"tunnelling", CAROM_TEXT("core", "The body %1 can reach %2. In this motion mode, more than %3 can take it through the thinnest solid.")};
constexpr Phrase fixContinuous{"use-continuous", CAROM_TEXT("core", "Use continuous")};
// clang-format on
} // namespace phrases

namespace {

/// Metres. A body that was dropped in place by hand may be this deep.
constexpr double allowedDepth = 0.001;

/// Lets the simulation push the body out, alone and at rest.
Result<Patch> moveBodyClear(const Map& map, ObjectKey key) {
    const ObjectPtr body = map.find(key);
    if (!body) {
        return Patch{};
    }
    const Vec2 size = body->bounds.size();
    const double reach = 10 * std::max({size.x, size.z, 1.0});
    const Aabb nearby = body->bounds.grown(reach);
    Map alone{map.settings, map.terrain, {}, map.counters};
    alone.settings.game = {};
    alone.settings.world = {.playerRadius = map.settings.world.playerRadius};
    for (const ObjectPtr& object : map.objects) {
        if (object == body || (object->isObstacle() && object->extent().meets(nearby))) {
            auto still = std::make_shared<MapObject>(*object);
            still->velocity = {};
            still->path = {};
            alone.objects.push_back(std::move(still));
        }
    }
    const World world = compileWorld(alone);
    State state = startState(world);
    Stepper().step(state, world);
    const Vec2 way = state.bodies.front().position - body->position;
    // Further away, it might land in an obstacle that was left out.
    const bool isNear = std::max(std::abs(way.x), std::abs(way.z)) <= reach;
    if (state.bodies.front().stuck || way == Vec2{} || !isNear) {
        return failure(phrases::noRoomToMove, body->label());
    }
    return moveObjects(map, std::array{key}, way);
}

struct Penetration {
    double depth = 0;
    Party solid;
};

Penetration deepestPenetration(const CheckContext& context, const World& world, const SpatialIndex& platforms,
                               const BodyDefinition& body) {
    Penetration deepest;
    const auto test = [&](const Convex& solid, const Surface& surface, const Party& party) {
        if (surface.sensor || surface.oneWay || !surface.meets(body.surface) || context.isSpent()) {
            return;
        }
        body.collider.forPiecesNear(boundsOf(solid).moved(-body.position), [&](ItemIndex piece) {
            context.spend(separationCost);
            const double depth = -separation(body.collider.pieces()[piece], body.position, solid).gap;
            deepest = depth > deepest.depth ? Penetration{depth, party} : deepest;
        });
    };
    const Aabb bounds = body.collider.bounds().moved(body.position);
    std::vector<ItemIndex> near;
    world.pieceIndex().query(bounds, near);
    context.spend(near.size());
    std::ranges::sort(near);
    for (const ItemIndex piece : near) {
        test(world.pieces()[piece].convex, world.fixtureOf(piece).surface, world.fixtureOf(piece).party);
    }
    near.clear();
    platforms.query(bounds, near);
    context.spend(near.size());
    for (const ItemIndex index : near) {
        const PlatformDefinition& platform = world.platforms()[index];
        platform.collider.forPiecesNear(bounds, [&](ItemIndex piece) {
            test(platform.collider.pieces()[piece], platform.surface, platform.id);
        });
    }
    return deepest;
}

void reportPenetration(const Map& map, const ObjectPtr& body, const Penetration& penetration,
                       Findings& findings) {
    std::vector<ObjectPtr> objects;
    objects.push_back(body);
    if (const auto* id = std::get_if<ObjectId>(&penetration.solid)) {
        objects.push_back(*std::ranges::find(map.objects, *id, &MapObject::id));
    }
    const Message::Value solid =
        objects.size() > 1 ? objects[1]->label() : Message::valueOf(phrases::theTerrain);
    findings.warn(Message(phrases::bodyInSolid, body->label(), solid, asLength(penetration.depth)), objects,
                  {}, {plainFix(phrases::fixMoveClear, [key = body->key](const Map& now) {
                      return moveBodyClear(now, key);
                  })});
}

/// Metres a second: its own speed, and what it gains by falling to the map's edge.
double topSpeedOf(const BodyDefinition& body, const WorldSettings& settings, const Aabb& extent) {
    const Controller& controller = body.controller;
    double squared = lengthSquared(body.velocity);
    Vec2 gravity = settings.gravity * body.gravityScale;
    if (controller.kind == ControllerKind::TopDown) {
        return controller.speed;
    }
    if (controller.kind == ControllerKind::Platformer) {
        squared = std::max(squared, lengthSquared({controller.speed, controller.jumpSpeed}));
        squared = std::max(squared, controller.climbSpeed * controller.climbSpeed);
        gravity.x = 0;
    }
    const Vec2 lowest{gravity.x < 0 ? extent.min.x : extent.max.x,
                      gravity.z < 0 ? extent.min.z : extent.max.z};
    return std::sqrt(squared + 2 * std::max(dot(gravity, lowest - body.position), 0.0));
}

/// A body is pushed out of the far side once its centre has passed the middle of a solid.
double safeSpeedOf(const BodyDefinition& body, const World& world) {
    const WorldSettings& settings = world.settings();
    if (settings.motion == Motion::Continuous || settings.motion == Motion::Clamped) {
        return std::numeric_limits<double>::infinity();
    }
    const int moves = settings.motion == Motion::Substeps ? settings.substeps : 1;
    return (body.collider.thickness() + world.thinnestObstacle()) / 2 * settings.tickRate * moves;
}

Result<Patch> useContinuousMotion(const Map& map) {
    MapSettings settings = map.settings;
    settings.world.motion = Motion::Continuous;
    return changeSettings(map, std::move(settings));
}

void checkBodies(const CheckContext& context, Findings& findings) {
    const Map& map = context.map;
    if (std::ranges::none_of(map.objects, &MapObject::isBody)) {
        return;
    }
    Map indexed = map;
    indexed.settings.world.broadphase = Broadphase::Grid;
    indexed.settings.world.gridCellSize = 0;
    const World world = compileWorld(indexed);
    std::vector<Aabb> boxes;
    for (const PlatformDefinition& platform : world.platforms()) {
        boxes.push_back(platform.collider.bounds());
    }
    const std::unique_ptr<SpatialIndex> platforms = makeIndex(Broadphase::Grid);
    platforms->build(boxes);

    checkCrowding(map, world, findings);
    const Aabb extent = map.extentWithoutMarkers();
    for (const BodyDefinition& body : world.drawnBodies()) {
        if (body.surface.sensor) {
            continue;
        }
        const ObjectPtr object = map.find(body.key);
        if (const Penetration penetration =
                context.isSpent() ? Penetration{} : deepestPenetration(context, world, *platforms, body);
            penetration.depth > allowedDepth && !findings.skips(phrases::bodyInSolid)) {
            reportPenetration(map, object, penetration, findings);
        }
        const double top = topSpeedOf(body, world.settings(), extent);
        if (const double safe = safeSpeedOf(body, world); top > safe) {
            findings.warn(Message(phrases::tunnelling, object->label(), asSpeed(top).unlike(asSpeed(safe)),
                                  asSpeed(safe).unlike(asSpeed(top))),
                          {object}, {}, {plainFix(phrases::fixContinuous, useContinuousMotion)});
        }
    }
}

} // namespace

const Check bodyCheck = checkBodies;

} // namespace carom
