#pragma once

#include "core/import/source/budget.h"
#include "core/import/tiled/tiled_element.h"

namespace carom {

/// A rectangle of a layer's tiles, each a global id with its flips, row by row from the top.
struct TileGrid {
    /// In tiles.
    Vec2 first;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint32_t> tiles = {};
};

/// Reads a tile layer's data in any encoding. The chunks of an infinite map become one grid. `mapSize` is
/// for a layer that does not state its own.
TileGrid readTileGrid(const TiledElement& layer, Vec2 mapSize, ImportBudget& budget);

} // namespace carom
