#include "core/formats/object_writer.h"

#include "core/formats/prefabs/link_json.h"
#include "core/formats/property_writer.h"
#include "core/formats/shape_json.h"

namespace carom {
namespace {

SectionWriter<MapObject> sectionOf(const MapObject& object, Section section) {
    static const MapObject obstacle = blankObject(Role::Obstacle);
    static const MapObject body = blankObject(Role::Body);
    return {objectProperties(), section, object, object.isBody() ? body : obstacle};
}

bool hasTraits(const MapObject& object) {
    return !object.shapes.empty() || !object.custom.empty() || !object.dismissed.empty() ||
           object.path != Path{} || object.controller != Controller{} || object.spawner != Spawner{} ||
           static_cast<bool>(object.link) || sectionOf(object, Section::Own).hasChanges();
}

/// The properties that are written even at their default, so that a body is easy to edit by hand.
bool isBodyBasic(const PropertyInfo& property) {
    return property.key == "velocity" || property.key == "mass" || property.key == "restitution" ||
           property.key == "friction";
}

/// The keys that format 2 added are left out at their default, so that a map of format 1 stays one.
bool isControllerBasic(const PropertyInfo& property) {
    return property.key == "kind" || property.key == "speed" || property.key == "jumpSpeed" ||
           property.key == "acceleration" || property.key == "maxSlope" || property.key == "coyoteTime";
}

void writeShapes(JsonWriter& writer, const MapObject& object) {
    if (object.shapes.empty()) {
        return;
    }
    writer.key("position").value(object.position);
    if (object.shapes.size() == 1 && object.shapes.front().offset == Vec2{}) {
        writeShape(writer.key("shape"), object.shapes.front());
        return;
    }
    writer.key("shapes").beginList();
    for (const ShapePart& part : object.shapes) {
        writeShape(writer, part);
    }
    writer.end();
}

void writeTraits(JsonWriter& writer, const MapObject& object) {
    writeShapes(writer, object);
    sectionOf(object, Section::Own).write(writer, object.isBody() ? isBodyBasic : noProperty);
    if (object.controller != Controller{} || writer.hasUnknownKeysUnder("controller")) {
        writer.key("controller").beginObject();
        sectionOf(object, Section::Controller).write(writer, isControllerBasic);
        writer.end();
    }
    if (object.spawner != Spawner{} || writer.hasUnknownKeysUnder("spawner")) {
        writer.key("spawner").beginObject();
        sectionOf(object, Section::Spawner).write(writer, noProperty);
        writer.end();
    }
    if (object.path != Path{} || writer.hasUnknownKeysUnder("path")) {
        writer.key("path").beginObject();
        writer.key("points").value(object.path.points);
        sectionOf(object, Section::Path).write(writer, everyProperty);
        writer.end();
    }
    writeCustom(writer, object.custom);
    writeDismissed(writer, object.dismissed);
    writeLink(writer, object.link);
}

} // namespace

void writeSpaceBox(JsonWriter& writer, const Aabb& bounds, HeightRange height) {
    writer.beginObject();
    writer.key("min").value(Vec3{bounds.min.x, height.min, bounds.min.z});
    writer.key("max").value(Vec3{bounds.max.x, height.max, bounds.max.z});
    writer.end();
}

void writeServerFields(JsonWriter& writer, ObjectId id, std::string_view type, const Aabb& bounds,
                       HeightRange height) {
    writer.key("id").value(toInteger(id));
    writer.key("type").value(type);
    writeSpaceBox(writer.key("bounds"), bounds, height);
}

void writeObject(JsonWriter& writer, const MapObject& object) {
    writer.beginObject(JsonWriter::Layout::OneLine, &object.unknownKeys);
    if (!object.isObstacle()) {
        writer.key("id").value(toInteger(object.id));
        writer.key("type").value(object.type);
        if (object.isMarker()) {
            writer.key("position").value(object.origin());
            writer.key("angle").value(object.angle);
        }
        writeTraits(writer, object);
    } else {
        writeServerFields(writer, object.id, object.type, object.bounds, object.height);
        if (hasTraits(object) || writer.hasUnknownKeysUnder("carom")) {
            writer.key("carom").beginObject();
            writeTraits(writer, object);
            writer.end();
        }
    }
    writer.end();
}

void writeObjectList(JsonWriter& writer, std::span<const ObjectPtr> objects, Role role) {
    writer.beginList(JsonWriter::Layout::LinePerItem);
    for (const ObjectPtr& object : objects) {
        if (object->role == role) {
            writeObject(writer, *object);
        }
    }
    writer.end();
}

} // namespace carom
