#include "core/formats/server_values.h"

#include "core/base/phrases.h"
#include "core/map/validation.h"

namespace carom {

std::int64_t ServerValues::integer(JsonValue value) {
    noteUnless(value.kind() == JsonKind::Integer, value);
    return value.asInteger();
}

double ServerValues::coordinate(JsonValue value) {
    noteUnless(value.isNumber(), value);
    return readInRange(value, coordinateRange);
}

std::string ServerValues::text(JsonValue value) {
    noteUnless(value.kind() == JsonKind::Text, value);
    return value.asTextOrNumber();
}

void ServerValues::point(const FieldReader& reader, JsonValue value, Vec3& point) {
    reader.read(value, field("x", [&](JsonValue x) { point.x = coordinate(x); }),
                field("y", [&](JsonValue y) { point.y = coordinate(y); }),
                field("z", [&](JsonValue z) { point.z = coordinate(z); }));
}

void ServerValues::report(std::vector<Problem>& problems) const {
    if (!firstRefused_) {
        return;
    }
    const auto [one, several] = readBy_ == ReadBy::FullType
                                    ? std::pair{phrases::fullTypeRefusesValue, phrases::fullTypeRefusesValues}
                                    : std::pair{phrases::serverRefusesValue, phrases::serverRefusesValues};
    problems.push_back({Severity::Error, Message(refused_ == 1 ? one : several, firstRefused_->path(),
                                                 firstRefused_->excerpt(), refused_)});
}

void ServerValues::noteUnless(bool goAccepts, JsonValue value) {
    if (!goAccepts && refused_++ == 0) {
        firstRefused_ = value;
    }
}

} // namespace carom
