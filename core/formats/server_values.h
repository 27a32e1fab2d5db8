#pragma once

#include "core/checks/problem.h"
#include "core/formats/field_reader.h"

namespace carom {

/// Reads the values that the server reads too. Where a spelling is plain to us but Go would refuse the
/// file for it, this takes the value and notes the spelling.
class ServerValues {
public:
    /// The plain loader skips `version` and both points, which the full map type declares.
    enum class ReadBy { EveryLoader, FullType };

    explicit ServerValues(ReadBy readBy) : readBy_(readBy) {}

    std::int64_t integer(JsonValue value);
    double coordinate(JsonValue value);
    std::string text(JsonValue value);
    /// Changes the axes that the value has.
    void point(const FieldReader& reader, JsonValue value, Vec3& point);

    /// Appends one `server-syntax` error for all that was read, if Go would refuse any of it.
    void report(std::vector<Problem>& problems) const;

private:
    void noteUnless(bool goAccepts, JsonValue value);

    ReadBy readBy_;
    std::optional<JsonValue> firstRefused_;
    std::size_t refused_ = 0;
};

} // namespace carom
