#pragma once

#include "carom/level.h"
#include "core/timeline/naming.h"

namespace carom {

/// `names` points into `map`, so it must not be copied or moved.
struct Level::Parts {
    explicit Parts(Map loaded);
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    /// Null for a spawned body, as for an unknown id.
    const MapObject* drawn(ObjectId id) const;

    Map map;
    World world;
    Names names;
    std::vector<std::string> layers;
};

} // namespace carom
