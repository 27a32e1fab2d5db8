#include "core/formats/exports/extended_writer.h"

#include "core/formats/exports/custom_json.h"
#include "core/formats/map_writer.h"
#include "core/formats/object_writer.h"
#include "core/formats/property_writer.h"
#include "core/io/json_value.h"

#include <algorithm>

namespace carom {
namespace {

/// `Owner` is an object or the map's settings.
template <class Owner>
void writeEveryProperty(JsonWriter& writer, const Owner& owner) {
    UnknownKeys nested;
    for (const UnknownKey* unknown : nestedProperties(owner.unknownKeys, owner.custom)) {
        nested.push_back({"", unknown->after, unknown->key, unknown->json});
    }
    writer.key("properties").beginObject(JsonWriter::Layout::OneLine, &nested);
    writeCustomMembers(writer, owner.custom);
    writer.end();
}

void beginExtendedObject(JsonWriter& writer, const MapObject& object) {
    writer.beginObject();
    writer.key("id").value(toInteger(object.id));
    writer.key("type").value(object.type);
    writer.key("name").value(object.name);
}

/// Covers the zones with boxes, just as solids are covered.
Result<ServerMap> compileZones(const Map& map, const Progress& progress) {
    Map zones;
    zones.settings.exportTolerance = map.settings.exportTolerance;
    for (const ObjectPtr& object : map.objects) {
        if (object->isZone()) {
            auto solid = std::make_shared<MapObject>(*object);
            solid->sensor = false;
            zones.objects.push_back(std::move(solid));
        }
    }
    return compileServerMap(zones, progress);
}

void writeZones(JsonWriter& writer, std::span<const ServerObstacle> boxes) {
    writer.key("zones").beginList(JsonWriter::Layout::LinePerItem);
    for (auto box = boxes.begin(); box != boxes.end();) {
        const MapObject& zone = *box->source;
        beginExtendedObject(writer, zone);
        writer.key("boxes").beginList();
        for (; box != boxes.end() && box->source.get() == &zone; ++box) {
            writeSpaceBox(writer, box->bounds, box->height);
        }
        writer.end();
        writeEveryProperty(writer, zone);
        writer.end();
    }
    writer.end();
}

/// Markers and bodies have no height of their own. They lie at the start's, where the sandbox runs.
void writeOnStartLevel(JsonWriter& writer, const Map& map, Role role) {
    const double level = map.settings.startPoint.y;
    writer.beginList(JsonWriter::Layout::LinePerItem);
    for (const ObjectPtr& object : map.objects) {
        if (object->role != role) {
            continue;
        }
        beginExtendedObject(writer, *object);
        writer.key("position").value(Vec3{object->origin().x, level, object->origin().z});
        if (object->isMarker()) {
            writer.key("angle").value(object->angle);
        } else {
            writeSpaceBox(writer.key("bounds"), object->bounds, {level, level});
        }
        writeEveryProperty(writer, *object);
        writer.end();
    }
    writer.end();
}

std::string keysOfMembers(JsonValue object) {
    std::string keys;
    for (const JsonValue member : object) {
        keys.append(keys.empty() ? "" : " ").append(member.key());
    }
    return keys;
}

/// The line ends within a list that has a line for each item.
std::size_t lineEndsOfList(JsonValue list) {
    return list.count() == 0 ? 0 : list.count() + 1;
}

bool hasExtendedLayout(JsonValue root, std::size_t lineEnds) {
    if (keysOfMembers(root) !=
            "name version startPoint endPoint terrain obstacles markers zones bodies properties server" ||
        keysOfMembers(root.requiredMember("terrain")) != "width height cellSize data") {
        return false;
    }
    const JsonValue terrain = root.requiredMember("terrain");
    std::size_t expected =
        1 + lineEndsOfList(root) + lineEndsOfList(terrain) + lineEndsOfList(terrain.requiredMember("data"));
    for (const auto& [list, keys] : {std::pair{"obstacles", "id type bounds object name properties"},
                                     {"markers", "id type name position angle properties"},
                                     {"zones", "id type name boxes properties"},
                                     {"bodies", "id type name position bounds properties"}}) {
        for (const JsonValue item : root.requiredMember(list)) {
            if (keysOfMembers(item) != keys) {
                return false;
            }
        }
        expected += lineEndsOfList(root.requiredMember(list));
    }
    return lineEnds == expected;
}

} // namespace

Result<std::string> writeExtendedMap(const ServerMap& server, const Map& map, const Progress& progress) {
    return compileZones(map, progress).map([&](const ServerMap& zones) {
        JsonWriter writer;
        writer.beginObject(JsonWriter::Layout::LinePerItem);
        writeServerHeader(writer, server);
        writer.key("obstacles").beginList(JsonWriter::Layout::LinePerItem);
        for (const ServerObstacle& box : server.obstacles) {
            writer.beginObject();
            writeServerFields(writer, box.id, box.source->type, box.bounds, box.height);
            writer.key("object").value(toInteger(box.source->id));
            writer.key("name").value(box.source->name);
            writeEveryProperty(writer, *box.source);
            writer.end();
        }
        writer.end();
        writeOnStartLevel(writer.key("markers"), map, Role::Marker);
        writeZones(writer, zones.obstacles);
        writeOnStartLevel(writer.key("bodies"), map, Role::Body);
        writeEveryProperty(writer, map.settings);
        writer.key("server").beginObject();
        writer.key("rules").value(spellRuleSet(server.server.rules));
        writer.key("stride").value(server.server.stride);
        writer.key("maxCells").value(server.server.maxCells);
        writer.end();
        writer.end();
        return writer.finish();
    });
}

bool isExtendedAsWritten(std::string_view text) {
    const auto check = [&](const JsonDocument& document) {
        return !document.hasComment &&
               hasExtendedLayout(JsonValue(document),
                                 static_cast<std::size_t>(std::ranges::count(text, '\n')));
    };
    return readJson(text, check).value_or(false);
}

} // namespace carom
