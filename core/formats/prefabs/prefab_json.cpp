#include "core/formats/prefabs/prefab_json.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/object_reader.h"
#include "core/formats/object_writer.h"
#include "core/formats/prefabs/link_json.h"
#include "core/formats/rule_json.h"
#include "core/map/prefabs/prefab.h"
#include "core/map/validation.h"

#include <algorithm>
#include <array>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase emptyPrefab{"empty-prefab", CAROM_TEXT("core", "A prefab needs at least one obstacle, body or marker.")};
constexpr Phrase prefabIdTaken{"prefab-id-taken", CAROM_TEXT("core", "Another prefab has the id \"%1\".")};
// clang-format on
} // namespace phrases

namespace {

/// In the order of Role.
constexpr auto partListKeys = std::to_array<std::string_view>({"obstacles", "bodies", "markers"});

ObjectPtr readPrefabPart(JsonValue value, Role role) {
    // The server never reads these obstacles, so their spelling is no problem.
    ServerValues values(ServerValues::ReadBy::FullType);
    ReadObject read = role == Role::Obstacle ? readObstacle({&value, 1}, values)
                                             : (role == Role::Body ? readBody : readMarker)(value);
    value.require(checkGeometry(read.object));
    const JsonValue id = value.requiredMember("id");
    readInRange(id, {1, 1e15});
    return asPart(std::move(read.object), ObjectId{id.asInteger()});
}

Prefab readPrefab(JsonValue value) {
    Prefab prefab;
    std::array<std::optional<JsonValue>, partListKeys.size()> lists;
    const auto partList = [&](std::size_t role) {
        return listField(partListKeys.at(role), [&lists, role](JsonValue list) {
            lists.at(role) = list.asList(limits::prefabParts);
        });
    };
    FieldReader(value, prefab.unknownKeys)
        .read(value, knownField("id"),
              field("name", [&](JsonValue name) { prefab.name = name.asTextOrNumber(); }),
              field("source", [&](JsonValue file) { prefab.source = file.asText(); }),
              field("sourceId", [&](JsonValue id) { prefab.sourceId = id.asTextOrNumber(); }), partList(0),
              partList(1), partList(2),
              listField("rules", [&](JsonValue list) { prefab.rules = readRules(list); }));
    prefab.id = readPrefabId(value);
    prefab.name = prefab.name.empty() ? prefab.id : prefab.name;
    prefab.sourceId = prefab.sourceId.empty() && !prefab.source.empty() ? prefab.id : prefab.sourceId;
    for (int role = 0; const std::optional<JsonValue>& list : lists) {
        if (list) {
            for (const JsonValue part : *list) {
                prefab.parts.push_back(readPrefabPart(part, Role{role}));
            }
        }
        ++role;
    }
    if (prefab.parts.empty()) {
        value.fail(Message(phrases::emptyPrefab));
    }
    std::ranges::sort(prefab.parts, {}, &MapObject::id);
    if (const auto twin = std::ranges::adjacent_find(prefab.parts, {}, &MapObject::id);
        twin != prefab.parts.end()) {
        value.fail(Message(phrases::idTaken, toInteger((*twin)->id)));
    }
    return prefab;
}

} // namespace

std::vector<PrefabPtr> readPrefabs(JsonValue list) {
    MapSettings settings;
    for (const JsonValue value : list.asList(limits::prefabs)) {
        auto prefab = std::make_shared<const Prefab>(readPrefab(value));
        if (findPrefab(settings, prefab->id)) {
            value.fail(Message(phrases::prefabIdTaken, prefab->id));
        }
        value.require(storePrefab(settings, std::move(prefab)));
    }
    return std::move(settings.prefabs);
}

void writePrefab(JsonWriter& writer, const Prefab& prefab) {
    writer.beginObject(JsonWriter::Layout::LinePerItem, &prefab.unknownKeys);
    writer.key("id").value(prefab.id);
    writer.key("name").value(prefab.name);
    if (!prefab.source.empty()) {
        writer.key("source").value(prefab.source);
        writer.key("sourceId").value(prefab.sourceId);
    }
    for (int role = 0; const std::string_view key : partListKeys) {
        if (std::ranges::count(prefab.parts, Role{role}, &MapObject::role) > 0) {
            writeObjectList(writer.key(key), prefab.parts, Role{role});
        }
        ++role;
    }
    writeRules(writer, prefab.rules);
    writer.end();
}

void writePrefabs(JsonWriter& writer, std::span<const PrefabPtr> prefabs) {
    if (prefabs.empty()) {
        return;
    }
    writer.key("prefabs").beginList(JsonWriter::Layout::LinePerItem);
    for (const PrefabPtr& prefab : prefabs) {
        writePrefab(writer, *prefab);
    }
    writer.end();
}

} // namespace carom
