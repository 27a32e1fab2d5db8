#include "core/map/terrain_areas.h"

#include <algorithm>

namespace carom {

std::vector<Cell> cellsBetween(const Terrain& terrain, Cell a, Cell b) {
    std::vector<Cell> cells;
    const auto [left, right] = std::minmax(a.column, b.column);
    for (int row = std::max(0, std::min(a.row, b.row));
         row <= std::max(a.row, b.row) && row < std::ssize(terrain.rows); ++row) {
        for (Cell cell{std::max(0, left), row}; cell.column <= right && terrain.valueAt(cell);
             ++cell.column) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> cellsAlong(const Terrain& terrain, Cell from, Cell to, int margin) {
    // Zoomed far out, one move of the mouse can span more cells than any terrain has.
    constexpr std::int64_t longest = 4'000'000;
    const std::int64_t across = std::abs(std::int64_t{to.column} - from.column);
    const std::int64_t up = std::abs(std::int64_t{to.row} - from.row);
    std::vector<Cell> cells;
    Cell cell = from;
    for (std::int64_t x = 0, z = 0; x + z <= std::min(across + up, longest);) {
        if (std::min(cell.column, cell.row) >= -margin && cell.column - margin < terrain.width &&
            cell.row - margin < terrain.height) {
            cells.push_back(cell);
        }
        if ((2 * x + 1) * up < (2 * z + 1) * across) {
            cell.column += to.column > from.column ? 1 : -1;
            ++x;
        } else {
            cell.row += to.row > from.row ? 1 : -1;
            ++z;
        }
    }
    return cells;
}

std::vector<Cell> connectedCells(const Terrain& terrain, Cell start) {
    const std::optional<std::int64_t> value = terrain.valueAt(start);
    std::vector<Cell> cells;
    Terrain unvisited = terrain;
    const auto visit = [&](Cell cell) {
        if (value && unvisited.valueAt(cell) == value) {
            unvisited.rows[cell.row][cell.column] = *value == 0 ? 1 : 0;
            cells.push_back(cell);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < cells.size();) {
        const Cell cell = cells[next++];
        visit({cell.column - 1, cell.row});
        visit({cell.column + 1, cell.row});
        visit({cell.column, cell.row - 1});
        visit({cell.column, cell.row + 1});
    }
    return cells;
}

Terrain terrainCovering(const Aabb& area, const ServerSettings& server) {
    const double longestSide = std::floor(std::sqrt(static_cast<double>(server.cellLimit())));
    const auto cellsTo = [longestSide](double metres) {
        return static_cast<std::int64_t>(std::min(std::max(std::ceil(metres) + 8, 24.0), longestSide));
    };
    const std::int64_t width = cellsTo(area.max.x);
    const std::int64_t height = cellsTo(area.max.z);
    return {width, height, 1, std::vector(height, std::vector<std::int64_t>(width))};
}

} // namespace carom
