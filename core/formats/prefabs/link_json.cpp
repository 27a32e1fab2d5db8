#include "core/formats/prefabs/link_json.h"

#include "core/base/phrases.h"
#include "core/map/prefabs/prefab.h"
#include "core/map/validation.h"

namespace carom {

PrefabLink readLink(const FieldReader& reader, JsonValue value) {
    PrefabLink link;
    Pose& pose = link.pose;
    reader.read(
        value, knownField("id"),
        field("part", [&](JsonValue part) { link.part = ObjectId{part.asInteger()}; }),
        field("instance", [&](JsonValue instance) { link.instance = ObjectId{instance.asInteger()}; }),
        field("angle", [&](JsonValue angle) { pose.angle = readInRange(angle, angleRange); }),
        field("mirrored", [&](JsonValue flag) { pose.mirrored = flag.asFlag(); }),
        field("scale", [&](JsonValue scale) { pose.scale = readInRange(scale, poseScaleRange); }));
    link.prefab = readPrefabId(value);
    return link;
}

void writeLink(JsonWriter& writer, const PrefabLink& link) {
    if (!link) {
        return;
    }
    writer.key("prefab").beginObject();
    writer.key("id").value(link.prefab);
    writer.key("part").value(toInteger(link.part));
    writer.key("instance").value(toInteger(link.instance));
    if (link.pose.angle != 0) {
        writer.key("angle").value(link.pose.angle);
    }
    if (link.pose.mirrored) {
        writer.key("mirrored").flag(true);
    }
    if (link.pose.scale != 1) {
        writer.key("scale").value(link.pose.scale);
    }
    writer.end();
}

std::string readPrefabId(JsonValue owner) {
    std::string id = owner.requiredMember("id").asTextOrNumber();
    if (id.empty()) {
        owner.fail(Message(phrases::missingKey, "id"));
    }
    return id;
}

} // namespace carom
