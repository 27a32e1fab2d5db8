#pragma once

#include "core/map/map.h"

namespace carom::fuzz {

/// Whether checking and running the map is little enough work for one input. A few bytes can rightly ask
/// for hours: a circle 1,000 km wide, exported to the millimetre.
bool isQuickToRun(const Map& map);

/// Saves and reopens a map that a reader gave. If it is quick to, also checks, exports and runs it.
void exercise(const Map& map);

} // namespace carom::fuzz
