#pragma once

#include "core/map/map.h"
#include "core/sim/world.h"

namespace carom {

/// The world that the sandbox runs: a copy of whatever is at the player's height. Its layer bits
/// follow Map::layerNames.
World compileWorld(const Map& map);

} // namespace carom
