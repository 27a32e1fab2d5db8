#pragma once

#include "core/base/message.h"
#include "core/import/art/level_art.h"

#include <functional>
#include <string_view>

/// Aseprite's own files, which LDtk takes as tilesets. Like LDtk, this reads the first frame.
namespace carom {

/// What one visible layer has in a frame.
struct AsepriteCel {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    double opacity = 1;
    /// Row by row from the top, not premultiplied.
    std::vector<Argb> pixels = {};
};

/// The bytes that asepriteSizeOf needs.
inline constexpr std::size_t asepriteHeaderSize = 128;

/// Empty unless the bytes begin such a file.
std::optional<Vec2> asepriteSizeOf(std::string_view head);

/// Visits the cels from the bottom up. It fails once they have more than `mostPixels` together.
Result<void> readAsepriteCels(std::string_view bytes, std::size_t mostPixels,
                              const std::function<void(const AsepriteCel&)>& visit);

} // namespace carom
