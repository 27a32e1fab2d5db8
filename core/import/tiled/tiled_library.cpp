#include "core/import/tiled/tiled_library.h"

#include "core/import/import_phrases.h"
#include "core/import/source/vocabulary.h"
#include "core/import/tiled/tiled_file.h"

namespace carom {
namespace {

constexpr Range tileIdRange{0, 0x0FFFFFFF};
constexpr Range imageSideRange{0, 1e9};

Vec2 readImageSize(const TiledElement& element, const char* width, const char* height) {
    return {static_cast<double>(element.integer(width, imageSideRange).value_or(0)),
            static_cast<double>(element.integer(height, imageSideRange).value_or(0))};
}

Vec2 readAnchor(const TiledElement& tileset) {
    constexpr std::array<std::string_view, 9> alignments{
        "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};
    const std::string given = tileset.text("objectalignment").value_or("unspecified");
    const std::string_view name =
        equalsIgnoringCase(given, "unspecified") ? "bottomleft" : std::string_view(given);
    for (std::size_t i = 0; i < alignments.size(); ++i) {
        if (equalsIgnoringCase(name, alignments.at(i))) {
            const std::size_t row = i / 3;
            return Vec2{static_cast<double>(i % 3), static_cast<double>(row)} / 2;
        }
    }
    tileset.fail(Message(phrases::expectedChoice,
                         "topleft, top, topright, left, center, right, bottomleft, bottom, bottomright",
                         given));
}

bool isPassableShape(const TiledObject& shape) {
    if (const std::optional<SolidityMark> mark = markIn(shape.properties)) {
        return !stopsThings(mark->use);
    }
    const Meaning meaning =
        meaningOfKind(shape.className.empty() ? passableKindNamed(shape.name) : shape.className);
    return isPassable(meaning) || meaning == Meaning::Ladder;
}

/// Before Tiled 1.2, JSON had the tiles' properties in an object of their own, by id.
void readOldTileProperties(const TiledElement& element, Tileset& tileset, LevelBuilder& builder) {
    const std::optional<JsonValue> all =
        element.json() ? element.json()->member("tileproperties") : std::nullopt;
    if (!all) {
        return;
    }
    for (const JsonValue properties : all->asObject()) {
        const double id = parseNumber(properties.key()).value_or(-1);
        properties.require(checkRange(id, tileIdRange));
        builder.budget.takeDetail(1);
        TileInfo& tile = tileset.tiles[static_cast<std::uint32_t>(id)];
        for (const JsonValue property : properties.asObject()) {
            builder.setProperty(tile.properties, *tile.keptApart.emplace(property.key()).first, property);
        }
    }
}

} // namespace

void TiledLibrary::addTileset(const TiledElement& reference, const std::filesystem::path& from,
                              TilesetList& list) {
    const auto firstId = static_cast<std::uint32_t>(reference.integer("firstgid", tileIdRange).value_or(1));
    builder_.budget.takeDetail(1);
    const std::optional<std::string> source = reference.text("source");
    if (!source) {
        list.add(firstId, embedded_.emplace_back(readTileset(reference, from)));
        return;
    }
    const std::filesystem::path path = resolveReference(from, *source);
    const auto [entry, isNew] = tilesets_.try_emplace(path);
    Tileset& tileset = entry->second;
    if (isNew) {
        readNamed(path, "tileset", phrases::missingTileset,
                  [&](const TiledElement& root) { tileset = readTileset(root, path); });
    }
    list.add(firstId, tileset);
}

TiledObject TiledLibrary::readObject(const TiledElement& element, const std::filesystem::path& from,
                                     const TilesetList& tilesets) {
    return readTiledObject(element, templateOf(element, from, Tiles::Read), tilesets, builder_);
}

void TiledLibrary::report() const {
    withMarks_.report(builder_.level.notes, phrases::tileMarksLeftOut);
}

const TiledObject& TiledLibrary::templateOf(const TiledElement& object, const std::filesystem::path& from,
                                            Tiles tiles) {
    static const TiledObject blank;
    const std::optional<std::string> source = object.text("template");
    if (!source) {
        return blank;
    }
    const std::filesystem::path path = resolveReference(from, *source);
    const auto [entry, isNew] = templates_.try_emplace({path, tiles});
    TiledObject& pattern = entry->second;
    if (isNew) {
        readNamed(path, "template", phrases::missingTemplate, [&](const TiledElement& root) {
            // Its tile's id counts from its own tileset's first, not the map's.
            TilesetList own;
            if (const std::optional<TiledElement> tileset = root.child("tileset");
                tileset && tiles == Tiles::Read) {
                addTileset(*tileset, path, own);
            }
            const std::optional<TiledElement> element = root.child("object");
            if (!element) {
                root.fail(Message(phrases::missingKey, "object"));
            }
            pattern = readTiledObject(*element, blank, own, builder_);
        });
    }
    return pattern;
}

Tileset TiledLibrary::readTileset(const TiledElement& element, const std::filesystem::path& from) {
    Tileset tileset;
    tileset.tileSize = readImageSize(element, "tilewidth", "tileheight");
    if (const std::optional<TiledElement> offset = element.child("tileoffset")) {
        tileset.offset = offset->pixels("x", "y");
    }
    tileset.anchor = readAnchor(element);
    tileset.fitsGrid = equalsIgnoringCase(element.text("tilerendersize").value_or(""), "grid");
    tileset.keepsAspect = equalsIgnoringCase(element.text("fillmode").value_or(""), "preserve-aspect-fit");
    const std::string name = element.text("name").value_or("");
    const auto add = [&](std::int64_t id, const TiledElement& tile) {
        builder_.budget.takeText(name.size());
        tileset.tiles[static_cast<std::uint32_t>(id)] = readTile(tile, from, name + " " + std::to_string(id));
    };
    // Before Tiled 1.2 they were the members of an object, named by their ids.
    const std::optional<JsonValue> tiles = element.json() ? element.json()->member("tiles") : std::nullopt;
    if (tiles && tiles->kind() == JsonKind::Object) {
        for (const JsonValue tile : *tiles) {
            const double id = parseNumber(tile.key()).value_or(-1);
            tile.require(checkRange(id, tileIdRange));
            add(static_cast<std::int64_t>(id), TiledElement(tile));
        }
    } else {
        element.forEach("tile", "tiles", [&](const TiledElement& tile) {
            add(tile.requiredInteger("id", tileIdRange), tile);
        });
    }
    readOldTileProperties(element, tileset, builder_);
    return tileset;
}

TileInfo TiledLibrary::readTile(const TiledElement& element, const std::filesystem::path& from,
                                const std::string& label) {
    builder_.budget.takeDetail(1);
    TileInfo tile;
    tile.className = element.className();
    tile.properties = readTiledProperties(element, builder_);
    tile.compounds = compoundPropertiesOf(element, builder_.budget);
    // A tile's own size, if it has one, is that of its sub-rectangle of the image.
    tile.imageSize = readImageSize(element, "width", "height");
    if (tile.imageSize == Vec2{} && element.json()) {
        tile.imageSize = readImageSize(element, "imagewidth", "imageheight");
    } else if (tile.imageSize == Vec2{} && element.isMarked("image")) {
        tile.imageSize = readImageSize(*element.child("image"), "width", "height");
    }
    if (const std::optional<TiledElement> group = element.child("objectgroup")) {
        readCollisionShapes(*group, from, label, tile);
    }
    return tile;
}

void TiledLibrary::readCollisionShapes(const TiledElement& group, const std::filesystem::path& from,
                                       const std::string& label, TileInfo& tile) {
    // Passable or not, then the class, what the name says, and the properties.
    using Label = std::tuple<bool, std::string, Meaning, Properties>;
    std::map<Label, std::pair<std::string, std::vector<Figure>>> byLabel;
    std::vector<Figure> solid;
    std::vector<Figure> passable;
    group.forEach("object", "objects", [&](const TiledElement& shape) {
        builder_.budget.takeDetail(1);
        TiledObject object = readTiledObject(shape, templateOf(shape, from, Tiles::Ignored), {}, builder_);
        std::optional<Figure> figure = object.figure();
        if (!figure || (figure->size == Vec2{} && figure->points.empty())) {
            withMarks_.add(label);
            return;
        }
        classes.fillIn(object.className, object.properties, object.compounds);
        figure->place = object.place();
        const bool letsPass = isPassableShape(object);
        const Meaning named = object.className.empty() ? meaningOfKind(object.name) : Meaning::None;
        const Label key{letsPass, object.className, named < Meaning::Collision ? named : Meaning::None,
                        object.properties};
        byLabel.try_emplace(key, object.name, std::vector<Figure>()).first->second.second.push_back(*figure);
        (letsPass ? passable : solid).push_back(std::move(*figure));
    });
    for (auto& [key, shapes] : byLabel) {
        const auto& [letsPass, className, named, properties] = key;
        tile.groups.push_back({className, shapes.first, properties, letsPass,
                               std::make_shared<const std::vector<Figure>>(std::move(shapes.second))});
    }
    // Without any shapes it would fill its cell, so such a tile keeps them and is passable as a whole.
    tile.hasOnlyPassableShapes = solid.empty() && !passable.empty();
    std::vector<Figure>& kept = solid.empty() ? passable : solid;
    tile.figures = kept.empty() ? nullptr : std::make_shared<const std::vector<Figure>>(std::move(kept));
}

void TiledLibrary::readNamed(const std::filesystem::path& path, std::string_view kind, const Phrase& missing,
                             const TiledElement::Visit& read) {
    const Result<std::string> text = builder_.readNamedFile(path);
    if (!text) {
        builder_.level.missing.emplace_back(missing, toUtf8(path), text.error().cause);
        return;
    }
    withFileInErrors(path, [&] {
        SourceFile file(*text);
        read(TiledFile(file).root(kind));
    });
}

} // namespace carom
