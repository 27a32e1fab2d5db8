#pragma once

#include "core/map/patch.h"
#include "core/sim/world.h"

namespace carom {

/// The world that the sandbox runs: a copy of whatever is at the player's height. Its layer bits
/// follow Map::layerNames.
World compileWorld(const Map& map);

/// The same for a game, which can also make bodies like `prefabs`. Its layer bits follow layerNamesWith.
World compileWorld(const Map& map, std::span<const ObjectPtr> prefabs);

/// Map::layerNames, and then the layers that only `prefabs` are on.
std::vector<std::string> layerNamesWith(const Map& map, std::span<const ObjectPtr> prefabs);

/// A layer's bit among Map::layerNames; no bit at all for a layer that nothing is on.
LayerMask layerBit(std::span<const std::string> layers, std::string_view name);

/// False if the patch changes only cosmetic properties and annotations, so that a run can go on as it is.
bool affectsRun(const Patch& patch);

} // namespace carom
