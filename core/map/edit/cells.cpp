#include "core/map/edit/cells.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/map/edit/clippings.h"
#include "core/map/edit/groups.h"
#include "core/map/edit/transforms.h"
#include "core/map/terrain_areas.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase noCellsToSelect{"no-cells", CAROM_TEXT("core", "This map has no terrain cells. Paint some, or use Map ▸ Terrain Size.")};
constexpr Phrase unevenCells{"uneven-cells", CAROM_TEXT("core", "The terrain's rows do not match its size. Fix that in the Problems panel first.")};
constexpr Phrase cellsBeforeOrigin{"cells-off-terrain", CAROM_TEXT("core", "Cells would be lost: the terrain cannot grow past its left or bottom edge.")};
constexpr Phrase cellsPastServerLimit{"cells-off-terrain", CAROM_TEXT("core", "Cells would be lost: the terrain would have to grow past the %1 cells that the server accepts.")};
constexpr Phrase otherCellSize{"other-cell-size", CAROM_TEXT("core", "The copied cells are %1 wide and these are %2, so the objects on them would not fit.")};
// clang-format on
} // namespace phrases

namespace {

/// Tells a clipping of cells from a map that has a terrain.
constexpr std::string_view cellClippingName = "carom.cells";

CellBlock blockAt(Cell first, const Terrain& values) {
    return {first,
            {first.column + static_cast<std::int32_t>(values.width) - 1,
             first.row + static_cast<std::int32_t>(values.height) - 1}};
}

/// Cells off the terrain are free.
Terrain valuesIn(const Terrain& terrain, const CellBlock& block) {
    Terrain values{block.last.column - block.first.column + 1, block.last.row - block.first.row + 1,
                   terrain.cellSize};
    values.rows.assign(values.height, std::vector<std::int64_t>(values.width));
    for (std::int32_t row = 0; row < values.height; ++row) {
        for (std::int32_t column = 0; column < values.width; ++column) {
            values.rows[row][column] =
                terrain.valueAt({block.first.column + column, block.first.row + row}).value_or(0);
        }
    }
    return values;
}

/// Without values, frees the block. The terrain's rows must match its size.
void overwriteCells(Terrain& terrain, const CellBlock& block, const Terrain* values) {
    for (std::int32_t row = std::max(0, block.first.row); row <= block.last.row && row < terrain.height;
         ++row) {
        for (std::int32_t column = std::max(0, block.first.column);
             column <= block.last.column && column < terrain.width; ++column) {
            terrain.rows[row][column] =
                values ? values->rows[row - block.first.row][column - block.first.column] : 0;
        }
    }
}

/// Encloses the cells that are not free, once the values are put at `first`.
std::optional<CellBlock> usedBlock(const Terrain& values, Cell first) {
    std::optional<CellBlock> used;
    for (std::int32_t row = 0; row < values.height; ++row) {
        for (std::int32_t column = 0; column < values.width; ++column) {
            if (values.rows[row][column] != 0) {
                const Cell cell{first.column + column, first.row + row};
                used = used.value_or(CellBlock{cell, cell});
                used->first.column = std::min(used->first.column, cell.column);
                used->last = {std::max(used->last.column, cell.column), cell.row};
            }
        }
    }
    return used;
}

/// False if that would take more than `limit` cells.
bool growToHold(Terrain& terrain, Cell cell, std::int64_t limit) {
    const std::int64_t width = std::max<std::int64_t>(terrain.width, cell.column + 1);
    const std::int64_t height = std::max<std::int64_t>(terrain.height, cell.row + 1);
    if (width * height > limit) {
        return false;
    }
    terrain.width = width;
    terrain.height = height;
    terrain.rows.resize(height);
    for (std::vector<std::int64_t>& row : terrain.rows) {
        row.resize(width);
    }
    return true;
}

/// Puts the values on `terrain`, and adds that in place of the map's own to a patch of objects.
Result<CellEdit> putCellsDown(const Map& map, Terrain terrain, const Terrain& values, Cell first,
                              Result<Patch> objects) {
    const CellBlock block = blockAt(first, values);
    const std::optional<CellBlock> used = usedBlock(values, first);
    if (used && std::min(used->first.column, used->first.row) < 0) {
        return failure(phrases::cellsBeforeOrigin);
    }
    const ServerSettings& server = map.settings.server;
    const bool suitsServer = !terrain.isTooLargeFor(server) && server.maxCells <= limits::terrainCells;
    const std::int64_t limit = suitsServer ? server.maxCells : limits::terrainCells;
    if (!growToHold(terrain, block.last, limit) && used && !growToHold(terrain, used->last, limit)) {
        return failure(suitsServer ? phrases::cellsPastServerLimit : phrases::tooManyCells, limit);
    }
    if (!objects) {
        return tl::unexpected(objects.error());
    }
    CellEdit edit{std::move(*objects), {block, std::make_shared<Terrain>(valuesIn(terrain, block))}};
    overwriteCells(terrain, block, &values);
    if (terrain != *map.terrain) {
        edit.patch.terrain = {map.terrain, std::make_shared<Terrain>(std::move(terrain))};
    }
    return edit;
}

Terrain withCellsLifted(const Map& map, const CellSelection& cells) {
    Terrain terrain = *map.terrain;
    overwriteCells(terrain, cells.block, cells.beneath.get());
    return terrain;
}

Vec2 metresOfCells(Cell cells, double cellSize) {
    return Vec2{1.0 * cells.column, 1.0 * cells.row} * cellSize;
}

Cell firstCellAfter(const CellSelection& cells, Cell by) {
    return {cells.block.first.column + by.column, cells.block.first.row + by.row};
}

/// From 0 to 1. A side with no length is wholly in or out.
double shareWithin(const Aabb& box, const Aabb& area) {
    double share = box.meets(area) ? 1 : 0;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (const double side = box.size().*axis; side > 0) {
            share *=
                (std::min(box.max.*axis, area.max.*axis) - std::max(box.min.*axis, area.min.*axis)) / side;
        }
    }
    return share;
}

