#pragma once

#include "core/map/patch.h"
#include "core/sim/world.h"

namespace carom {

/// The world that the sandbox runs: a copy of whatever is at the player's height. Its layer bits
/// follow Map::layerNames.
World compileWorld(const Map& map);

/// False if the patch only changes how things look and are called, so that a run stays as it is.
bool affectsRun(const Patch& patch);

} // namespace carom
