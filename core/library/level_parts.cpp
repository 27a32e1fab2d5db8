#include "core/library/level_parts.h"

#include "core/base/limits.h"
#include "core/map/compile/compile.h"
#include "core/map/prefabs/prefab.h"

#include <algorithm>
#include <iterator>

namespace carom {
namespace {

std::vector<ObjectPtr> takeMarkersFrom(Map& map) {
    std::vector<ObjectPtr> markers;
    std::ranges::copy_if(map.objects, std::back_inserter(markers), &MapObject::isMarker);
    std::erase_if(map.objects, std::mem_fn(&MapObject::isMarker));
    return markers;
}

} // namespace

Level::Parts::Spawnables::Spawnables(const MapSettings& settings) {
    for (const PrefabPtr& prefab : settings.prefabs) {
        if (std::ranges::count_if(prefab->parts, &MapObject::isBody) == 1 &&
            std::ranges::none_of(prefab->parts, &MapObject::isObstacle)) {
            names.push_back(prefab->name);
            bodies.push_back(*std::ranges::find_if(prefab->parts, &MapObject::isBody));
        }
    }
}

Level::Parts::Parts(Map loaded)
    : markers(takeMarkersFrom(loaded)), map(std::move(loaded)), spawnables(map.settings),
      world(compileWorld(map, spawnables.bodies)), names(map),
      layers(layerNamesWith(map, spawnables.bodies)) {}

const MapObject* Level::Parts::drawn(ObjectId id) const {
    const MapObject* object = names.behind(id);
    return object != nullptr && object->id == id ? object : nullptr;
}

const MapObject* Level::Parts::behind(Party party) const {
    const auto* id = std::get_if<ObjectId>(&party);
    const auto definition = id ? world.madeIds().definitionOf(*id) : std::nullopt;
    if (!definition || drawn(*id) != nullptr) {
        return names.behind(party);
    }
    return *definition >= world.firstPrefab() ? spawnables.bodies[*definition - world.firstPrefab()].get()
                                              : map.find(world.bodies()[*definition].key).get();
}

std::uint32_t Level::Parts::definitionOf(std::string_view prefab) const {
    const auto refuse = [prefab](const std::string& cause) {
        return std::invalid_argument("prefab: \"" + std::string(prefab) + "\" " + cause);
    };
    const auto found = std::ranges::find(spawnables.names, prefab);
    if (found == spawnables.names.end()) {
        const bool exists = std::ranges::count(map.settings.prefabs, prefab, &Prefab::name) > 0;
        throw refuse(exists ? "must have one body and no obstacle."
                            : "is not the name of a prefab in this level.");
    }
    const auto definition =
        world.firstPrefab() + static_cast<std::uint32_t>(found - spawnables.names.begin());
    if (world.bodies()[definition].surface.layer == 0) {
        throw refuse("is on a layer past the limit of " + std::to_string(limits::layers) + ".");
    }
    return definition;
}

std::uint32_t Level::Parts::definitionOf(ObjectId like) const {
    const std::span bodies = world.drawnBodies();
    if (const auto found = std::ranges::lower_bound(bodies, like, {}, &BodyDefinition::id);
        found != bodies.end() && found->id == like) {
        return static_cast<std::uint32_t>(found - bodies.begin());
    }
    if (const auto made = world.madeIds().definitionOf(like);
        made && drawn(like) == nullptr && world.bodies()[*made].surface.layer != 0) {
        return *made;
    }
    const MapObject* object = names.behind(like);
    if (object == nullptr || !object->isSpawner()) {
        throw std::invalid_argument("like: " + spell(like) + " is not the id of a body or a spawner.");
    }
    const std::span spawners = world.game()->spawners;
    return static_cast<std::uint32_t>(bodies.size()) +
           std::ranges::find(spawners, object->id, &SpawnerDefinition::id)->firstSize;
}

Fingerprint Level::Parts::fingerprint() const {
    std::call_once(fingerprinted_, [this] { fingerprint_ = fingerprintOf(world); });
    return fingerprint_;
}

} // namespace carom
