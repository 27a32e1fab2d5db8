#pragma once

#include "core/map/edit/edits.h"
#include "core/map/prefabs/instances.h"

/// Edits that make, place and remove prefabs.
namespace carom {

/// The objects become its first instance. The prefab is the last of the map's.
Result<Patch> makePrefab(const Map& map, std::span<const ObjectKey> keys, const std::string& name);

/// Adds an instance for each placement, and the prefab and its rules if the map lacks them.
Result<Patch> placePrefab(const Map& map, const PrefabPtr& prefab, std::span<const Placement> placements);

/// Adds the prefab if the map lacks it.
Result<Patch> renamePrefab(const Map& map, const Prefab& prefab, const std::string& name);
/// Its instances stay, as plain objects.
Result<Patch> deletePrefab(const Map& map, const std::string& id);

/// Makes plain objects of the whole of each instance that one of these belongs to.
Result<Patch> unlinkInstances(const Map& map, std::span<const ObjectKey> keys);

/// The objects that are linked to one of these prefabs, which the map need not have.
std::vector<ObjectKey> objectsLinkedTo(const Map& map, std::span<const std::string> ids);

} // namespace carom
