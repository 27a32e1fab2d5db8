#include "core/import/art/ldtk_art.h"

#include "core/base/text.h"
#include "core/formats/field_reader.h"
#include "core/import/art/entity_look.h"
#include "core/import/ldtk/ldtk_definitions.h"
#include "core/import/ldtk/ldtk_reader.h"

#include <cmath>
#include <tuple>

namespace carom {
namespace {

double artNumberIn(JsonValue object, std::string_view key, double otherwise = 0) {
    const std::optional<JsonValue> value = object.member(key);
    return value ? readInRange(*value, pixelRange) : otherwise;
}

/// The first numbers of a list. Any that are missing are 0.
template <std::size_t Count>
std::array<double, Count> artNumbersIn(JsonValue object, std::string_view key) {
    std::array<double, Count> numbers{};
    std::size_t count = 0;
    forEachIn(object, key, [&](JsonValue number) {
        if (count < Count) {
            numbers.at(count++) = readInRange(number, pixelRange);
        }
    });
    return numbers;
}

Vec2 artPairIn(JsonValue object, std::string_view key) {
    const auto [x, y] = artNumbersIn<2>(object, key);
    return {x, y};
}

/// An entity's rectangle of its tileset. Before LDtk 1.0 it was a list.
Aabb areaOfEntityTile(JsonValue tile) {
    const auto [x, y, width, height] = tile.member("srcRect")
                                           ? artNumbersIn<4>(tile, "srcRect")
                                           : std::array{artNumberIn(tile, "x"), artNumberIn(tile, "y"),
                                                        artNumberIn(tile, "w"), artNumberIn(tile, "h")};
    return {{x, y}, {x + width, y + height}};
}

class LdtkArtReader {
public:
    explicit LdtkArtReader(ArtBuilder& builder) : builder_(builder) {}

    void readProject(JsonValue project, const std::filesystem::path& path) {
        project_ = path;
        const std::optional<JsonValue> all = project.member("defs");
        if (!all) {
            return;
        }
        forEachIn(*all, "tilesets", [&](JsonValue tileset) {
            const std::string file = textIn(tileset, "relPath");
            sheets_[integerIn(tileset, "uid")] = {
                file.empty() ? std::filesystem::path() : resolveReference(project_, file),
                artNumberIn(tileset, "tileGridSize"), !textIn(tileset, "embedAtlas").empty()};
        });
        forEachIn(*all, "layers", [&](JsonValue layer) {
            tilePivots_[integerIn(layer, "uid")] = {artNumberIn(layer, "tilePivotX"),
                                                    artNumberIn(layer, "tilePivotY")};
        });
        forEachIn(*all, "entities", [&](JsonValue entity) {
            looks_[integerIn(entity, "uid")] = {
                textIn(entity, "tileRenderMode"),
                artNumberIn(entity, "tileOpacity", 1),
                artNumbersIn<4>(entity, "nineSliceBorders"),
                {artNumberIn(entity, "width"), artNumberIn(entity, "height")},
                {artNumberIn(entity, "pivotX"), artNumberIn(entity, "pivotY")}};
        });
    }

    void readLevel(JsonValue level) {
        builder_.art.bounds = {{}, {artNumberIn(level, "pxWid"), artNumberIn(level, "pxHei")}};
        builder_.art.background = parseArgb(textIn(level, "__bgColor")).value_or(0);
        readBackground(level);
        std::vector<JsonValue> layers;
        forEachIn(level, "layerInstances", [&](JsonValue layer) { layers.push_back(layer); });
        // LDtk lists the top layer first.
        std::ranges::reverse(layers);
        for (const JsonValue layer : layers) {
            readLayer(layer);
        }
    }

private:
    struct Sheet {
        /// Empty if it has none.
        std::filesystem::path image;
        double tileSize = 0;
        bool isBuiltIn = false;
    };

    std::optional<ArtCutout> cutoutOf(const Sheet& sheet, const Aabb& area) {
        builder_.art.lacksBuiltInIcons = builder_.art.lacksBuiltInIcons || sheet.isBuiltIn;
        return sheet.image.empty() ? std::nullopt : builder_.cutoutOf(sheet.image, area);
    }

    void readBackground(JsonValue level) {
        const std::string file = textIn(level, "bgRelPath");
        if (file.empty()) {
            return;
        }
        const std::filesystem::path image = resolveReference(project_, file);
        const std::optional<ArtCutout> cutout = builder_.cutoutOf(image, {{}, builder_.sizeOf(image)});
        if (!cutout) {
            return;
        }
        Affine place;
        std::optional<Aabb> span;
        if (equalsIgnoringCase(textIn(level, "bgPos"), "Repeat")) {
            span = builder_.art.bounds;
        } else if (const std::optional<JsonValue> fit = level.member("__bgPos")) {
            const auto [x, y, width, height] = artNumbersIn<4>(*fit, "cropRect");
            span = Aabb{{x, y}, {x + width, y + height}};
            place = Affine::moving(-span->min)
                        .then(Affine::scaling(artPairIn(*fit, "scale")))
                        .then(Affine::moving(artPairIn(*fit, "topLeftPx")));
        }
        ArtLayer layer;
        layer.name = toUtf8(image.filename());
        layer.stamps.push_back({builder_.addTile(*cutout, place, 1, span)});
        builder_.add(std::move(layer));
    }

