#include "core/formats/former_ids_json.h"

#include "core/base/limits.h"
#include "core/map/validation.h"

namespace carom {

std::vector<FormerId> readFormerIds(const FieldReader& reader, JsonValue list) {
    std::vector<FormerId> formerIds;
    for (const JsonValue value : list.asList(limits::objects)) {
        FormerId& former = formerIds.emplace_back();
        reader.read(value, knownField("was"), knownField("now"),
                    field("position",
                          [&](JsonValue point) { reader.readVec2(point, former.position, coordinateRange); }),
                    field("keptAt", [&](JsonValue point) {
                        reader.readVec2(point, former.keptAt.emplace(), coordinateRange);
                    }));
        former.was = ObjectId{value.requiredMember("was").asInteger()};
        former.now = ObjectId{value.requiredMember("now").asInteger()};
    }
    return formerIds;
}

void writeFormerIds(JsonWriter& writer, std::span<const FormerId> formerIds) {
    if (formerIds.empty()) {
        return;
    }
    writer.key("formerIds").beginList(JsonWriter::Layout::LinePerItem);
    for (const FormerId& former : formerIds) {
        writer.beginObject();
        writer.key("was").value(toInteger(former.was));
        writer.key("position").value(former.position);
        writer.key("now").value(toInteger(former.now));
        if (former.keptAt) {
            writer.key("keptAt").value(*former.keptAt);
        }
        writer.end();
    }
    writer.end();
}

} // namespace carom
