#include "core/import/art/tiled_art.h"

#include "core/base/text.h"
#include "core/import/art/tiled_sheet.h"
#include "core/import/tiled/layer_data.h"
#include "core/import/tiled/tiled_file.h"
#include "core/import/tiled/tiled_library.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace carom {
namespace {

/// What a layer inherits from the groups above it.
struct TiledLook {
    ArtLayer layer;
    Vec2 offset;
    Argb tint = untinted;
};

Argb productOfTints(Argb a, Argb b) {
    Argb product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= ((((a >> shift) & 255U) * ((b >> shift) & 255U) + 127) / 255) << shift;
    }
    return product;
}

TiledLook lookOfLayer(const TiledElement& element, TiledLook look) {
    ArtLayer& layer = look.layer;
    layer.name.append(layer.name.empty() ? "" : "/").append(nameOfLayer(element));
    layer.isHidden = layer.isHidden || !element.flag("visible").value_or(true);
    layer.opacity *= element.number("opacity", pixelRange).value_or(1);
    look.offset += element.pixels("offsetx", "offsety");
    look.tint =
        productOfTints(look.tint, parseArgb(element.text("tintcolor").value_or("")).value_or(untinted));
    return look;
}

/// As TileUse::placeIn, for an image whose true size may not be the one that the tileset states.
Affine placeOfCutout(TileUse tile, const ArtCutout& cutout, Vec2 size) {
    TileInfo measured;
    measured.imageSize = cutout.size();
    tile.info = &measured;
    return tile.placeIn(size);
}

class TiledArtReader {
public:
    TiledArtReader(const ImportRequest& request, std::size_t sourceBytes, ArtBuilder& builder)
        : path_(request.path), builder_(builder), files_(request.readNamed, sourceBytes), library_(files_) {
        library_.onTileset = [this](const Tileset& tileset, const TiledElement& element,
                                    const std::filesystem::path& from) {
            sheets_.try_emplace(&tileset, element, from);
        };
    }

    void read(const TiledElement& map) {
        tileSize_ = map.pixels("tilewidth", "tileheight");
        mapSize_ = map.pixels("width", "height");
        order_ = map.text("renderorder").value_or("");
        std::ranges::transform(order_, order_.begin(), lowerCase);
        builder_.art.background = parseArgb(map.text("backgroundcolor").value_or("")).value_or(0);
        map.forEach("tileset", "tilesets",
                    [&](const TiledElement& tileset) { library_.addTileset(tileset, path_, tilesets_); });
        readLayers(map, {});
        const bool hasOwnSize = !map.flag("infinite").value_or(false) || chunks_.isNone();
        builder_.art.bounds = hasOwnSize ? Aabb{{}, inPixels(mapSize_)} : chunks_;
        std::ranges::for_each(repeats_, [this](const Repeat& repeat) { stretchOverLevel(repeat); });
    }

private:
    /// An image layer that repeats. How far is known only once an infinite map's size is.
    struct Repeat {
        ArtTileNumber tile = 0;
        bool across = false;
        bool down = false;
    };

    Vec2 inPixels(Vec2 tiles) const { return {tiles.x * tileSize_.x, tiles.z * tileSize_.z}; }

    void readLayers(const TiledElement& parent, const TiledLook& above) {
        parent.forEach(nullptr, "layers", [&](const TiledElement& element) {
            const std::string kind = element.kind();
            const auto is = [&](std::string_view name) { return equalsIgnoringCase(kind, name); };
            if (is("group")) {
                readLayers(element, lookOfLayer(element, above));
            } else if (is("layer") || is("tilelayer")) {
                readTiles(element, lookOfLayer(element, above));
            } else if (is("objectgroup")) {
                readObjects(element, lookOfLayer(element, above));
            } else if (is("imagelayer")) {
                readImage(element, lookOfLayer(element, above));
            }
        });
    }

    std::optional<ArtCutout> cutoutOf(const std::optional<TileUse>& tile, Argb tint) {
        const auto sheet = tile ? sheets_.find(tile->tileset) : sheets_.end();
        std::optional<ArtCutout> cutout =
            sheet != sheets_.end() ? sheet->second.cutoutOf(tile->localId, builder_) : std::nullopt;
        if (cutout) {
            cutout->tint = tint;
        }
        return cutout;
    }

    /// The tile must have a cutout.
    Vec2 sizeOf(const TileUse& tile) const { return sheets_.at(tile.tileset).sizeOf(tile.localId, builder_); }

