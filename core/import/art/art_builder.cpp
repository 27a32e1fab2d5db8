#include "core/import/art/art_builder.h"

#include "core/base/limits.h"
#include "core/io/json_value.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace carom {
namespace phrases {

// clang-format off
constexpr Phrase tooManyArtImages{"too-many-images", CAROM_TEXT("core", "The level uses more than the limit of %1 images.")};
constexpr Phrase tooManyArtLayers{"too-many-layers", CAROM_TEXT("core", "The level has more than the limit of %1 layers with pictures.")};
// clang-format on

} // namespace phrases

const ArtBuilder::ImageEntry& ArtBuilder::entryOf(const std::filesystem::path& image) {
    const auto [entry, isNew] = images_.try_emplace(image);
    if (isNew) {
        if (images_.size() > limits::importedFiles) {
            throw ReadFailure{{Message(phrases::tooManyArtImages, limits::importedFiles)}};
        }
        entry->second = {art.images.size(), measure_(image)};
        art.images.push_back(image);
    }
    return entry->second;
}

std::optional<ArtCutout> ArtBuilder::cutoutOf(const std::filesystem::path& image, const Aabb& area) {
    const ImageEntry& entry = entryOf(image);
    const auto within = [](double pixels, double side) {
        return static_cast<int>(std::clamp(pixels, 0.0, side));
    };
    const int left = within(area.min.x, entry.size.x);
    const int top = within(area.min.z, entry.size.z);
    const ArtCutout cutout{entry.index, left, top, within(area.max.x, entry.size.x) - left,
                           within(area.max.z, entry.size.z) - top};
    return cutout.width > 0 && cutout.height > 0 ? std::optional(cutout) : std::nullopt;
}

ArtTileNumber ArtBuilder::addTile(const ArtCutout& cutout, const Affine& place, double opacity,
                                  const std::optional<Aabb>& span) {
    const Aabb drawn = span.value_or(Aabb{{}, cutout.size()});
    if (drawn.size().x <= 0 || drawn.size().z <= 0 || !std::isnormal(cross(place.across, place.down))) {
        return 0;
    }
    budget_.takeDetail(1);
    const auto [entry, isNew] = cutouts_.try_emplace(cutout, art.cutouts.size());
    if (isNew) {
        art.cutouts.push_back(cutout);
    }
    art.tiles.push_back({entry->second, drawn, place, std::clamp(opacity, 0.0, 1.0)});
    return static_cast<ArtTileNumber>(art.tiles.size());
}

ArtOwner ArtBuilder::addOwner(std::string from) {
    if (from.empty()) {
        return 0;
    }
    art.owners.push_back(std::move(from));
    return static_cast<ArtOwner>(art.owners.size());
}

void ArtBuilder::add(ArtLayer layer) {
    constexpr std::size_t mostLayers = 500;
    std::erase_if(layer.stamps, [](const ArtStamp& stamp) { return stamp.tile == 0; });
    if (layer.stamps.empty() && std::ranges::all_of(layer.grid.cells, std::logical_not())) {
        return;
    }
    if (art.layers.size() == mostLayers) {
        throw ReadFailure{{Message(phrases::tooManyArtLayers, mostLayers)}};
    }
    for (std::size_t count = ++timesNamed_[layer.name]; count > 1; count = ++timesNamed_[layer.name]) {
        layer.name.append(" #").append(std::to_string(count));
    }
    layer.opacity = std::clamp(layer.opacity, 0.0, 1.0);
    art.layers.push_back(std::move(layer));
}

std::optional<Argb> parseArgb(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const std::string digits = std::string(text.size() == 6 ? "FF" : "").append(text);
    const char* end = digits.data() + digits.size();
    Argb colour = 0;
    return digits.size() == 8 && std::from_chars(digits.data(), end, colour, 16).ptr == end
               ? std::optional(colour)
               : std::nullopt;
}

} // namespace carom
