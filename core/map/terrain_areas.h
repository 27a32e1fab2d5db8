#pragma once

#include "core/map/terrain.h"

/// The sets of cells that the terrain tools paint.
namespace carom {

/// The terrain's own cells in the rectangle with these opposite corners.
std::vector<Cell> cellsBetween(const Terrain& terrain, Cell a, Cell b);

/// A line of cells that share sides, never just corners, through which the server would let a player
/// slip. Cells further than `margin` from the terrain are left out.
std::vector<Cell> cellsAlong(const Terrain& terrain, Cell from, Cell to, int margin);

/// The cells that can be reached from `start` through shared sides and have its value.
std::vector<Cell> connectedCells(const Terrain& terrain, Cell start);

/// A free terrain of 1 m cells that reaches past an area, as far as the server's limit allows.
Terrain terrainCovering(const Aabb& area, const ServerSettings& server);

} // namespace carom
