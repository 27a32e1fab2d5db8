#include "core/import/tiled/tileset.h"

namespace carom {
namespace {

constexpr std::uint32_t flippedAcross = 0x80000000;
constexpr std::uint32_t flippedDown = 0x40000000;
constexpr std::uint32_t flippedDiagonally = 0x20000000;
/// A fourth flag turns hexagons, and may be left over in any map.
constexpr std::uint32_t tileIdBits = 0x0FFFFFFF;

} // namespace

Affine TileUse::placeIn(Vec2 size) const {
    const Vec2 image = imageSize();
    Vec2 scale = image.x > 0 && image.z > 0 ? Vec2{size.x / image.x, size.z / image.z} : Vec2{1, 1};
    if (tileset->keepsAspect) {
        scale.x = scale.z = std::min(scale.x, scale.z);
    }
    Vec2 centre = size / 2 + Vec2{tileset->offset.x * scale.x, tileset->offset.z * scale.z};
    Affine place = Affine::moving(-image / 2).then(Affine::scaling(scale));
    if ((globalId & flippedDiagonally) != 0) {
        place = place.then({{0, 1}, {1, 0}});
        // Its lower left corner stays where it was.
        centre += Vec2{1, 1} * ((size.z - size.x) / 2);
    }
    const Vec2 mirror{(globalId & flippedAcross) != 0 ? -1.0 : 1.0,
                      (globalId & flippedDown) != 0 ? -1.0 : 1.0};
    return place.then(Affine::scaling(mirror)).then(Affine::moving(centre));
}

std::optional<TileUse> TilesetList::find(std::uint32_t globalId) const {
    static const Tileset unknown;
    const std::uint32_t id = globalId & tileIdBits;
    if (id == 0) {
        return std::nullopt;
    }
    const auto next = byFirstId_.upper_bound(id);
    if (next == byFirstId_.begin()) {
        return TileUse{&unknown, nullptr, globalId, id};
    }
    const auto& [firstId, tileset] = *std::prev(next);
    const auto tile = tileset->tiles.find(id - firstId);
    return TileUse{tileset, tile != tileset->tiles.end() ? &tile->second : nullptr, globalId, id - firstId};
}

} // namespace carom
