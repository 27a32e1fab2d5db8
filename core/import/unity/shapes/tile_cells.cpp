#include "core/import/unity/shapes/tile_cells.h"

#include <algorithm>

namespace carom::unity {
namespace {

enum class CellLayout : std::int64_t { Rectangle, Hexagon, Isometric, IsometricZAsY };
enum class TileCollider : std::int64_t { None, Sprite, Grid };

TileCollider colliderOfTile(const Field& tile) {
    // Newer versions keep it in the top two bits of the flags. Unity's default is Sprite.
    constexpr std::int64_t spriteFlags = std::int64_t{1} << 30U;
    const auto flags = static_cast<std::uint32_t>(tile["m_AllTileFlags"].integer(spriteFlags));
    return TileCollider{tile["m_ColliderType"].integer(flags >> 30U)};
}

/// Whether it only flips a tile, or turns it by quarters.
bool keepsTileInItsCell(const Field& matrix) {
    const auto size = [&](std::string_view entry) { return std::abs(matrix[entry].number()); };
    const double straight = std::abs(size("e00") - 1) + std::abs(size("e11") - 1) + size("e01") + size("e10");
    const double turned = std::abs(size("e01") - 1) + std::abs(size("e10") - 1) + size("e00") + size("e11");
    return std::min(straight, turned) + size("e03") + size("e13") < 1e-4;
}

/// Joins cells along each row, and then rows of the same ends. The cells are sorted by row and column.
std::vector<Aabb> mergedCells(std::span<const Vec2> cells) {
    std::vector<Aabb> boxes;
    std::map<std::pair<double, double>, std::size_t> lastWithEnds;
    for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
        while (end < cells.size() && cells[end] == cells[end - 1] + Vec2{1, 0}) {
            ++end;
        }
        const Aabb run{cells[first], cells[end - 1] + Vec2{1, 1}};
        const auto [below, isNew] = lastWithEnds.try_emplace({run.min.x, run.max.x}, boxes.size());
        if (!isNew && boxes[below->second].max.z == run.min.z) {
            boxes[below->second].max.z = run.max.z;
        } else {
            below->second = boxes.size();
            boxes.push_back(run);
        }
    }
    return boxes;
}

} // namespace

std::optional<TileCells> tileCellsOf(std::span<const Field> tiles, std::span<const Field> matrices,
                                     const Field& grid) {
    const CellLayout layout{grid["m_CellLayout"].integer()};
    if (layout == CellLayout::Hexagon || grid["m_CellSwizzle"].integer() != 0) {
        return std::nullopt;
    }
    std::vector<bool> keepsCell;
    keepsCell.reserve(matrices.size());
    for (const Field& matrix : matrices) {
        keepsCell.push_back(keepsTileInItsCell(matrix["m_Data"]));
    }
    TileCells found;
    std::vector<Vec2> cells;
    for (const Field& entry : tiles) {
        const Field tile = entry["second"];
        const TileCollider collider = colliderOfTile(tile);
        if (collider == TileCollider::None) {
            continue;
        }
        const Field cell = entry["first"];
        if (layout == CellLayout::IsometricZAsY && cell["z"].integer() != 0) {
            return std::nullopt;
        }
        const auto matrix = static_cast<std::size_t>(tile["m_TileMatrixIndex"].integer());
        found.areExact = found.areExact && collider == TileCollider::Grid &&
                         (matrix >= keepsCell.size() || keepsCell[matrix]);
        cells.push_back({static_cast<double>(cell["x"].integer()), static_cast<double>(cell["y"].integer())});
    }
    std::ranges::sort(cells, {}, [](Vec2 cell) { return std::pair{cell.z, cell.x}; });
    cells.erase(std::ranges::unique(cells).begin(), cells.end());

    const Vec2 size = grid["m_CellSize"].vector2(1);
    const Vec2 step = size + grid["m_CellGap"].vector2();
    found.place =
        layout == CellLayout::Rectangle ? Affine::scaling(step) : Affine{step / 2, Vec2{-step.x, step.z} / 2};
    if (step == size) {
        found.boxes = mergedCells(cells);
        return found;
    }
    found.boxes.reserve(cells.size());
    for (const Vec2 cell : cells) {
        found.boxes.push_back({cell, cell + Vec2{size.x / step.x, size.z / step.z}});
    }
    return found;
}

} // namespace carom::unity