    void readLayer(JsonValue element) {
        const std::optional<JsonValue> visible = element.member("visible");
        ArtLayer layer{textIn(element, "__identifier"), visible && !visible->asFlag(),
                       artNumberIn(element, "__opacity", 1)};
        readTiles(element, layer.stamps);
        forEachIn(element, "entityInstances", [&](JsonValue entity) { readEntity(entity, layer.stamps); });
        const Vec2 offset{artNumberIn(element, "__pxTotalOffsetX"), artNumberIn(element, "__pxTotalOffsetY")};
        for (ArtStamp& stamp : layer.stamps) {
            stamp.at += offset;
        }
        builder_.add(std::move(layer));
    }

    /// Tiles stack and stray from their cells, so they are stamps, in the file's order.
    void readTiles(JsonValue layer, std::vector<ArtStamp>& stamps) {
        const Sheet& sheet = sheets_[integerIn(layer, "__tilesetDefUid")];
        const double cell = artNumberIn(layer, "__gridSize");
        const Vec2 size = Vec2{1, 1} * (sheet.tileSize > 0 ? sheet.tileSize : cell);
        // A tile of another size than the grid's has its pivot on its cell's.
        const Vec2 centre = size / 2 + tilePivots_[integerIn(layer, "layerDefUid")] * (cell - size.x);
        std::map<std::tuple<double, double, std::uint64_t, double>, ArtTileNumber> numbers;
        const auto place = [&](JsonValue tile) {
            const Vec2 corner = artPairIn(tile, "src");
            const auto flips = static_cast<std::uint64_t>(integerIn(tile, "f"));
            const double opacity = artNumberIn(tile, "a", 1);
            const auto [entry, isNew] = numbers.try_emplace({corner.x, corner.z, flips, opacity});
            if (const std::optional<ArtCutout> cutout =
                    isNew ? cutoutOf(sheet, {corner, corner + size}) : std::nullopt) {
                const Vec2 mirror{(flips & 1U) != 0 ? -1.0 : 1.0, (flips & 2U) != 0 ? -1.0 : 1.0};
                entry->second = builder_.addTile(
                    *cutout,
                    Affine::moving(-size / 2).then(Affine::scaling(mirror)).then(Affine::moving(centre)),
                    opacity);
            }
            stamps.push_back({entry->second, artPairIn(tile, "px")});
        };
        forEachIn(layer, "gridTiles", place);
        forEachIn(layer, "autoLayerTiles", place);
    }

    void readEntity(JsonValue entity, std::vector<ArtStamp>& stamps) {
        const std::optional<JsonValue> tile = entity.member("__tile");
        const std::optional<ArtCutout> cutout =
            tile ? cutoutOf(sheets_[integerIn(*tile, "tilesetUid")], areaOfEntityTile(*tile)) : std::nullopt;
        if (!cutout) {
            return;
        }
        const EntityLook& look = looks_[integerIn(entity, "defUid")];
        const Vec2 size{artNumberIn(entity, "width", look.size.x),
                        artNumberIn(entity, "height", look.size.z)};
        const Vec2 pivot = entity.member("__pivot") ? artPairIn(entity, "__pivot") : look.pivot;
        const Vec2 corner = artPairIn(entity, "px") - Vec2{size.x * pivot.x, size.z * pivot.z};
        const ArtOwner owner = builder_.addOwner(textIn(entity, "iid"));
        for (const ArtTileNumber number : tilesOfEntity(look, *cutout, size, pivot, builder_)) {
            stamps.push_back({number, {std::floor(corner.x + 0.5), std::floor(corner.z + 0.5)}, owner});
        }
    }

    ArtBuilder& builder_;
    /// Images are named from its folder, even in a level's own file.
    std::filesystem::path project_;
    // Each by its uid.
    std::map<std::int64_t, Sheet> sheets_;
    std::map<std::int64_t, Vec2> tilePivots_;
    std::map<std::int64_t, EntityLook> looks_;
};

} // namespace

void readLdtkArt(SourceFile& file, const ImportRequest& request, ArtBuilder& builder) {
    LdtkArtReader reader(builder);
    LevelBuilder files(request.readNamed, file.text().size());
    visitLdtkLevel(
        JsonValue(file.json()), request.path, request.level, files,
        {[&](JsonValue project, const std::filesystem::path& path) { reader.readProject(project, path); },
         [&](JsonValue level) { reader.readLevel(level); }});
}

} // namespace carom
