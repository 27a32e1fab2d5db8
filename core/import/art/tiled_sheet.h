#pragma once

#include "core/import/art/art_builder.h"
#include "core/import/tiled/tiled_element.h"

namespace carom {

/// The image of a tileset, a tile or an image layer.
struct TiledImage {
    std::filesystem::path file;
    std::optional<Argb> clearColour;

    /// Empty if the element has none. `from` is the file that holds the element.
    static std::optional<TiledImage> of(const TiledElement& element, const std::filesystem::path& from);

    /// Without an area, all of it.
    std::optional<ArtCutout> cutout(ArtBuilder& builder, const std::optional<Aabb>& area = {}) const;
};

/// Where a tileset's tiles have their pixels: in one sheet, or each in an image of its own.
class TiledSheet {
public:
    TiledSheet(const TiledElement& tileset, const std::filesystem::path& from);

    /// Empty if there is no such tile, or its image cannot be drawn. An animation gives its first frame.
    std::optional<ArtCutout> cutoutOf(std::uint32_t id, ArtBuilder& builder) const;
    /// That of the tile itself, to which Tiled stretches the frames of its animation. 0 if it has no image.
    Vec2 sizeOf(std::uint32_t id, ArtBuilder& builder) const;

private:
    struct OwnImage {
        TiledImage image;
        std::optional<Aabb> area;
    };

    std::optional<ArtCutout> stillCutoutOf(std::uint32_t id, ArtBuilder& builder) const;
    void readTile(std::uint32_t id, const TiledElement& tile, const std::filesystem::path& from);

    std::optional<TiledImage> sheet_;
    Vec2 tileSize_;
    double margin_;
    double spacing_;
    std::map<std::uint32_t, OwnImage> ownImages_;
    std::map<std::uint32_t, std::uint32_t> firstFrames_;
};

} // namespace carom
