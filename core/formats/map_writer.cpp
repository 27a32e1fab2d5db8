#include "core/formats/map_writer.h"

#include "core/formats/conflict_json.h"
#include "core/formats/exports/export_choice_json.h"
#include "core/formats/format_needed.h"
#include "core/formats/former_ids_json.h"
#include "core/formats/import_record_json.h"
#include "core/formats/object_writer.h"
#include "core/formats/prefabs/prefab_json.h"
#include "core/formats/property_writer.h"
#include "core/formats/rule_json.h"
#include "core/map/edit/groups.h"

namespace carom {
namespace {

constexpr auto linePerItem = JsonWriter::Layout::LinePerItem;

void writeTerrain(JsonWriter& writer, const Terrain& terrain) {
    writer.key("terrain").beginObject(linePerItem);
    writer.key("width").value(terrain.width);
    writer.key("height").value(terrain.height);
    writer.key("cellSize").value(terrain.cellSize);
    writer.key("data").beginList(linePerItem);
    for (const std::vector<std::int64_t>& row : terrain.rows) {
        writer.beginList();
        for (const std::int64_t cell : row) {
            writer.value(cell);
        }
        writer.end();
    }
    writer.end();
    writer.end();
}

/// `Header` is ServerMap or MapSettings, whose fields have the same names.
template <class Header>
void writeHeader(JsonWriter& writer, const Header& header, const Terrain& terrain) {
    writer.key("name").value(header.name);
    writer.key("version").value(header.version);
    writer.key("startPoint").value(header.startPoint);
    writer.key("endPoint").value(header.endPoint);
    writeTerrain(writer, terrain);
}

void writeGroups(JsonWriter& writer, const Map& map) {
    const GroupSizes sizes = map.settings.groups.empty() ? GroupSizes() : groupSizes(map.objects);
    std::vector<std::pair<std::string_view, GroupState>> groups;
    for (const auto& [name, state] : map.settings.groups) {
        // The switch of a group that has lost its members would need format 2 for nothing.
        if (const bool isStale = state.asOne && !sizes.contains(name); !isStale) {
            groups.emplace_back(name, state);
        }
    }
    if (groups.empty()) {
        return;
    }
    writer.key("groups").beginList(linePerItem);
    for (const auto& [name, state] : groups) {
        writer.beginObject();
        writer.key("name").value(name);
        writer.key("hidden").flag(state.hidden);
        writer.key("locked").flag(state.locked);
        if (state.asOne) {
            writer.key("asOne").flag(true);
        }
        writer.end();
    }
    writer.end();
}

/// All but the format and the next id.
void writeCaromMembers(JsonWriter& writer, const Map& map, bool isExcerpt) {
    const MapSettings defaults;
    SectionWriter<MapSettings>{mapProperties(), Section::Own, map.settings, defaults}.write(writer,
                                                                                            noProperty);
    if (map.settings.pixels) {
        writer.key("pixels").beginObject();
        SectionWriter<MapSettings>{mapProperties(), Section::Pixels, map.settings, defaults}.write(
            writer, everyProperty);
        writer.end();
    }
    if (const SectionWriter<MapSettings> server{mapProperties(), Section::Server, map.settings, defaults};
        server.hasChanges() || writer.hasUnknownKeysUnder("server")) {
        writer.key("server").beginObject();
        server.write(writer, everyProperty);
        writer.end();
    }
    if (const SectionWriter<MapSettings> world{mapProperties(), Section::World, map.settings, defaults};
        !isExcerpt || world.hasChanges() || writer.hasUnknownKeysUnder("world")) {
        writer.key("world").beginObject();
        world.write(writer, isExcerpt ? noProperty : everyProperty);
        writer.end();
    }
    writeCustom(writer, map.settings.custom);
    writeDismissed(writer, map.settings.dismissed);
    writeExportChoice(writer, map.settings.lastExport);
    writeGroups(writer, map);
    writeRules(writer, map.settings.game.rules);
    writePrefabs(writer, map.settings.prefabs);
    if (!isExcerpt || std::ranges::any_of(map.objects, &MapObject::isBody)) {
        writeObjectList(writer.key("bodies"), map.objects, Role::Body);
    }
    if (std::ranges::any_of(map.objects, &MapObject::isMarker)) {
        writeObjectList(writer.key("markers"), map.objects, Role::Marker);
    }
    if (map.settings.import) {
        writeImportRecord(writer.key("import"), map.settings);
    }
    writeFormerIds(writer, map.settings.formerIds);
    writeConflicts(writer, map.settings.conflicts);
}

} // namespace

std::string writeMap(const Map& map) {
    JsonWriter writer;
    writeMap(writer, map);
    return writer.finish();
}

void writeMap(JsonWriter& writer, const Map& map) {
    writer.beginObject(linePerItem, &map.settings.unknownKeys);
    writeHeader(writer, map.settings, *map.terrain);
    writeObjectList(writer.key("obstacles"), map.objects, Role::Obstacle);

    writer.key("carom").beginObject(linePerItem);
    writer.key("format").value(formatNeededBy(map));
    writer.key("nextId").value(toInteger(map.counters.nextId));
    writeCaromMembers(writer, map, false);
    writer.end();

    writer.end();
}

void writeExcerpt(JsonWriter& writer, const Map& map) {
    MapSettings rest = map.settings;
    writer.beginObject(JsonWriter::Layout::OneLine, &map.settings.unknownKeys);
    const auto writeIfSet = [&]<class Value>(std::string_view key, Value& value) {
        if (value != Value() || writer.hasUnknownKeysUnder(key)) {
            writer.key(key).value(std::exchange(value, Value()));
        }
    };
    writeIfSet("name", rest.name);
    writeIfSet("version", rest.version);
    writeIfSet("startPoint", rest.startPoint);
    writeIfSet("endPoint", rest.endPoint);
    if (*map.terrain != Terrain() || writer.hasUnknownKeysUnder("terrain")) {
        writeTerrain(writer, *map.terrain);
    }
    if (std::ranges::any_of(map.objects, &MapObject::isObstacle)) {
        writeObjectList(writer.key("obstacles"), map.objects, Role::Obstacle);
    }
    rest.unknownKeys.clear();
    if (rest != MapSettings() || writer.hasUnknownKeysUnder("carom") ||
        !std::ranges::all_of(map.objects, &MapObject::isObstacle)) {
        writer.key("carom").beginObject();
        writeCaromMembers(writer, map, true);
        writer.end();
    }
    writer.end();
}

std::string writePlainMap(const Map& map) {
    JsonWriter writer;
    writer.beginObject(linePerItem, &map.settings.unknownKeys);
    writeHeader(writer, map.settings, *map.terrain);
    writeObjectList(writer.key("obstacles"), map.objects, Role::Obstacle);
    writer.end();
    return writer.finish();
}

void writeServerHeader(JsonWriter& writer, const ServerMap& map) {
    writeHeader(writer, map, *map.terrain);
}

std::string writeServerMap(const ServerMap& map) {
    JsonWriter writer;
    writer.beginObject(linePerItem);
    writeServerHeader(writer, map);
    writer.key("obstacles").beginList(linePerItem);
    for (const ServerObstacle& obstacle : map.obstacles) {
        writer.beginObject();
        writeServerFields(writer, obstacle.id, obstacle.source->type, obstacle.bounds, obstacle.height);
        writer.end();
    }
    writer.end();
    writer.end();
    return writer.finish();
}

} // namespace carom
