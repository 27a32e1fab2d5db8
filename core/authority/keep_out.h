#pragma once

#include "core/authority/reference_rules.h"
#include "core/map/edit/merging.h"

/// Where a player's centre cannot be. These boxes hold their min and not their max, and agree with the
/// server's verdict on every double. So a gap exactly as wide as the player keeps a sliver of room.
namespace carom {

/// Empty when the player passes over or under the obstacle, or through the hole that inverted bounds leave.
std::optional<Aabb> keepOutOf(const ServerObstacle& obstacle, double level, double radius);

/// The places that the server finds in these cells, which for row and column 0 is more than is drawn.
/// The terrain must have an area.
Aabb serverBoundsOf(const Terrain& terrain, const CellBlock& cells);
/// Everything else is `outside`.
Aabb serverBoundsOf(const Terrain& terrain);

} // namespace carom
