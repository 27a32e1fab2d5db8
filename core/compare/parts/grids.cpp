#include "core/compare/parts/grids.h"

#include <algorithm>

namespace carom {
namespace {

using TerrainRow = std::vector<std::int64_t>;

bool hasCell(const Terrain& terrain, Cell cell) {
    return cell.row >= 0 && cell.column >= 0 && cell.row < std::ssize(terrain.rows) &&
           cell.column < std::ssize(terrain.rows[cell.row]);
}

std::int64_t valueOr(const Terrain& terrain, Cell cell, std::int64_t missing) {
    return hasCell(terrain, cell) ? terrain.rows[cell.row][cell.column] : missing;
}

template <class Visit>
void forEachCell(const Terrain& terrain, const Visit& visit) {
    for (std::int32_t row = 0; row < std::ssize(terrain.rows); ++row) {
        for (std::int32_t column = 0; column < std::ssize(terrain.rows[row]); ++column) {
            visit(Cell{column, row}, terrain.rows[row][column]);
        }
    }
}

/// Whether its cells match the base's far better once they are moved by what it grew or shrank. A grid starts
/// at the origin, so making room to the west or the south moves every cell.
bool isShifted(const Terrain& base, const Terrain& side) {
    if (!base.hasArea() || !side.hasArea() ||
        std::max({base.width, base.height, side.width, side.height}) > limits::terrainCells) {
        return false;
    }
    const auto lostWith = [&](Cell by) {
        std::size_t lost = 0;
        forEachCell(base, [&](Cell cell, std::int64_t value) {
            lost +=
                value != 0 && valueOr(side, {cell.column + by.column, cell.row + by.row}, 0) != value ? 1 : 0;
        });
        return lost;
    };
    const Cell by{static_cast<std::int32_t>(side.width - base.width),
                  static_cast<std::int32_t>(side.height - base.height)};
    return by != Cell{} &&
           2 * std::min({lostWith({by.column, 0}), lostWith({0, by.row}), lostWith(by)}) < lostWith({});
}

/// Whether a cell's index no longer means the place that it meant in the base.
bool isRedrawn(const Terrain& base, const Terrain& side) {
    const bool isResized = side.width != base.width || side.height != base.height;
    return (base.hasArea() && isResized && side.cellSize != base.cellSize) || isShifted(base, side);
}

bool hasWholeRows(const Terrain& terrain) {
    return terrain.width >= 0 && terrain.width <= limits::terrainCells &&
           std::ssize(terrain.rows) == terrain.height &&
           std::ranges::all_of(terrain.rows,
                               [&](const TerrainRow& row) { return std::ssize(row) == terrain.width; });
}

/// The grid of `own` with the other side's changes of size, if those fit and lose none of its painting.
Terrain joinedGrid(const Terrain& base, const Terrain& own, const Terrain& other) {
    if (isSameGrid(other, base) || isSameGrid(other, own)) {
        return own;
    }
    Terrain grid = isSameGrid(own, base) ? other : own;
    if (hasWholeRows(own) && hasWholeRows(other)) {
        grid = own;
        mergeValue(grid.width, base.width, other.width);
        mergeValue(grid.height, base.height, other.height);
        mergeValue(grid.cellSize, base.cellSize, other.cellSize);
        if (grid.width * grid.height > limits::terrainCells) {
            return own;
        }
        grid.rows.assign(grid.height, TerrainRow(grid.width));
    }
    const bool losesPaint = std::ranges::any_of(
        cellChangesBetween(base, own), [&](const CellChange& change) { return !hasCell(grid, change.cell); });
    return losesPaint ? own : grid;
}

/// Where the sides clash, `own` wins.
Terrain joinedTerrain(const Terrain& base, const Terrain& own, const Terrain& other) {
    Terrain joined = joinedGrid(base, own, other);
    forEachCell(joined, [&](Cell cell, std::int64_t /*value*/) {
        const std::int64_t was = valueOr(base, cell, 0);
        std::int64_t value = valueOr(own, cell, was);
        mergeValue(value, was, valueOr(other, cell, was));
        joined.rows[cell.row][cell.column] = value;
    });
    return joined;
}

} // namespace

bool isSameGrid(const Terrain& a, const Terrain& b) {
    const auto isNothing = [](const Terrain& terrain) { return terrain.isAbsent() && terrain.rows.empty(); };
    return (isNothing(a) && isNothing(b)) ||
           (a.width == b.width && a.height == b.height && a.cellSize == b.cellSize &&
            std::ranges::equal(a.rows, b.rows, {}, &TerrainRow::size, &TerrainRow::size));
}

bool isSameTerrain(const Terrain& a, const Terrain& b) {
    return isSameGrid(a, b) && a.rows == b.rows;
}

std::vector<CellChange> cellChangesBetween(const Terrain& before, const Terrain& after) {
    std::vector<CellChange> changes;
    forEachCell(after, [&](Cell cell, std::int64_t value) {
        if (const std::int64_t was = valueOr(before, cell, 0); was != value) {
            changes.push_back({cell, was, value});
        }
    });
    return changes;
}

std::int64_t* cellOf(Terrain& terrain, Cell cell) {
    return hasCell(terrain, cell) ? &terrain.rows[cell.row][cell.column] : nullptr;
}

Versions<Terrain> mergeTerrain(const TerrainPtr& base, const Versions<Terrain>& sides) {
    if (const auto whole = mergeAsWhole(base, sides, isSameTerrain)) {
        return *whole;
    }
    const Terrain& ours = *sides.ours;
    const Terrain& theirs = *sides.theirs;
    if (isRedrawn(*base, ours) || isRedrawn(*base, theirs) ||
        (!base->hasArea() && ours.cellSize != theirs.cellSize)) {
        return sides;
    }
    const auto own = std::make_shared<const Terrain>(joinedTerrain(*base, ours, theirs));
    const auto other = std::make_shared<const Terrain>(joinedTerrain(*base, theirs, ours));
    return {own, isSameTerrain(*own, *other) ? own : other};
}

} // namespace carom
