#pragma once

#include "core/compare/parts/versions.h"
#include "core/map/prefabs/prefab.h"

/// Merges one object, rule or prefab. `base` is null for one that the sides added.
namespace carom {

/// Their keys and ids do not count.
bool isSameObject(const MapObject& a, const MapObject& b);
/// In any order.
bool areSameRules(std::span<const Rule> a, std::span<const Rule> b);
bool haveSameParts(const Prefab& a, const Prefab& b);
bool isSamePrefab(const Prefab& a, const Prefab& b);

/// A version may have either side's id.
Versions<MapObject> mergeObject(const ObjectPtr& base, const Versions<MapObject>& sides);

/// An entry for each rule that is left. They are in our order, unless only their side has reordered them.
std::vector<Versions<Rule>> mergeRules(std::span<const Rule> base, std::span<const Rule> ours,
                                       std::span<const Rule> theirs);

/// Parts are matched by id.
Versions<Prefab> mergePrefab(const PrefabPtr& base, const Versions<Prefab>& sides);

} // namespace carom
