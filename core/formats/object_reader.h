#pragma once

#include "core/formats/server_values.h"

namespace carom {

struct ReadObject {
    /// Without a key.
    MapObject object;
    /// The file's bounds disagreed with the shape, and were replaced.
    bool hadStaleBounds = false;
    /// A body may leave its id to be chosen.
    bool lacksId = false;
};

ReadObject readObstacle(JsonValue value, ServerValues& server);
ReadObject readBody(JsonValue value);

} // namespace carom
