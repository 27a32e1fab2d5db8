#pragma once

#include "editor/drawing/art/art_images.h"

namespace carom::editor {

/// The box around a box that has been placed.
Aabb placedBounds(const Aabb& box, const Affine& place);

/// A tile with what drawing it needs at hand.
struct DrawableTile {
    DrawableTile() = default;
    DrawableTile(const ArtTile& tile, const ArtCutout& cutout, const ArtSprite& pixels);

    /// Null if it draws nothing.
    const ArtSprite* sprite = nullptr;
    Vec2 cutoutSize;
    Aabb span;
    Affine place;
    /// Undoes `place`.
    Affine inverse;
    /// Of the span, once placed.
    Aabb bounds = Aabb::none();
    double opacity = 1;
    /// Which of the sprite's sizes suits it at one screen pixel to a source pixel. It may be negative.
    double shrinkage = 0;
    /// Premultiplied.
    QRgb meanColour = 0;
    bool repeats = false;

    /// The same tile with a further move or turn.
    DrawableTile posed(const Affine& pose) const;

private:
    void setPlace(const Affine& to);
};

/// A level's art with its pixels. It never changes, so threads share it.
class DrawableArt {
public:
    /// So many stamps in a row have one box, by which those out of view are passed over.
    static constexpr std::size_t stampsInRun = 64;

    struct Culling {
        /// Around each of the grid's tiles, from its cell's corner.
        Aabb reach = Aabb::none();
        std::vector<Aabb> runs;
    };

    /// It reads the images, so it is slow. `errors` gets one for each that is not drawn.
    DrawableArt(LevelArt art, std::vector<Error>& errors);
    DrawableArt(const DrawableArt&) = delete;
    DrawableArt& operator=(const DrawableArt&) = delete;

    const LevelArt& level() const { return level_; }
    const DrawableTile& tile(ArtTileNumber number) const { return tiles_[number]; }
    const Culling& cullingOf(std::size_t layer) const { return cullings_[layer]; }
    /// Where its pictures lie in the source; none if it has none.
    const Aabb& boundsOf(ArtOwner owner) const { return owners_[owner].bounds; }
    std::size_t layerOf(ArtOwner owner) const { return owners_[owner].layer; }

private:
    struct Owner {
        Aabb bounds = Aabb::none();
        std::size_t layer = 0;
    };

    LevelArt level_;
    std::vector<ArtSprite> sprites_;
    /// This and `owners_` begin with a blank, for the number 0.
    std::vector<DrawableTile> tiles_;
    std::vector<Owner> owners_;
    std::vector<Culling> cullings_;
};

} // namespace carom::editor
