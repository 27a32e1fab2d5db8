#include "editor/drawing/art/tile_blitter.h"

namespace carom::editor {
namespace {

/// How many pictures deep an area is drawn.
constexpr std::int64_t deepestOverdraw = 250;

/// One side of a sprite, at one of its sizes.
class SpriteSide {
public:
    SpriteSide(double fullLength, int length, int step, bool repeats)
        : ratio_(length / fullLength), length_(length), step_(step), repeats_(repeats) {}

    /// The offset of the pixel at a place along the full-sized side.
    int offsetAt(double along) const {
        double place = along * ratio_;
        if (repeats_) {
            place -= std::floor(place / length_) * length_;
        }
        return static_cast<int>(std::max(0.0, std::min(place, length_ - 1))) * step_;
    }

private:
    double ratio_;
    double length_;
    int step_;
    bool repeats_;
};

std::pair<SpriteSide, SpriteSide> sidesOfSprite(const DrawableTile& tile, const QImage& source) {
    const int width = source.width();
    return {{tile.cutoutSize.x, width, 1, tile.repeats},
            {tile.cutoutSize.z, source.height(), width, tile.repeats}};
}

} // namespace

TileBlitter::TileBlitter(QImage& image, const QRect& area, const ArtViewpoint& viewpoint)
    : pixels_(reinterpret_cast<QRgb*>(image.bits())), stride_(image.width()), area_(area),
      viewpoint_(viewpoint), shrinkage_(-2 * std::log2(viewpoint.scale)),
      pixelsLeft_(deepestOverdraw *
                  std::max<std::int64_t>(std::int64_t{area.width()} * area.height(), 1U << 16U)),
      columns_(static_cast<std::size_t>(area.width())) {}

void TileBlitter::draw(const DrawableTile& tile, Vec2 at, double opacity) {
    const QRect box = viewpoint_.pixelsOf(tile.bounds.moved(at), area_);
    if (box.isEmpty() || tile.sprite == nullptr || isSpent()) {
        return;
    }
    pixelsLeft_ -= std::int64_t{box.width()} * box.height();
    const std::vector<QImage>& sizes = tile.sprite->sizes;
    const QImage& source = sizes[static_cast<std::size_t>(
        std::max(0.0, std::min(shrinkage_ + tile.shrinkage + 0.5, static_cast<double>(sizes.size() - 1))))];
    const auto share = static_cast<unsigned>(qRound(opacity * tile.opacity * 255));
    const Affine& place = tile.place;
    if ((place.across.z == 0 && place.down.x == 0) || (place.across.x == 0 && place.down.z == 0)) {
        drawUpright(tile, source, at, box, share);
    } else {
        drawTurned(tile, source, at, box, share);
    }
}

void TileBlitter::drawUpright(const DrawableTile& tile, const QImage& source, Vec2 at, const QRect& box,
                              unsigned share) {
    auto [alongRow, alongColumn] = sidesOfSprite(tile, source);
    Vec2 first = tile.inverse(-at);
    Vec2 step{tile.inverse.across.x, tile.inverse.down.z};
    if (tile.place.across.x == 0) {
        std::swap(alongRow, alongColumn);
        first = {first.z, first.x};
        step = {tile.inverse.across.z, tile.inverse.down.x};
    }
    step = step / viewpoint_.scale;
    const Vec2 corner = Vec2{box.left() + 0.5, box.top() + 0.5} - viewpoint_.origin;
    const int width = box.width();
    int* const columns = columns_.data();
    for (int x = 0; x < width; ++x) {
        columns[x] = alongRow.offsetAt(first.x + (corner.x + x) * step.x);
    }
    const auto* const pixels = reinterpret_cast<const QRgb*>(source.constBits());
    for (int y = 0, height = box.height(); y < height; ++y) {
        const QRgb* const from = pixels + alongColumn.offsetAt(first.z + (corner.z + y) * step.z);
        QRgb* const to = pixels_ + (box.top() + y) * stride_ + box.left();
        if (share == 255) {
            for (int x = 0; x < width; ++x) {
                blend(to[x], from[columns[x]]);
            }
        } else {
            for (int x = 0; x < width; ++x) {
                blend(to[x], dimmed(from[columns[x]], share));
            }
        }
    }
}

void TileBlitter::drawTurned(const DrawableTile& tile, const QImage& source, Vec2 at, const QRect& box,
                             unsigned share) {
    const auto [across, down] = sidesOfSprite(tile, source);
    const auto* const pixels = reinterpret_cast<const QRgb*>(source.constBits());
    const Affine toTile =
        Affine::scaling(Vec2{1, 1} / viewpoint_.scale).then(Affine::moving(-at)).then(tile.inverse);
    const Vec2 middle = Vec2{0.5, 0.5} - viewpoint_.origin;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const Vec2 ofRow = toTile({0, middle.z + y});
        for (int x = box.left(); x <= box.right(); ++x) {
            if (const Vec2 place = ofRow + toTile.across * (middle.x + x); tile.span.contains(place)) {
                blend(pixels_[y * stride_ + x],
                      dimmed(pixels[across.offsetAt(place.x) + down.offsetAt(place.z)], share));
            }
        }
    }
}

} // namespace carom::editor
