#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"

namespace carom {

/// The map's pixels if it has them, and otherwise metres.
Units unitsOf(const MapSettings& settings);

/// The pixels that a map starts with. They count from its top left corner.
MapPixels suggestedPixels(const Map& map);

/// Gives the map the suggested pixels unless it has some, or takes them away.
Patch setHasPixels(const Map& map, bool hasPixels);

/// Moves a coordinate that only rounding keeps from a whole or half pixel to the value that a map stores for
/// that pixel. It changes nothing in metres.
double settleOnPixel(double coordinate, Component axis, const Units& units);

/// Does that to the edges and positions that a patch changes, apart from those on an edge of `snapped`. At a
/// scale such as 24 pixels to the metre each move is rounded, and the errors would add up and open slits.
Patch settleOnPixels(Patch patch, const Units& units, const Aabb& snapped = Aabb::none());

} // namespace carom
