#include "core/map/compile/compile.h"

#include "core/base/limits.h"
#include "core/map/compile/compile_game.h"
#include "core/map/properties.h"

#include <algorithm>

namespace carom {
namespace {

Surface surfaceOf(const MapObject& object, std::span<const std::string> layers) {
    Surface surface{.restitution = object.restitution,
                    .friction = object.friction,
                    .layer = layerBit(layers, object.layer),
                    .oneWay = object.oneWay && object.isObstacle(),
                    .sensor = object.sensor,
                    .ladder = object.isLadder()};
    if (object.collidesWith) {
        surface.collidesWith = 0;
        for (const std::string& name : *object.collidesWith) {
            surface.collidesWith |= layerBit(layers, name);
        }
    }
    return surface;
}

template <class Owner>
Owner withCosmeticsOf(Owner owner, const Owner& other, std::span<const Property<Owner>> table) {
    for (const Property<Owner>& property : table) {
        if (property.isCosmetic) {
            property.set(owner, property.get(other));
        }
    }
    return owner;
}

bool objectAffectsRun(const ObjectChange& change) {
    if ((change.before ? change.before : change.after)->isMarker()) {
        return false;
    }
    if (!change.before || !change.after) {
        return true;
    }
    MapObject restyled = withCosmeticsOf(*change.before, *change.after, objectProperties());
    static_cast<Annotations&>(restyled) = static_cast<const Annotations&>(*change.after);
    return restyled != *change.after;
}

bool settingsAffectRun(const Change<MapSettings>& change) {
    const MapSettings restyled = withCosmeticsOf(change.before, change.after, mapProperties());
    return restyled.world != change.after.world || restyled.game != change.after.game ||
           restyled.startPoint != change.after.startPoint;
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
        if (object.isMarker() || !map.isAtPlayerHeight(object)) {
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
    return patch.terrain || std::ranges::any_of(patch.objects, objectAffectsRun) ||
           (patch.settings && settingsAffectRun(*patch.settings));
}

} // namespace carom
