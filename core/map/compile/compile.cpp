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

BodyDefinition bodyDefinitionOf(const MapObject& object, const Surface& surface) {
    BodyDefinition body{object.id,        object.key,          Collider(piecesAt(object, {})),
                        object.position,  object.velocity,     surface,
                        object.mass,      object.gravityScale, object.response,
                        object.controller};
    body.hitPoints = object.hitPoints;
    return body;
}

WorldDefinition defineWorld(const Map& map, std::span<const ObjectPtr> prefabs) {
    const std::vector<std::string> layers = layerNamesWith(map, prefabs);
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
            world.bodies.push_back(bodyDefinitionOf(object, surface));
        } else if (object.path.points.empty()) {
            world.addFixture(object.id, piecesOf(object), surface);
        } else {
            world.platforms.push_back(
                {object.id, object.key, Collider(piecesOf(object)), surface, object.path});
        }
    }
    world.prefabs.reserve(prefabs.size());
    for (const ObjectPtr& prefab : prefabs) {
        world.prefabs.push_back(bodyDefinitionOf(*prefab, surfaceOf(*prefab, layers)));
    }
    addGame(map, prefabs, world);
    return world;
}

} // namespace

LayerMask layerBit(std::span<const std::string> layers, std::string_view name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(layers, name) - layers.begin());
    return place < std::min(layers.size(), limits::layers) ? LayerMask{1} << place : 0;
}

World compileWorld(const Map& map) {
    return World(defineWorld(map, {}));
}

World compileWorld(const Map& map, std::span<const ObjectPtr> prefabs) {
    WorldDefinition world = defineWorld(map, prefabs);
    world.firstMadeId = ObjectId{toInteger(Spawners(map).ids().first) + MadeIds::gap};
    return World(std::move(world));
}

std::vector<std::string> layerNamesWith(const Map& map, std::span<const ObjectPtr> prefabs) {
    std::vector<std::string> layers = map.layerNames();
    for (const ObjectPtr& prefab : prefabs) {
        if (std::ranges::find(layers, prefab->layer) == layers.end()) {
            layers.push_back(prefab->layer);
        }
    }
    return layers;
}

bool affectsRun(const Patch& patch) {
    return patch.terrain || std::ranges::any_of(patch.objects, objectAffectsRun) ||
           (patch.settings && settingsAffectRun(*patch.settings));
}

} // namespace carom
