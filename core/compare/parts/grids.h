#pragma once

#include "core/compare/changes.h"
#include "core/compare/parts/versions.h"

/// Compares and merges terrains.
namespace carom {

using TerrainPtr = std::shared_ptr<const Terrain>;

/// The sizes, the cell size and the lengths of the rows.
bool isSameGrid(const Terrain& a, const Terrain& b);
bool isSameTerrain(const Terrain& a, const Terrain& b);

/// Looks only at the cells that `after` has.
std::vector<CellChange> cellChangesBetween(const Terrain& before, const Terrain& after);

/// Null if the data has no such cell.
std::int64_t* cellOf(Terrain& terrain, Cell cell);

/// No version is null.
Versions<Terrain> mergeTerrain(const TerrainPtr& base, const Versions<Terrain>& sides);

} // namespace carom
