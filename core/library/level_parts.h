#pragma once

#include "carom/level.h"
#include "core/sim/snapshot/fingerprint.h"
#include "core/timeline/naming.h"

#include <mutex>

namespace carom {

/// `names` points into `map`, so it must not be copied or moved.
struct Level::Parts {
    /// The prefabs that a game can spawn. Both lists are in the order of the world's prefabs.
    struct Spawnables {
        explicit Spawnables(const MapSettings& settings);

        std::vector<std::string> names;
        std::vector<ObjectPtr> bodies;
    };

    explicit Parts(Map loaded);
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    /// Null for a spawned body, as for an unknown id.
    const MapObject* drawn(ObjectId id) const;
    /// As Names::behind, and for a body that the game made, what it is a copy of.
    const MapObject* behind(Party party) const;

    /// Each gives a place in World::bodies(), or throws std::invalid_argument.
    std::uint32_t definitionOf(std::string_view prefab) const;
    std::uint32_t definitionOf(ObjectId like) const;

    /// Found on first use, since it reads the whole world.
    Fingerprint fingerprint() const;

    std::vector<ObjectPtr> markers;
    /// Without the markers: ObjectKind has no value for one, and a game may switch over all its values.
    Map map;
    Spawnables spawnables;
    World world;
    Names names;
    std::vector<std::string> layers;

private:
    mutable std::once_flag fingerprinted_;
    mutable Fingerprint fingerprint_{};
};

} // namespace carom
