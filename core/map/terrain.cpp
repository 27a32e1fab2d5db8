#include "core/map/terrain.h"

namespace carom {

bool Terrain::isTooLargeFor(const ServerSettings& server) const {
    // As doubles, because the product of two stated sizes can overflow.
    return static_cast<double>(width) * static_cast<double>(height) > static_cast<double>(server.cellLimit());
}

std::optional<std::int64_t> Terrain::valueAt(Cell cell) const {
    if (cell.row < 0 || cell.column < 0 || cell.row >= std::min<std::int64_t>(height, std::ssize(rows)) ||
        cell.column >= std::min<std::int64_t>(width, std::ssize(rows[cell.row]))) {
        return std::nullopt;
    }
    return rows[cell.row][cell.column];
}

Aabb Terrain::boundsOf(Cell cell) const {
    return {Vec2{cell.column - 0.5, cell.row - 0.5} * cellSize,
            Vec2{cell.column + 0.5, cell.row + 0.5} * cellSize};
}

Aabb Terrain::bounds() const {
    return {Vec2{-0.5, -0.5} * cellSize,
            Vec2{static_cast<double>(width) - 0.5, static_cast<double>(height) - 0.5} * cellSize};
}

Cell Terrain::cellAt(Vec2 point) const {
    const auto indexOf = [this](double coordinate) {
        constexpr double furthest = 1e9;
        return static_cast<std::int32_t>(
            std::clamp(std::floor(coordinate / cellSize + 0.5), -furthest, furthest));
    };
    return {indexOf(point.x), indexOf(point.z)};
}

} // namespace carom
