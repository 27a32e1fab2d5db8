#pragma once

#include "core/map/map_object.h"

#include <span>
#include <vector>

namespace carom {

/// Whether it is a custom property that holds a list, an object, null or a very large number.
bool isNestedProperty(const UnknownKey& unknown);

/// The nested properties of an object or of the map. Each name comes once, and none of them is in `custom`.
std::vector<const UnknownKey*> nestedProperties(const UnknownKeys& unknownKeys,
                                                std::span<const CustomProperty> custom);

} // namespace carom
