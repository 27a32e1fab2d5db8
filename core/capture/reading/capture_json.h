#pragma once

#include "core/capture/capture.h"
#include "core/io/json_value.h"

/// The values on a capture's lines. Each function throws ReadFailure for a wrong one.
namespace carom {

/// The newest that this Carom reads.
inline constexpr std::int64_t captureFormat = 1;

CaptureHeader readCaptureHeader(JsonValue line);

/// One entry of a frame's `objects`. Its values belong to the document.
struct GivenObject {
    JsonValue id;
    std::optional<JsonValue> type = {};
    /// Without its actor. It is empty if the entry has no shape.
    std::optional<Hitbox> hitbox = {};
    bool isStatic = false;
    bool oneWay = false;
    bool sensor = false;
    bool gone = false;
};

/// A polygon's corners go in `points`, in place of what it held.
GivenObject readGivenObject(JsonValue entry, std::vector<Vec2>& points);

/// An id or a type, as text.
std::string readCaptureName(JsonValue value);

/// The two items of a list.
std::array<JsonValue, 2> readPair(JsonValue value);

} // namespace carom
