#pragma once

#include "core/import/art/level_art.h"
#include "core/import/source/budget.h"

#include <functional>
#include <map>

namespace carom {

/// The width and height of an image file, or 0 if it cannot be drawn. The core decodes no images.
using ImageMeasurer = std::function<Vec2(const std::filesystem::path&)>;

/// Collects a LevelArt for an importer. Past a limit it throws a ReadFailure.
class ArtBuilder {
public:
    explicit ArtBuilder(ImageMeasurer measure) : measure_(std::move(measure)) {}

    LevelArt art;

    /// Each image is measured once, when it is first used.
    Vec2 sizeOf(const std::filesystem::path& image) { return entryOf(image).size; }
    /// The part of `area` that lies within the image; empty if none does.
    std::optional<ArtCutout> cutoutOf(const std::filesystem::path& image, const Aabb& area);
    /// Without a span, the tile is the whole cutout.
    ArtTileNumber addTile(const ArtCutout& cutout, const Affine& place, double opacity = 1,
                          const std::optional<Aabb>& span = {});
    /// None for an empty id.
    ArtOwner addOwner(std::string from);
    /// Leaves out a layer that draws nothing, and numbers one whose name is taken.
    void add(ArtLayer layer);

private:
    struct ImageEntry {
        std::size_t index = 0;
        Vec2 size;
    };

    const ImageEntry& entryOf(const std::filesystem::path& image);

    ImageMeasurer measure_;
    ImportBudget budget_;
    std::map<std::filesystem::path, ImageEntry> images_;
    std::map<ArtCutout, std::size_t> cutouts_;
    std::map<std::string, std::size_t> timesNamed_;
};

/// "#RRGGBB" or "#AARRGGBB", with or without the sign. Empty for any other text.
std::optional<Argb> parseArgb(std::string_view text);

} // namespace carom
