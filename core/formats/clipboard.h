#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

#include <span>

namespace carom {

/// Objects as JSON text: a map with nothing else in it but these prefabs.
std::string writeObjects(std::span<const ObjectPtr> objects, std::vector<PrefabPtr> prefabs = {});

/// The prefabs that the objects of that text are instances of. None if it cannot be read.
std::vector<PrefabPtr> readUsedPrefabs(std::string_view text);

/// The objects of that text, or of any other map's.
Result<std::vector<MapObject>> readObjects(std::string_view text);

} // namespace carom
