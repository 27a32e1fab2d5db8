#pragma once

#include "core/base/message.h"
#include "core/map/map_object.h"

#include <span>

namespace carom {

/// Objects as JSON text: a map with nothing else in it.
std::string writeObjects(std::span<const ObjectPtr> objects);

/// The objects of that text, or of any other map's.
Result<std::vector<MapObject>> readObjects(std::string_view text);

} // namespace carom
