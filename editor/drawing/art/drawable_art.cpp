#include "editor/drawing/art/drawable_art.h"

#include <cmath>

namespace carom::editor {

Aabb placedBounds(const Aabb& box, const Affine& place) {
    return Aabb::between(place(box.min), place(box.max))
        .merged(place({box.min.x, box.max.z}))
        .merged(place({box.max.x, box.min.z}));
}

DrawableTile::DrawableTile(const ArtTile& tile, const ArtCutout& cutout, const ArtSprite& pixels)
    : cutoutSize(cutout.size()), span(tile.span), opacity(tile.opacity),
      repeats(!Aabb{{}, cutoutSize}.grown(0.01).contains(span)) {
    if (!pixels.sizes.empty()) {
        sprite = &pixels;
        meanColour = *reinterpret_cast<const QRgb*>(pixels.sizes.back().constBits());
        setPlace(tile.place);
    }
}

void DrawableTile::setPlace(const Affine& to) {
    place = to;
    const double area = cross(to.across, to.down);
    inverse = {Vec2{to.down.z, -to.across.z} / area, Vec2{-to.down.x, to.across.x} / area};
    inverse.origin = -inverse.vector(to.origin);
    bounds = placedBounds(span, to);
    shrinkage = -std::log2(std::max(lengthSquared(to.across), lengthSquared(to.down)));
}

DrawableTile DrawableTile::posed(const Affine& pose) const {
    DrawableTile moved = *this;
    moved.setPlace(place.then(pose));
    return moved;
}

DrawableArt::DrawableArt(LevelArt art, std::vector<Error>& errors)
    : level_(std::move(art)), sprites_(readArtSprites(level_, errors)), tiles_(1),
      owners_(1 + level_.owners.size()), cullings_(level_.layers.size()) {
    tiles_.reserve(1 + level_.tiles.size());
    for (const ArtTile& each : level_.tiles) {
        tiles_.emplace_back(each, level_.cutouts[each.cutout], sprites_[each.cutout]);
    }
    for (std::size_t index = 0; index < level_.layers.size(); ++index) {
        const ArtLayer& layer = level_.layers[index];
        Culling& culling = cullings_[index];
        for (const ArtTileNumber cell : layer.grid.cells) {
            culling.reach = culling.reach.merged(tiles_[cell].bounds);
        }
        culling.runs.resize((layer.stamps.size() + stampsInRun - 1) / stampsInRun, Aabb::none());
        for (std::size_t i = 0; i < layer.stamps.size(); ++i) {
            const ArtStamp& stamp = layer.stamps[i];
            const Aabb bounds = tiles_[stamp.tile].bounds.moved(stamp.at);
            culling.runs[i / stampsInRun] = culling.runs[i / stampsInRun].merged(bounds);
            owners_[stamp.owner] = {owners_[stamp.owner].bounds.merged(bounds), index};
        }
    }
}

} // namespace carom::editor
