#pragma once

#include "core/import/source/figure.h"
#include "core/import/unity/scene/field.h"

#include <optional>

namespace carom::unity {

/// The cells of a tilemap whose tiles collide.
struct TileCells {
    /// Merged where they touch, and counted in cells.
    std::vector<Aabb> boxes;
    /// From cells to the tilemap's own space.
    Affine place;
    /// False if a tile may not fill its cell, since it has its sprite's outline or a transform of its own.
    bool areExact = true;
};

/// Takes the items of a Tilemap's `m_Tiles` and `m_TileMatrixArray`. Empty unless the grid is rectangular or
/// isometric, and flat in X and Y.
std::optional<TileCells> tileCellsOf(std::span<const Field> tiles, std::span<const Field> matrices,
                                     const Field& grid);

} // namespace carom::unity
