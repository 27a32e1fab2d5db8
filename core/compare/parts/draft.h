#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"

/// Merging, settling and taking back all work on a copy of a map.
namespace carom {

/// Fails if the map could not be saved and opened again.
Result<void> checkMapLimits(const Map& map);

/// Lets `edit` change a copy of the map, and gives the patch that leads there.
Result<Patch> patchFromDraft(const Map& map, const std::function<Result<void>(Map&)>& edit);

/// Adds the object with the id that it has.
void restoreObject(Map& map, MapObject object);

/// Stores the prefab, and its instances follow. Without a prefab, deletes the one with this id.
Result<void> putPrefab(Map& map, const std::string& id, const PrefabPtr& prefab);

} // namespace carom
