#pragma once

#include "core/base/message.h"
#include "core/import/art/level_art.h"

#include <QImage>

namespace carom::editor {

/// The limits on a level's art, which docs/level-art.md lists.
inline constexpr std::int64_t mostPixelsInArtImage = std::int64_t{8192} * 8192;
inline constexpr std::int64_t mostPixelsInAllArtImages = 4 * mostPixelsInArtImage;
inline constexpr std::int64_t mostArtBytes = std::int64_t{512} << 20U;

/// The pixels of an ArtCutout.
struct ArtSprite {
    /// Premultiplied. The first is the full size, and each next has half the area, down to one pixel. Empty
    /// if its image could not be read.
    std::vector<QImage> sizes;
};

/// Reads the header alone, and says why the file cannot be drawn.
Result<QSize> measureArtImage(const std::filesystem::path& file);

/// A sprite for each of the art's cutouts. One image is in memory at a time, and only its cutouts are kept.
/// An image that cannot be read, or would pass a limit, gets an error instead.
std::vector<ArtSprite> readArtSprites(const LevelArt& art, std::vector<Error>& errors);

} // namespace carom::editor
