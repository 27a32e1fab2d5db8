#include "core/import/art/tiled_sheet.h"

#include "core/import/source/level_builder.h"
#include "core/import/tiled/tiled_library.h"

#include <cmath>

namespace carom {

std::optional<TiledImage> TiledImage::of(const TiledElement& element, const std::filesystem::path& from) {
    const bool isJson = element.json().has_value();
    const std::optional<TiledElement> image = isJson ? element : element.child("image");
    const std::string file = image ? image->text(isJson ? "image" : "source").value_or("") : "";
    if (file.empty()) {
        return std::nullopt;
    }
    return TiledImage{resolveReference(from, file),
                      parseArgb(image->text(isJson ? "transparentcolor" : "trans").value_or(""))};
}

std::optional<ArtCutout> TiledImage::cutout(ArtBuilder& builder, const std::optional<Aabb>& area) const {
    std::optional<ArtCutout> found = builder.cutoutOf(file, area.value_or(Aabb{{}, builder.sizeOf(file)}));
    if (found) {
        found->clearColour = clearColour;
    }
    return found;
}

TiledSheet::TiledSheet(const TiledElement& tileset, const std::filesystem::path& from)
    : sheet_(TiledImage::of(tileset, from)), tileSize_(tileset.pixels("tilewidth", "tileheight")),
      margin_(std::max(0.0, tileset.number("margin", pixelRange).value_or(0))),
      spacing_(std::max(0.0, tileset.number("spacing", pixelRange).value_or(0))) {
    forEachTileIn(tileset, [&](std::int64_t id, const TiledElement& tile) {
        readTile(static_cast<std::uint32_t>(id), tile, from);
    });
}

void TiledSheet::readTile(std::uint32_t id, const TiledElement& tile, const std::filesystem::path& from) {
    if (std::optional<TiledImage> image = TiledImage::of(tile, from)) {
        const Vec2 corner = tile.pixels("x", "y");
        const Vec2 size = tile.pixels("width", "height");
        ownImages_[id] = {std::move(*image),
                          size == Vec2{} ? std::nullopt : std::optional(Aabb{corner, corner + size})};
    }
    if (const std::optional<TiledElement> animation = tile.json() ? tile : tile.child("animation")) {
        animation->forEach("frame", "animation", [&](const TiledElement& frame) {
            firstFrames_.try_emplace(
                id, static_cast<std::uint32_t>(frame.integer("tileid", {0, 1e9}).value_or(id)));
        });
    }
}

std::optional<ArtCutout> TiledSheet::cutoutOf(std::uint32_t id, ArtBuilder& builder) const {
    const auto frame = firstFrames_.find(id);
    return stillCutoutOf(frame != firstFrames_.end() ? frame->second : id, builder);
}

Vec2 TiledSheet::sizeOf(std::uint32_t id, ArtBuilder& builder) const {
    return stillCutoutOf(id, builder).value_or(ArtCutout()).size();
}

std::optional<ArtCutout> TiledSheet::stillCutoutOf(std::uint32_t id, ArtBuilder& builder) const {
    if (const auto own = ownImages_.find(id); own != ownImages_.end()) {
        return own->second.image.cutout(builder, own->second.area);
    }
    if (!sheet_ || tileSize_.x < 1 || tileSize_.z < 1) {
        return std::nullopt;
    }
    // As in Tiled, the image as it is now decides the columns, and not the count that the tileset states.
    const Vec2 size = builder.sizeOf(sheet_->file);
    const Vec2 step = tileSize_ + Vec2{spacing_, spacing_};
    const double columns = std::floor((size.x - margin_ + spacing_) / step.x);
    if (columns < 1) {
        return std::nullopt;
    }
    const Vec2 corner{margin_ + std::fmod(id, columns) * step.x, margin_ + std::floor(id / columns) * step.z};
    return corner.z + tileSize_.z <= size.z ? sheet_->cutout(builder, Aabb{corner, corner + tileSize_})
                                            : std::nullopt;
}

} // namespace carom
