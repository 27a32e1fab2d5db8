#include "core/import/art/entity_look.h"

#include "core/base/text.h"

#include <algorithm>

namespace carom {
namespace {

/// Where the three slices along a side begin and end.
std::array<double, 4> edgesOfSlices(double side, double first, double last) {
    const double second = std::clamp(first, 0.0, std::max(side, 0.0));
    return {0, second, std::max(second, side - std::max(last, 0.0)), side};
}

/// The corners keep their size, and the sides and the middle repeat.
std::vector<ArtTileNumber> nineSlicesOf(const EntityLook& look, const ArtCutout& cutout, Vec2 size,
                                        ArtBuilder& builder) {
    const auto [top, right, bottom, left] = look.borders;
    const std::array from{edgesOfSlices(cutout.width, left, right),
                          edgesOfSlices(cutout.height, top, bottom)};
    const std::array to{edgesOfSlices(size.x, left, right), edgesOfSlices(size.z, top, bottom)};
    std::vector<ArtTileNumber> tiles;
    for (std::size_t i = 0; i < 9; ++i) {
        const auto sliceOf = [column = i % 3, row = i / 3](const auto& edges) {
            return Aabb{{edges[0][column], edges[1][row]}, {edges[0][column + 1], edges[1][row + 1]}};
        };
        const Aabb source = sliceOf(from);
        ArtCutout slice = cutout;
        slice.left += static_cast<int>(source.min.x);
        slice.top += static_cast<int>(source.min.z);
        slice.width = static_cast<int>(source.size().x);
        slice.height = static_cast<int>(source.size().z);
        if (slice.width > 0 && slice.height > 0) {
            tiles.push_back(builder.addTile(slice, Affine::moving(sliceOf(to).min), look.opacity,
                                            Aabb{{}, sliceOf(to).size()}));
        }
    }
    return tiles;
}

} // namespace

std::vector<ArtTileNumber> tilesOfEntity(const EntityLook& look, const ArtCutout& cutout, Vec2 size,
                                         Vec2 pivot, ArtBuilder& builder) {
    const auto is = [&](std::string_view mode) { return equalsIgnoringCase(look.mode, mode); };
    if (size.x <= 0 || size.z <= 0) {
        return {};
    }
    if (is("NineSlice")) {
        return nineSlicesOf(look, cutout, size, builder);
    }
    if (is("Repeat")) {
        return {builder.addTile(cutout, {}, look.opacity, Aabb{{}, size})};
    }
    const Vec2 whole = cutout.size();
    Vec2 scale{size.x / whole.x, size.z / whole.z};
    if (is("Cover")) {
        scale.x = scale.z = std::max(scale.x, scale.z);
    } else if (is("FullSizeCropped") || is("FullSizeUncropped")) {
        scale = {1, 1};
    } else if (!is("Stretch")) {
        scale.x = scale.z = std::min(scale.x, scale.z);
    }
    // The tile's pivot lies on the entity's.
    const Vec2 corner{pivot.x * (size.x - whole.x * scale.x), pivot.z * (size.z - whole.z * scale.z)};
    Aabb span{{}, whole};
    if (!is("FullSizeUncropped")) {
        span = {{std::max(0.0, -corner.x / scale.x), std::max(0.0, -corner.z / scale.z)},
                {std::min(whole.x, (size.x - corner.x) / scale.x),
                 std::min(whole.z, (size.z - corner.z) / scale.z)}};
    }
    return {builder.addTile(cutout, Affine::scaling(scale).then(Affine::moving(corner)), look.opacity, span)};
}

} // namespace carom
