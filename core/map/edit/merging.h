#pragma once

#include "core/map/edit/edits.h"

/// Making few boxes of many, because the server scans its obstacles one by one.
namespace carom {

/// A rectangle of cells; both corners belong to it.
struct CellBlock {
    Cell first;
    Cell last;
};

/// Few blocks that hold each blocked cell once.
std::vector<CellBlock> blockedBlocks(const Terrain& terrain);

/// Joins boxes that differ only in id and place, and together make a box. The earliest of them stays.
Patch mergeFlushBoxes(const Map& map);
std::size_t boxesSavedBy(const Patch& merging);

/// Replaces the terrain with boxes for its blocked cells, and four walls around it.
Result<Patch> terrainToBoxes(const Map& map);

} // namespace carom
