#include "core/map/compile/compile.h"

#include "core/base/limits.h"
#include "core/map/compile/compile_game.h"

#include <algorithm>

namespace carom {
namespace {

Surface surfaceOf(const MapObject& object, std::span<const std::string> layers) {
    Surface surface{.restitution = object.restitution,
                    .friction = object.friction,
                    .layer = layerBit(layers, object.layer),
                    .oneWay = object.oneWay && !object.isBody(),
                    .sensor = object.sensor};
    if (object.collidesWith) {
        surface.collidesWith = 0;
        for (const std::string& name : *object.collidesWith) {
            surface.collidesWith |= layerBit(layers, name);
        }
    }
    return surface;
}

} // namespace

LayerMask layerBit(std::span<const std::string> layers, std::string_view name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(layers, name) - layers.begin());
    return place < std::min(layers.size(), limits::layers) ? LayerMask{1} << place : 0;
}

World compileWorld(const Map& map) {
    const std::vector<std::string> layers = map.layerNames();
    WorldDefinition world{.settings = map.settings.world};
    world.fixtures.reserve(map.objects.size());
    world.pieces.reserve(map.objects.size());

    if (const Terrain& terrain = *map.terrain; terrain.hasArea()) {
        terrain.forBlockedCells(
            [&](Cell cell) { world.addFixture(cell, std::array{Convex{terrain.boundsOf(cell)}}); });
    }
    for (const ObjectPtr& pointer : map.objects) {
        const MapObject& object = *pointer;
        if (!map.isAtPlayerHeight(object)) {
            continue;
        }
        const Surface surface = surfaceOf(object, layers);
        if (object.isBody()) {
            world.bodies.push_back({object.id, object.key, Collider(piecesAt(object, {})), object.position,
                                    object.velocity, surface, object.mass, object.gravityScale,
                                    object.response, object.controller});
            world.bodies.back().hitPoints = object.hitPoints;
        } else if (object.path.points.empty()) {
            world.addFixture(object.id, piecesOf(object), surface);
        } else {
            world.platforms.push_back(
                {object.id, object.key, Collider(piecesOf(object)), surface, object.path});
        }
    }
    addGame(map, world);
    return World(std::move(world));
}

bool affectsRun(const Patch& patch) {
    const auto runsDifferently = [](const ObjectChange& change) {
        if (!change.before || !change.after) {
            return true;
        }
        MapObject restyled = *change.before;
        const MapObject& after = *change.after;
        std::tie(restyled.name, restyled.colour, restyled.group, restyled.sprite, restyled.showsHitbox,
                 restyled.custom) =
            std::tie(after.name, after.colour, after.group, after.sprite, after.showsHitbox, after.custom);
        return restyled != after;
    };
    // Every broad phase gives the same results.
    const auto rulesOf = [](WorldSettings world) {
        world.broadphase = {};
        world.gridCellSize = 0;
        return world;
    };
    const auto& settings = patch.settings;
    return patch.terrain || std::ranges::any_of(patch.objects, runsDifferently) ||
           (settings && (rulesOf(settings->before.world) != rulesOf(settings->after.world) ||
                         settings->before.game != settings->after.game ||
                         settings->before.startPoint != settings->after.startPoint));
}

} // namespace carom
