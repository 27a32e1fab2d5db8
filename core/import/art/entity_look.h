#pragma once

#include "core/import/art/art_builder.h"

#include <array>

namespace carom {

/// How an LDtk entity's tile fills the entity.
struct EntityLook {
    /// LDtk's `tileRenderMode`.
    std::string mode;
    double opacity = 1;
    /// Pixels at the top, the right, the bottom and the left, for the mode NineSlice.
    std::array<double, 4> borders{};
    /// For the entities of old files, which state neither.
    Vec2 size = {};
    Vec2 pivot = {};
};

/// The tiles that draw an entity of this size, from its top left corner. `pivot` is in shares of the size.
std::vector<ArtTileNumber> tilesOfEntity(const EntityLook& look, const ArtCutout& cutout, Vec2 size,
                                         Vec2 pivot, ArtBuilder& builder);

} // namespace carom
