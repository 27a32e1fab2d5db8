#pragma once

#include "core/map/edit/merging.h"

/// Edits of a rectangle of terrain cells, together with some objects. The rectangle replaces all that it is
/// put on, with its free cells too.
namespace carom {

struct CellSelection {
    /// Its free cells may lie off the terrain.
    CellBlock block;
    /// What the block covers since it was put down, which shows again when it moves on. Null for free cells.
    std::shared_ptr<const Terrain> beneath = {};
};

struct CellEdit {
    Patch patch;
    /// Where the cells are afterwards.
    CellSelection placed;
};

/// Refuses a terrain that has no cells, or whose rows disagree with its size.
Result<void> checkCellsEditable(const Terrain& terrain);

Aabb boundsOf(const Terrain& terrain, const CellBlock& block);

/// Those of the candidates that have at least half their bounds on the block. A group that is selected as one
/// is taken or left whole.
std::vector<ObjectKey> objectsOnCells(const Map& map, std::span<const ObjectKey> candidates,
                                      const CellBlock& block);

/// These two and pasteCells make the terrain wider or taller if the cells need it. They refuse to lose a cell
/// that is not free.
Result<CellEdit> moveCells(const Map& map, const CellSelection& cells, std::span<const ObjectKey> keys,
                           Cell by);
Result<CellEdit> copyCells(const Map& map, const CellSelection& cells, std::span<const ObjectKey> keys,
                           Cell by);

Patch removeCells(const Map& map, const CellSelection& cells, std::span<const ObjectKey> keys);

/// A clipping whose terrain is the block, and whose start point is the centre of the block's first cell.
Map clippingOf(const Map& map, std::span<const ObjectKey> keys, const CellBlock& block);
/// False for a clipping of objects alone, and for an ordinary map.
bool holdsCells(const Map& clipping);
/// Centres the cells on a point, or without one puts them where they were. A map with no terrain gets one.
Result<CellEdit> pasteCells(const Map& map, const Map& clipping, std::optional<Vec2> centre);

} // namespace carom