/// The terrain that a first stroke of the brush would make, with cells of another size.
Terrain firstTerrainOf(const Map& map, double cellSize) {
    Terrain terrain = terrainCovering({{}, map.extent().max / cellSize}, map.settings.server);
    terrain.cellSize = cellSize;
    return terrain;
}

} // namespace

Result<void> checkCellsEditable(const Terrain& terrain) {
    if (!terrain.hasArea()) {
        return failure(phrases::noCellsToSelect);
    }
    const auto isFull = [&](const std::vector<std::int64_t>& row) {
        return std::ssize(row) == terrain.width;
    };
    if (std::ssize(terrain.rows) != terrain.height || !std::ranges::all_of(terrain.rows, isFull)) {
        return failure(phrases::unevenCells);
    }
    return {};
}

Aabb boundsOf(const Terrain& terrain, const CellBlock& block) {
    return terrain.boundsOf(block.first).merged(terrain.boundsOf(block.last));
}

std::vector<ObjectKey> objectsOnCells(const Map& map, std::span<const ObjectKey> candidates,
                                      const CellBlock& block) {
    const Aabb area = boundsOf(*map.terrain, block);
    std::vector<ObjectKey> keys;
    for (const Whole& whole : wholesAmong(map, candidates)) {
        if (shareWithin(whole.extent, area) >= 0.5) {
            keys.insert(keys.end(), whole.keys.begin(), whole.keys.end());
        }
    }
    return keys;
}

Result<CellEdit> moveCells(const Map& map, const CellSelection& cells, std::span<const ObjectKey> keys,
                           Cell by) {
    return putCellsDown(map, withCellsLifted(map, cells), valuesIn(*map.terrain, cells.block),
                        firstCellAfter(cells, by),
                        moveObjects(map, keys, metresOfCells(by, map.terrain->cellSize)));
}

Result<CellEdit> copyCells(const Map& map, const CellSelection& cells, std::span<const ObjectKey> keys,
                           Cell by) {
    return putCellsDown(map, *map.terrain, valuesIn(*map.terrain, cells.block), firstCellAfter(cells, by),
                        duplicateObjects(map, keys, metresOfCells(by, map.terrain->cellSize)));
}

Patch removeCells(const Map& map, const CellSelection& cells, std::span<const ObjectKey> keys) {
    Patch patch = removeObjects(map, keys);
    if (Terrain terrain = withCellsLifted(map, cells); terrain != *map.terrain) {
        patch.terrain = {map.terrain, std::make_shared<Terrain>(std::move(terrain))};
    }
    return patch;
}

Map clippingOf(const Map& map, std::span<const ObjectKey> keys, const CellBlock& block) {
    Map clipping = clippingOf(map, keys);
    const Vec2 first = metresOfCells(block.first, map.terrain->cellSize);
    clipping.settings.name = cellClippingName;
    clipping.settings.startPoint = {first.x, 0, first.z};
    clipping.terrain = std::make_shared<Terrain>(valuesIn(*map.terrain, block));
    return clipping;
}

bool holdsCells(const Map& clipping) {
    return clipping.settings.name == cellClippingName && checkCellsEditable(*clipping.terrain);
}

Result<CellEdit> pasteCells(const Map& map, const Map& clipping, std::optional<Vec2> centre) {
    const Terrain& values = *clipping.terrain;
    Terrain terrain = map.terrain->isAbsent() ? firstTerrainOf(map, values.cellSize) : *map.terrain;
    if (auto checked = checkCellsEditable(terrain); !checked) {
        return tl::unexpected(checked.error());
    }
    if (terrain.cellSize != values.cellSize && !clipping.objects.empty()) {
        return failure(phrases::otherCellSize, asLength(values.cellSize, terrain.cellSize),
                       asLength(terrain.cellSize, values.cellSize));
    }
    const Cell was = values.cellAt(clipping.settings.startPoint.onGround());
    Cell first = was;
    if (centre) {
        first = terrain.cellAt(*centre - metresOfCells(blockAt({0, 0}, values).last, terrain.cellSize) / 2);
        first = {std::max(0, first.column), std::max(0, first.row)};
    }
    const Vec2 offset = metresOfCells({first.column - was.column, first.row - was.row}, terrain.cellSize);
    return putCellsDown(map, std::move(terrain), values, first, pasteObjects(map, clipping, offset));
}

} // namespace carom
