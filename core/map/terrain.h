#pragma once

#include "core/base/ids.h"
#include "core/geometry/aabb.h"
#include "core/map/server_settings.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace carom {

/// The server's grid, as the file has it. The rows may disagree with the stated size; the checks
/// report that, and nothing here assumes otherwise.
struct Terrain {
    /// The one value that blocks a player.
    static constexpr std::int64_t blocked = 1;

    std::int64_t width = 0;
    std::int64_t height = 0;
    /// Metres.
    double cellSize = 1;
    /// rows[z][x].
    std::vector<std::vector<std::int64_t>> rows;

    /// The server skips a terrain with no width or no height.
    bool isAbsent() const { return width == 0 || height == 0; }
    /// True when it has cells that can be placed on the map.
    bool hasArea() const { return width > 0 && height > 0 && cellSize > 0; }
    bool isTooLargeFor(const ServerSettings& server) const;
    /// Empty off the grid, and where the rows fall short of it.
    std::optional<std::int64_t> valueAt(Cell cell) const;
    bool isBlocked(Cell cell) const { return valueAt(cell) == blocked; }

    /// Cells are centred on index × cellSize. Neighbours are exactly flush.
    Aabb boundsOf(Cell cell) const;
    /// Needs hasArea().
    Aabb bounds() const;
    /// The cell whose square holds the point, on the grid or off it. Needs a cell size above 0.
    Cell cellAt(Vec2 point) const;

    /// Calls `visit` with each blocked cell, row by row.
    template <class Visit>
    void forBlockedCells(const Visit& visit) const {
        for (std::int32_t row = 0; row < std::min<std::int64_t>(height, std::ssize(rows)); ++row) {
            for (std::int32_t column = 0; column < std::min<std::int64_t>(width, std::ssize(rows[row]));
                 ++column) {
                if (rows[row][column] == blocked) {
                    visit(Cell{column, row});
                }
            }
        }
    }

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

} // namespace carom
