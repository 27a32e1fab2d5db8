#include "core/import/stamped/stamped_file.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/map_reader.h"
#include "core/import/import_phrases.h"
#include "core/import/tiled/tiled_library.h"
#include "core/map/validation.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase badCarriedMap{"bad-stamp", CAROM_TEXT("core", "Carom's own data in \"%1\" cannot be read. Delete that in Tiled to import the file without it. %2")};
// clang-format on
} // namespace phrases

namespace {

/// Finds one property without reading the others, or counting it against the limits of an import.
std::optional<TiledElement> findTiledProperty(const TiledElement& owner, std::string_view name) {
    std::optional<TiledElement> found;
    const auto visit = [&](const TiledElement& property) {
        found = property.text("name") == name ? property : found;
    };
    if (!owner.json()) {
        TiledElement(owner.child("properties").value_or(owner)).forEach("property", "", visit);
    } else if (const auto list = owner.json()->member("properties"); list && list->kind() == JsonKind::List) {
        owner.forEach("", "properties", visit);
    }
    return found;
}

std::optional<TiledElement> findCarriedMap(const TiledElement& parent) {
    std::optional<TiledElement> found;
    parent.forEach(nullptr, "layers", [&](const TiledElement& layer) {
        if (!found && layer.kind() == "group") {
            found = findCarriedMap(layer);
        } else if (!found && layer.text("name") == stamp::layer) {
            found = findTiledProperty(layer, stamp::map);
        }
    });
    return found;
}

/// `holder` is the name of what the user would delete.
Map readCarriedMap(const TiledElement& property, const char* holder) {
    Result<LoadedMap> loaded = readMap(property.text("value").value_or(property.xml().text().get()));
    if (!loaded) {
        const Message& cause = loaded.error().cause;
        property.fail(cause.phrase.code == phrases::newerFormat.code
                          ? cause
                          : Message(phrases::badCarriedMap, holder, cause));
    }
    // Only a saved map has a source and a place of export.
    MapSettings& settings = loaded->map.settings;
    settings.import = nullptr;
    settings.importedFrom.clear();
    settings.lastExport = {};
    return std::move(loaded->map);
}

/// The export leaves out the zeros that end a row, and the rows that are then empty.
Map readCarriedSettings(const TiledElement& root) {
    const std::optional<TiledElement> property = findTiledProperty(root, stamp::settings);
    Map map = property ? readCarriedMap(*property, stamp::settings) : Map();
    map.objects.clear();
    auto terrain = std::make_shared<Terrain>(*map.terrain);
    if (terrain->hasArea() && terrain->width <= limits::terrainCells / terrain->height) {
        terrain->rows.resize(static_cast<std::size_t>(terrain->height));
        for (std::vector<std::int64_t>& row : terrain->rows) {
            row.resize(static_cast<std::size_t>(terrain->width));
        }
    }
    map.terrain = std::move(terrain);
    return map;
}

double stampNumber(const TiledElement& root, const char* name, Range range) {
    const std::optional<TiledElement> property = findTiledProperty(root, name);
    const std::optional<double> number = property ? property->number("value", range) : std::nullopt;
    if (!number) {
        root.fail(Message(phrases::missingKey, name));
    }
    return *number;
}

/// By its name, or by its id if it was renamed.
std::optional<ExportLayer> roleOfLayer(const TiledElement& layer) {
    const std::string name = layer.text("name").value_or("");
    const auto count = std::ssize(exportLayerNames);
    std::int64_t place =
        std::ranges::find_if(exportLayerNames,
                             [&](std::string_view known) { return equalsIgnoringCase(name, known); }) -
        exportLayerNames.begin();
    place = place < count ? place : layer.integer("id", {0, 0x1p53}).value_or(0) - 1;
    return place >= 0 && place < count ? std::optional(static_cast<ExportLayer>(place)) : std::nullopt;
}

class StampedLayerReader {
public:
    StampedLayerReader(const std::filesystem::path& path, LevelBuilder& builder, StampedFile& file)
        : path_(path), library_(builder), file_(file) {}

    void read(const TiledElement& root) {
        root.forEach("tileset", "tilesets", [&](const TiledElement& tileset) {
            library_.addTileset(tileset, path_, tilesets_);
            file_.hasTilesets = true;
        });
        readLayers(root, {});
    }

private:
    void readLayers(const TiledElement& parent, Vec2 above) {
        parent.forEach(nullptr, "layers", [&](const TiledElement& layer) {
            const std::string kind = layer.kind();
            const Vec2 offset = above + layer.pixels("offsetx", "offsety");
            if (kind == "group") {
                readLayers(layer, offset);
            } else if (kind == "objectgroup") {
                readObjects(layer, offset);
            } else if (kind.ends_with("layer")) {
                file_.leftOut.add(layer.text("name").value_or(""));
            }
        });
    }

    void readObjects(const TiledElement& layer, Vec2 offset) {
        const std::string name = layer.text("name").value_or("");
        const std::optional<ExportLayer> role = roleOfLayer(layer);
        layer.forEach("object", "objects", [&](const TiledElement& element) {
            const std::int64_t id = element.integer("id", {0, 0x1p53}).value_or(0);
            if (!role || element.isMarked("text")) {
                file_.leftOut.add(role ? name + " " + std::to_string(id) : name);
                return;
            }
            file_.pieces.push_back({*role, id, library_.readObject(element, path_, tilesets_)});
            file_.pieces.back().object.position += offset;
        });
    }

    const std::filesystem::path& path_;
    TiledLibrary library_;
    TilesetList tilesets_;
    StampedFile& file_;
};

} // namespace

std::optional<StampedFile> readStampedFile(const TiledElement& root, const std::filesystem::path& path,
                                           LevelBuilder& builder) {
    if (!findTiledProperty(root, stamp::property)) {
        return std::nullopt;
    }
    if (const double format = stampNumber(root, stamp::property, {1, 1e9}); format > stamp::format) {
        root.fail(Message(phrases::newerFormat, format, stamp::format));
    }
    if (const std::string way = root.text("orientation").value_or("orthogonal");
        !equalsIgnoringCase(way, "orthogonal")) {
        root.fail(Message(phrases::notOrthogonal, way));
    }
    StampedFile file;
    const std::optional<TiledElement> carried = findCarriedMap(root);
    file.hasCopy = carried.has_value();
    file.map = carried ? readCarriedMap(*carried, stamp::layer) : readCarriedSettings(root);
    file.pixels = {stampNumber(root, stamp::scale, pixelScaleRange),
                   {stampNumber(root, stamp::originX, coordinateRange),
                    stampNumber(root, stamp::originZ, coordinateRange)}};
    if (std::optional<MapPixels>& own = file.map.settings.pixels) {
        // Tiled's JSON has 15 digits.
        const bool isSame = std::abs(own->perMetre / file.pixels.perMetre - 1) < 1e-14 &&
                            length(own->origin - file.pixels.origin) <= 1e-14 * length(own->origin);
        own = file.pixels = isSame ? *own : file.pixels;
    }
    file.values = readTiledProperties(root, builder);
    StampedLayerReader(path, builder, file).read(root);
    return file;
}

} // namespace carom
