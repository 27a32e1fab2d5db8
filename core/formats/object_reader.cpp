#include "core/formats/object_reader.h"

#include "core/base/phrases.h"
#include "core/formats/prefabs/link_json.h"
#include "core/formats/shape_json.h"
#include "core/map/validation.h"

namespace carom {
namespace {

/// Reads Carom's own keys: those under an obstacle's `carom`, or those of a body.
template <class... Handlers>
void readCaromKeys(const FieldReader& reader, JsonValue value, MapObject& object, const Handlers&... others) {
    if (value.member("shape") && value.member("shapes")) {
        value.fail(Message(phrases::conflictingKeys, "shape", "shapes"));
    }
    const auto section = [&](Section name) {
        return propertyFields(reader, objectProperties(), name, object);
    };
    reader.read(
        value, others...,
        field("position",
              [&](JsonValue position) { reader.readVec2(position, object.position, coordinateRange); }),
        field("shape", [&](JsonValue shape) { object.shapes = {readShape(reader, shape)}; }),
        field("shapes",
              [&](JsonValue shapes) {
                  object.shapes.clear();
                  for (const JsonValue shape : shapes.asList(limits::shapesInObject)) {
                      object.shapes.push_back(readShape(reader, shape));
                  }
              }),
        field("controller",
              [&](JsonValue controller) { reader.read(controller, section(Section::Controller)); }),
        field("prefab", [&](JsonValue link) { object.link = readLink(reader, link); }),
        field("spawner", [&](JsonValue spawner) { reader.read(spawner, section(Section::Spawner)); }),
        field("path",
              [&](JsonValue path) {
                  reader.read(path, section(Section::Path), listField("points", [&](JsonValue points) {
                                  object.path.points = reader.readPoints(points, limits::pathPoints);
                              }));
              }),
        field("properties", [&](JsonValue properties) { reader.readCustom(properties, object.custom); }),
        listField("dismissed",
                  [&](JsonValue codes) { object.dismissed = readNames(codes, limits::dismissals); }),
        section(Section::Own));
}

/// The keys that only mean something for a collider are unknown keys on a marker.
bool isMarkerKey(JsonValue member) {
    static const MapObject marker = [] {
        MapObject withSprite = blankObject(Role::Marker);
        withSprite.sprite.image = "any";
        return withSprite;
    }();
    return std::ranges::any_of(objectProperties(), [&](const ObjectProperty& property) {
        return property.section == Section::Own && member.hasKey(property.key) && property.appliesTo(marker);
    });
}

/// Bounds typed by hand may be a little loose, but must enclose the shape.
bool boundsAgree(const Aabb& written, const Aabb& fitted) {
    constexpr double rounding = 2e-6;
    constexpr double slack = 0.01;
    return written.grown(rounding).contains(fitted) && fitted.grown(slack).contains(written);
}

} // namespace

ReadObject readObstacle(std::span<const JsonValue> values, ServerValues& server) {
    ReadObject read{blankObject(Role::Obstacle)};
    MapObject& object = read.object;
    Vec3 min;
    Vec3 max;
    bool hasBounds = false;
    for (const JsonValue value : values) {
        const FieldReader reader(value, object.unknownKeys);
        const auto readBounds = [&](JsonValue bounds) {
            hasBounds = true;
            reader.read(bounds, field("min", [&](JsonValue point) { server.point(reader, point, min); }),
                        field("max", [&](JsonValue point) { server.point(reader, point, max); }));
        };
        reader.read(value, field("id", [&](JsonValue id) { object.id = ObjectId{server.integer(id)}; }),
                    field("type", [&](JsonValue type) { object.type = server.text(type); }),
                    field("bounds", readBounds),
                    field("carom", [&](JsonValue keys) { readCaromKeys(reader, keys, object); }));
    }

    const Aabb written{min.onGround(), max.onGround()};
    object.bounds = written;
    if (object.shapes.empty() || hasBounds) {
        object.height = {min.y, max.y};
    }
    if (!object.shapes.empty()) {
        fitBounds(object);
        values.back().require(
            checkPoint(object.bounds.min).and_then([&] { return checkPoint(object.bounds.max); }));
        read.hadStaleBounds = !boundsAgree(written, object.bounds);
        object.bounds = read.hadStaleBounds ? object.bounds : written;
    }
    return read;
}

ReadObject readBody(JsonValue value) {
    ReadObject read{blankObject(Role::Body)};
    MapObject& object = read.object;
    readCaromKeys(FieldReader(value, object.unknownKeys), value, object,
                  field("id", [&](JsonValue id) { object.id = ObjectId{id.asInteger()}; }),
                  field("type", [&](JsonValue type) { object.type = type.asTextOrNumber(); }));
    read.lacksId = !value.member("id");
    fitBounds(object);
    value.require(checkGeometry(object));
    return read;
}

ReadObject readMarker(JsonValue value) {
    ReadObject read{blankObject(Role::Marker)};
    MapObject& object = read.object;
    const FieldReader reader(value, object.unknownKeys);
    const auto ownKeys = propertyFields(reader, objectProperties(), Section::Own, object);
    Vec2 position;
    reader.read(
        value, field("id", [&](JsonValue id) { object.id = ObjectId{id.asInteger()}; }),
        field("type", [&](JsonValue type) { object.type = type.asTextOrNumber(); }),
        field("position", [&](JsonValue point) { reader.readVec2(point, position, coordinateRange); }),
        field("angle", [&](JsonValue angle) { object.angle = readInRange(angle, angleRange); }),
        field("prefab", [&](JsonValue link) { object.link = readLink(reader, link); }),
        field("properties", [&](JsonValue properties) { reader.readCustom(properties, object.custom); }),
        listField("dismissed",
                  [&](JsonValue codes) { object.dismissed = readNames(codes, limits::dismissals); }),
        [&](JsonValue member) { return isMarkerKey(member) ? ownKeys(member) : std::string_view(); });
    object.bounds = {position, position};
    read.lacksId = !value.member("id");
    return read;
}

} // namespace carom
