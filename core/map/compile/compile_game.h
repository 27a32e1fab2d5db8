#pragma once

#include "core/map/map.h"
#include "core/sim/world.h"

namespace carom {

/// Whether it has spawners, rules or a play area.
bool isPlayable(const Map& map);

/// Makes a world playable, if its map is. The world must hold all the map's bodies in the map's order; the
/// spawners among them become patterns. It must also hold a prefab for each of `prefabs`.
void addGame(const Map& map, std::span<const ObjectPtr> prefabs, WorldDefinition& world);

/// A map's spawners, and which of them made a body.
class Spawners {
public:
    /// The map must outlive it.
    explicit Spawners(const Map& map);

    std::span<const MapObject* const> all() const { return all_; }
    const SpawnedIds& ids() const { return ids_; }
    /// Null for an id that no spawner gives.
    const MapObject* behind(ObjectId id) const;

private:
    std::vector<const MapObject*> all_;
    SpawnedIds ids_;
};

} // namespace carom