    ArtTileNumber tileOfCell(std::uint32_t globalId, Argb tint) {
        files_.budget.takeDetail(1);
        const std::optional<TileUse> tile = tilesets_.find(globalId);
        const std::optional<ArtCutout> cutout = cutoutOf(tile, tint);
        if (!cutout) {
            return 0;
        }
        // A tile of another size than the grid's stands on its cell's lower left corner.
        const Vec2 size = tile->tileset->fitsGrid ? tileSize_ : sizeOf(*tile);
        return builder_.addTile(
            *cutout, placeOfCutout(*tile, *cutout, size).then(Affine::moving({0, tileSize_.z - size.z})));
    }

    void readTiles(const TiledElement& element, TiledLook look) {
        TileGrid grid = readTileGrid(element, mapSize_, files_.budget);
        std::unordered_map<std::uint32_t, ArtTileNumber> numbers{{0, 0}};
        for (std::uint32_t& cell : grid.tiles) {
            const auto [entry, isNew] = numbers.try_emplace(cell);
            if (isNew) {
                entry->second = tileOfCell(cell, look.tint);
            }
            cell = entry->second;
        }
        const Vec2 corner = inPixels(grid.first + element.pixels("x", "y"));
        if (!grid.tiles.empty()) {
            chunks_ = chunks_.merged(Aabb{corner, corner + inPixels({1.0 * grid.columns, 1.0 * grid.rows})});
        }
        look.layer.grid = {look.offset + corner,  tileSize_,
                           grid.columns,          grid.rows,
                           std::move(grid.tiles), order_.starts_with("left"),
                           order_.ends_with("up")};
        builder_.add(std::move(look.layer));
    }

    void readObjects(const TiledElement& element, TiledLook look) {
        std::vector<ArtStamp>& stamps = look.layer.stamps;
        element.forEach("object", "objects", [&](const TiledElement& child) {
            const TiledObject object = library_.readObject(child, path_, tilesets_);
            const std::optional<ArtCutout> cutout =
                object.isVisible ? cutoutOf(object.tile, look.tint) : std::nullopt;
            if (!cutout) {
                return;
            }
            const Vec2 own = sizeOf(*object.tile);
            const Vec2 size{object.width.value_or(own.x), object.height.value_or(own.z)};
            const Vec2 anchor = object.tile->tileset->anchor;
            const Affine place = placeOfCutout(*object.tile, *cutout, size)
                                     .then(Affine::moving({-anchor.x * size.x, -anchor.z * size.z}))
                                     .then(Affine::turning(object.rotation));
            const std::int64_t id = child.integer("id", {0, 0x1p53}).value_or(0);
            stamps.push_back(
                {builder_.addTile(*cutout, place, child.number("opacity", pixelRange).value_or(1)),
                 look.offset + object.position, builder_.addOwner(id > 0 ? std::to_string(id) : "")});
        });
        if (!equalsIgnoringCase(element.text("draworder").value_or(""), "index")) {
            std::ranges::stable_sort(stamps, {}, [](const ArtStamp& stamp) { return stamp.at.z; });
        }
        builder_.add(std::move(look.layer));
    }

    void readImage(const TiledElement& element, TiledLook look) {
        const std::optional<TiledImage> image = TiledImage::of(element, path_);
        std::optional<ArtCutout> cutout = image ? image->cutout(builder_) : std::nullopt;
        if (!cutout) {
            return;
        }
        cutout->tint = look.tint;
        // Before Tiled 0.15, x and y placed an image layer.
        const ArtTileNumber tile =
            builder_.addTile(*cutout, Affine::moving(look.offset + element.pixels("x", "y")));
        repeats_.push_back(
            {tile, element.flag("repeatx").value_or(false), element.flag("repeaty").value_or(false)});
        look.layer.stamps.push_back({tile});
        builder_.add(std::move(look.layer));
    }

    void stretchOverLevel(const Repeat& repeat) {
        ArtTile& tile = builder_.art.tiles[repeat.tile - 1];
        const Aabb level = builder_.art.bounds.moved(-tile.place.origin);
        if (repeat.across) {
            std::tie(tile.span.min.x, tile.span.max.x) = std::pair(level.min.x, level.max.x);
        }
        if (repeat.down) {
            std::tie(tile.span.min.z, tile.span.max.z) = std::pair(level.min.z, level.max.z);
        }
    }

    const std::filesystem::path& path_;
    ArtBuilder& builder_;
    /// It reads the tilesets and templates within an import's limits. Its level is not used.
    LevelBuilder files_;
    TiledLibrary library_;
    TilesetList tilesets_;
    std::map<const Tileset*, TiledSheet> sheets_;
    std::vector<Repeat> repeats_;
    Aabb chunks_ = Aabb::none();
    std::string order_;
    Vec2 tileSize_;
    /// In tiles.
    Vec2 mapSize_;
};

} // namespace

void readTiledArt(SourceFile& file, const ImportRequest& request, ArtBuilder& builder) {
    const TiledFile tiled(file);
    TiledArtReader(request, file.text().size(), builder).read(tiled.root("map"));
}

} // namespace carom
