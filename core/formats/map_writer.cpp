#include "core/formats/map_writer.h"

#include "core/formats/format_needed.h"
#include "core/formats/import_record_json.h"
#include "core/formats/object_writer.h"
#include "core/formats/property_writer.h"

namespace carom {
namespace {

constexpr auto linePerItem = JsonWriter::Layout::LinePerItem;

/// `Header` is ServerMap or MapSettings, whose fields have the same names.
template <class Header>
void writeHeader(JsonWriter& writer, const Header& header, const Terrain& terrain) {
    writer.key("name").value(header.name);
    writer.key("version").value(header.version);
    writer.key("startPoint").value(header.startPoint);
    writer.key("endPoint").value(header.endPoint);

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

void writeGroups(JsonWriter& writer, const MapSettings& settings) {
    if (settings.groups.empty()) {
        return;
    }
    writer.key("groups").beginList(linePerItem);
    for (const auto& [name, state] : settings.groups) {
        writer.beginObject();
        writer.key("name").value(name);
        writer.key("hidden").flag(state.hidden);
        writer.key("locked").flag(state.locked);
        writer.end();
    }
    writer.end();
}

void writeRules(JsonWriter& writer, std::span<const Rule> rules) {
    if (rules.empty()) {
        return;
    }
    const Rule defaults;
    writer.key("rules").beginList(linePerItem);
    for (const Rule& rule : rules) {
        writer.beginObject(JsonWriter::Layout::OneLine, &rule.unknownKeys);
        SectionWriter<Rule>{ruleProperties(), Section::Own, rule, defaults}.write(
            writer, [](const PropertyInfo& property) { return property.key == "a" || property.key == "b"; });
        writer.end();
    }
    writer.end();
}

} // namespace

std::string writeMap(const Map& map) {
    JsonWriter writer;
    writeMap(writer, map);
    return writer.finish();
}

void writeMap(JsonWriter& writer, const Map& map) {
    const MapSettings defaults;
    writer.beginObject(linePerItem, &map.settings.unknownKeys);
    writeHeader(writer, map.settings, *map.terrain);
    writeObjectList(writer.key("obstacles"), map.objects, Role::Obstacle);

    writer.key("carom").beginObject(linePerItem);
    writer.key("format").value(formatNeededBy(map));
    writer.key("nextId").value(toInteger(map.counters.nextId));
    SectionWriter<MapSettings>{mapProperties(), Section::Own, map.settings, defaults}.write(writer,
                                                                                            noProperty);
    if (map.settings.pixels) {
        writer.key("pixels").beginObject();
        SectionWriter<MapSettings>{mapProperties(), Section::Pixels, map.settings, defaults}.write(
            writer, everyProperty);
        writer.end();
    }
    writer.key("world").beginObject();
    SectionWriter<MapSettings>{mapProperties(), Section::World, map.settings, defaults}.write(writer,
                                                                                              everyProperty);
    writer.end();
    writeDismissed(writer, map.settings.dismissed);
    writeGroups(writer, map.settings);
    writeRules(writer, map.settings.game.rules);
    writeObjectList(writer.key("bodies"), map.objects, Role::Body);
    if (std::ranges::any_of(map.objects, &MapObject::isMarker)) {
        writeObjectList(writer.key("markers"), map.objects, Role::Marker);
    }
    if (map.settings.import) {
        writeImportRecord(writer.key("import"), map.settings);
    }
    writer.end();

    writer.end();
}

std::string writeServerMap(const ServerMap& map) {
    JsonWriter writer;
    writer.beginObject(linePerItem);
    writeHeader(writer, map, *map.terrain);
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
