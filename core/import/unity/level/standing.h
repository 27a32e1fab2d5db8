#pragma once

#include "core/import/source/source_level.h"

/// Where a player stands among the solids that a scene has given a level.
namespace carom::unity {

/// The top of the highest solid under the feet. With none, or none near while some colliders could not be
/// read, it is the height of the feet.
double floorUnder(const SourceLevel& level, Vec2 place, double feet);

/// For a scene with no player or spawn point: a free place near the middle of its widest floor.
SceneStart freeStartIn(const SourceLevel& level);

} // namespace carom::unity
