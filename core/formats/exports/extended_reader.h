#pragma once

#include "core/io/json_value.h"
#include "core/map/map.h"

namespace carom {

/// Whether the root of a server map has the keys of an extended export, and not a team's own of like names.
bool hasExtendedKeys(JsonValue root);

/// `map` was read from `root` as a server map, so it holds the extended keys as unknown ones. This turns them
/// into names, properties, markers, zones, bodies and server settings. It throws a ReadFailure.
void readExtendedKeys(JsonValue root, Map& map);

} // namespace carom
