#pragma once

#include "core/map/edit/edits.h"

/// Takes prefabs from one map to another.
namespace carom {

/// The map's prefabs that these objects are instances of, with the rules that the map now has for them.
std::vector<PrefabPtr> prefabsUsedBy(const Map& map, std::span<const ObjectPtr> objects);

/// Adds those of the prefabs that the map lacks, with their rules, and then makes the edit.
Result<Patch> withPrefabs(const Map& map, std::span<const PrefabPtr> prefabs,
                          const std::function<Result<Patch>(const Map&)>& edit);

/// Copies every prefab of `source`, which was read from `file`. Those that came from that file before are
/// updated. One whose id or name is taken by another prefab gets a new one.
Result<Patch> bringInPrefabs(const Map& map, const Map& source, const std::string& file);

/// Updates only the prefabs that came from that file. One that the source no longer has stays as it is.
Result<Patch> updatePrefabs(const Map& map, const Map& source, const std::string& file);

} // namespace carom
