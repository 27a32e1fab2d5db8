#pragma once

#include "core/map/edit/edits.h"
#include "core/map/prefabs/aspects.h"

/// An override is a difference between an object and its prefab's part, placed as its instance is. `keys`
/// must be sorted, as a selection is.
namespace carom {

/// Of all these objects, each aspect once.
std::vector<Aspect> overridesOf(const Map& map, std::span<const ObjectKey> keys);

/// Without an aspect, these two take every override of the objects.
Result<Patch> revertOverrides(const Map& map, std::span<const ObjectKey> keys,
                              const std::optional<Aspect>& only = std::nullopt);
/// Where instances of one prefab disagree, the first that has an override gives its own.
Result<Patch> applyOverrides(const Map& map, std::span<const ObjectKey> keys,
                             const std::optional<Aspect>& only = std::nullopt);

/// Makes the plain objects among these into parts of the first instance among them, and of its prefab.
Result<Patch> addToPrefab(const Map& map, std::span<const ObjectKey> keys);

/// Turns an edit of an instance into an edit of its prefab. Moving or deleting a whole instance stays what it
/// is.
Result<Patch> carryIntoPrefab(const Map& map, Patch patch, const std::string& id);

} // namespace carom
