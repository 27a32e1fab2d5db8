#pragma once

#include "core/formats/server_values.h"

namespace carom {

struct ReadObject {
    /// Without a key.
    MapObject object;
    /// The file's bounds disagreed with the shape, and were replaced.
    bool hadStaleBounds = false;
    /// A body or a marker may leave its id to be chosen.
    bool lacksId = false;
};

/// Each value is read over the ones before. There are several only when the file repeats the list.
ReadObject readObstacle(std::span<const JsonValue> values, ServerValues& server);
ReadObject readBody(JsonValue value);
ReadObject readMarker(JsonValue value);

} // namespace carom
