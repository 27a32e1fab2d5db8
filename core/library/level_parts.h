#pragma once

#include "carom/level.h"
#include "core/timeline/naming.h"

namespace carom {

/// The names point into the map, so it stays where it is made.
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
