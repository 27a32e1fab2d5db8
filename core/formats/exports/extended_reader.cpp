#include "core/formats/exports/extended_reader.h"

#include "core/formats/server_values.h"
#include "core/map/validation.h"

#include <algorithm>

namespace carom {
namespace {

void forgetTopKeys(UnknownKeys& unknownKeys, std::initializer_list<std::string_view> keys) {
    std::erase_if(unknownKeys, [&](const UnknownKey& unknown) {
        return unknown.parent.empty() && std::ranges::any_of(keys, [&](std::string_view key) {
                   return equalsIgnoringCase(unknown.key, key);
               });
    });
}

/// `Owner` is an object or the map's settings. `parent` is where a saved map has its properties.
template <class Owner>
void readExtendedProperties(JsonValue value, Owner& owner, const char* parent) {
    if (const std::optional<JsonValue> properties = value.member("properties")) {
        UnknownKeys nested;
        FieldReader(value, nested).readCustom(*properties, owner.custom);
        for (UnknownKey& unknown : nested) {
            unknown.parent = parent;
            owner.unknownKeys.push_back(std::move(unknown));
        }
    }
}

class ExtendedObjectReader {
public:
    ExtendedObjectReader(JsonValue value, Role role)
        : value_(value), object_(blankObject(role)), reader_(value, object_.unknownKeys) {}

    MapObject readMarker() {
        readWith(
            field("position", [&](JsonValue point) { object_.bounds.min = readPoint(point).onGround(); }),
            field("angle", [&](JsonValue angle) { object_.angle = readInRange(angle, angleRange); }));
        object_.bounds.max = object_.bounds.min;
        return object_;
    }

    /// The export has only a body's bounds, so it becomes a box.
    MapObject readBody() {
        readWith(field("position", [&](JsonValue point) { object_.position = readPoint(point).onGround(); }),
                 knownField("bounds"));
        const Aabb box = readBox(value_.requiredMember("bounds"));
        object_.shapes = {{Box{roundEdited(box.size())}, roundEdited(box.centre() - object_.position)}};
        fitBounds(object_);
        value_.require(checkGeometry(object_));
        return object_;
    }

    /// A zone with more boxes than an object can hold becomes several, which share its id.
    std::vector<MapObject> readZone() {
        readWith(knownField("boxes"));
        object_.sensor = true;
        std::vector<MapObject> zones;
        const JsonValue boxes = value_.requiredMember("boxes").asList(limits::exportBoxes);
        const bool isOneBox = boxes.count() == 1;
        for (const JsonValue value : boxes) {
            const Aabb box = readBox(value);
            if (zones.empty() || zones.back().shapes.size() == limits::shapesInObject) {
                zones.push_back(object_);
                zones.back().bounds = box;
            }
            if (!isOneBox) {
                zones.back().shapes.push_back(
                    {Polygon{{box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}}}});
            }
        }
        for (MapObject& zone : zones) {
            fitBounds(zone);
            value_.require(checkGeometry(zone));
        }
        return zones;
    }

private:
    template <class... Handlers>
    void readWith(const Handlers&... handlers) {
        reader_.read(value_, field("id", [&](JsonValue id) { object_.id = ObjectId{id.asInteger()}; }),
                     field("type", [&](JsonValue type) { object_.type = type.asTextOrNumber(); }),
                     field("name", [&](JsonValue name) { object_.name = name.asTextOrNumber(); }),
                     knownField("properties"), handlers...);
        readExtendedProperties(value_, object_, object_.isObstacle() ? "carom.properties" : "properties");
    }

    Vec3 readPoint(JsonValue value) const {
        Vec3 point;
        ServerValues(ServerValues::ReadBy::FullType).point(reader_, value, point);
        return point;
    }

    Aabb readBox(JsonValue value) {
        const Vec3 min = readPoint(value.requiredMember("min"));
        const Vec3 max = readPoint(value.requiredMember("max"));
        object_.height = object_.isObstacle() ? HeightRange{min.y, max.y} : object_.height;
        return {min.onGround(), max.onGround()};
    }

    JsonValue value_;
    MapObject object_;
    FieldReader reader_;
};

void readExtendedObstacles(JsonValue list, std::span<ObjectPtr> objects) {
    auto value = list.begin();
    for (auto shared = objects.begin(); shared != objects.end() && value != list.end(); ++shared, ++value) {
        auto object = std::make_shared<MapObject>(**shared);
        forgetTopKeys(object->unknownKeys, {"name", "properties"});
        // The `object` of a shape's further boxes stays as an unknown key, since a map has no place for it.
        if (const auto drawn = (*value).member("object");
            drawn && ObjectId{drawn->asInteger()} == object->id) {
            forgetTopKeys(object->unknownKeys, {"object"});
        }
        if (const auto name = (*value).member("name")) {
            object->name = name->asTextOrNumber();
        }
        readExtendedProperties(*value, *object, "carom.properties");
        *shared = std::move(object);
    }
}

} // namespace

bool hasExtendedKeys(JsonValue root) {
    const std::optional<JsonValue> server = root.member("server");
    return server && server->kind() == JsonKind::Object && server->member("rules") &&
           server->member("maxCells") && root.member("markers") && root.member("zones") &&
           root.member("bodies");
}

void readExtendedKeys(JsonValue root, Map& map) {
    MapSettings& settings = map.settings;
    forgetTopKeys(settings.unknownKeys, {"markers", "zones", "bodies", "properties", "server"});
    readExtendedProperties(root, settings, "carom.properties");
    UnknownKeys ofServer;
    const FieldReader reader(root, ofServer);
    reader.read(root.requiredMember("server"),
                propertyFields(reader, mapProperties(), Section::Server, settings));
    for (UnknownKey& unknown : ofServer) {
        unknown.parent = "carom.server";
        settings.unknownKeys.push_back(std::move(unknown));
    }

    if (const std::optional<JsonValue> obstacles = root.member("obstacles")) {
        readExtendedObstacles(*obstacles, map.objects);
    }
    const auto add = [&map](MapObject object) {
        object.key = map.counters.takeKey();
        map.counters.pass(object.id);
        map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    };
    for (const JsonValue zone : root.requiredMember("zones").asList(limits::objects)) {
        std::ranges::for_each(ExtendedObjectReader(zone, Role::Obstacle).readZone(), add);
    }
    for (const JsonValue body : root.requiredMember("bodies").asList(limits::objects)) {
        add(ExtendedObjectReader(body, Role::Body).readBody());
    }
    for (const JsonValue marker : root.requiredMember("markers").asList(limits::objects)) {
        add(ExtendedObjectReader(marker, Role::Marker).readMarker());
    }
}

} // namespace carom
