#pragma once

#include "core/import/source/figure.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// How a level of Tiled or LDtk looks: which parts of which files lie where. It holds no pixels. Places are
/// in the source's pixels, with the second axis down.
namespace carom {

/// 0xAARRGGBB.
using Argb = std::uint32_t;

inline constexpr Argb untinted = 0xFFFFFFFF;

/// A rectangle of an image file, such as one tile of a sheet. It lies within the image.
struct ArtCutout {
    /// An index into the art's images.
    std::size_t image = 0;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    /// Multiplies its colours.
    Argb tint = untinted;
    /// The colour that stands for transparent.
    std::optional<Argb> clearColour = {};

    Vec2 size() const { return {1.0 * width, 1.0 * height}; }

    friend auto operator<=>(const ArtCutout&, const ArtCutout&) = default;
};

/// A cutout in one size and orientation.
struct ArtTile {
    /// An index into the art's cutouts.
    std::size_t cutout = 0;
    /// What is drawn, from the cutout's top left corner. Beyond its edges, the cutout repeats.
    Aabb span;
    /// From there to the place that a cell or a stamp gives.
    Affine place;
    double opacity = 1;
};

/// One more than an index into the art's tiles. 0 draws nothing.
using ArtTileNumber = std::uint32_t;
/// One more than an index into the art's owners. 0 is none.
using ArtOwner = std::uint32_t;

struct ArtGrid {
    /// The top left one.
    Vec2 corner;
    Vec2 cellSize{1, 1};
    int columns = 0;
    int rows = 0;
    /// Row by row from the top.
    std::vector<ArtTileNumber> cells = {};
    /// The order of drawing, which shows where tiles are larger than their cells.
    bool goesLeft = false;
    bool goesUp = false;
};

/// A tile that is in no grid.
struct ArtStamp {
    ArtTileNumber tile = 0;
    Vec2 at = {};
    ArtOwner owner = 0;
};

struct ArtLayer {
    /// With the groups above it: "Cave/Walls".
    std::string name;
    bool isHidden = false;
    double opacity = 1;
    ArtGrid grid = {};
    /// From the bottom up.
    std::vector<ArtStamp> stamps = {};
};

struct LevelArt {
    /// The level's own rectangle, which the background fills.
    Aabb bounds;
    Argb background = 0;
    /// From the bottom up. Each draws something.
    std::vector<ArtLayer> layers;
    std::vector<ArtTile> tiles;
    std::vector<ArtCutout> cutouts;
    /// Those that the level uses, even if they cannot be read.
    std::vector<std::filesystem::path> images;
    /// The source's ids of the objects that have pictures, as in ImportedObject::from.
    std::vector<std::string> owners;
    /// Some pictures are LDtk's own icons, which are in none of the project's files.
    bool lacksBuiltInIcons = false;
};

} // namespace carom
