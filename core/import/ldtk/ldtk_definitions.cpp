#include "core/import/ldtk/ldtk_definitions.h"

#include "core/base/limits.h"
#include "core/formats/field_reader.h"
#include "core/import/import_phrases.h"

namespace carom {
namespace {

Vec2 numbersIn(JsonValue object, std::string_view across, std::string_view down) {
    const auto number = [&](std::string_view key) {
        const std::optional<JsonValue> value = object.member(key);
        return value ? readInRange(*value, pixelRange) : 0;
    };
    return {number(across), number(down)};
}

/// Before 0.5, tiles and entities were placed by other keys.
void checkLdtkVersion(JsonValue project) {
    const std::string version = textIn(project, "jsonVersion");
    if (version.starts_with("0.") &&
        parseNumber(version.substr(2, version.find('.', 2) - 2)).value_or(5) < 5) {
        throw ReadFailure{{Message(phrases::ldtkTooOld, version)}};
    }
}

void readLayerDefinition(JsonValue layer, LevelBuilder& builder, LdtkDefinitions& definitions) {
    std::map<std::int64_t, std::string> groups;
    forEachIn(layer, "intGridValuesGroups",
              [&](JsonValue group) { groups[integerIn(group, "uid")] = textIn(group, "identifier"); });
    builder.define(textIn(layer, "identifier"));
    const std::int64_t uid = integerIn(layer, "uid");
    definitions.layers[uid] = {numbersIn(layer, "parallaxFactorX", "parallaxFactorY") != Vec2{},
                               numbersIn(layer, "tilePivotX", "tilePivotY")};
    // Before LDtk 0.8 a value was its place in this list.
    std::int64_t place = 0;
    forEachIn(layer, "intGridValues", [&](JsonValue entry) {
        ++place;
        const std::int64_t value = entry.member("value") ? integerIn(entry, "value") : place;
        const LdtkDefinitions::GridValue& named = definitions.gridValues[{uid, value}] = {
            textIn(entry, "identifier"), groups[integerIn(entry, "groupUid")]};
        for (const std::string& name : {named.name, named.group, std::to_string(value)}) {
            builder.define(name);
        }
    });
}

void readTileTags(JsonValue tileset, LevelBuilder& builder, LdtkDefinitions& definitions) {
    const std::int64_t uid = integerIn(tileset, "uid");
    if (const std::optional<JsonValue> side = tileset.member("tileGridSize")) {
        definitions.tileSides[uid] = readInRange(*side, {0, ldtkGridRange.max});
    }
    forEachIn(tileset, "enumTags", [&](JsonValue tag) {
        const std::string name = textIn(tag, "enumValueId");
        forEachIn(tag, "tileIds", [&](JsonValue tile) {
            builder.define(name);
            definitions.tileTags[{uid, tile.asInteger()}].insert(name);
        });
    });
}

} // namespace

LdtkDefinitions readLdtkDefinitions(JsonValue project, LevelBuilder& builder) {
    checkLdtkVersion(project);
    LdtkDefinitions definitions;
    if (const std::optional<JsonValue> size = project.member("defaultGridSize")) {
        definitions.gridSize = readInRange(*size, ldtkGridRange);
    }
    if (const std::optional<JsonValue> all = project.member("defs")) {
        forEachIn(*all, "layers", [&](JsonValue layer) { readLayerDefinition(layer, builder, definitions); });
        forEachIn(*all, "tilesets", [&](JsonValue tileset) { readTileTags(tileset, builder, definitions); });
        forEachIn(*all, "entities", [&](JsonValue entity) {
            builder.define(textIn(entity, "identifier"));
            definitions.entities[integerIn(entity, "uid")] = {numbersIn(entity, "width", "height"),
                                                              numbersIn(entity, "pivotX", "pivotY")};
            forEachIn(entity, "tags", [&](JsonValue tag) { builder.define(tag.asTextOrNumber()); });
        });
    }
    return definitions;
}

void forEachIn(JsonValue object, std::string_view key, const std::function<void(JsonValue)>& visit) {
    if (const std::optional<JsonValue> list = object.member(key)) {
        for (const JsonValue item : list->asList(limits::jsonValues)) {
            visit(item);
        }
    }
}

std::string textIn(JsonValue object, std::string_view key) {
    const std::optional<JsonValue> value = object.member(key);
    return value ? value->asTextOrNumber() : std::string();
}

std::int64_t integerIn(JsonValue object, std::string_view key) {
    const std::optional<JsonValue> value = object.member(key);
    return value ? value->asInteger() : 0;
}

} // namespace carom
