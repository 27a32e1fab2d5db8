#pragma once

#include "core/map/map_object.h"
#include "core/map/terrain.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace carom {

/// Everything in a map besides its objects and terrain.
struct MapSettings {
    std::string name;
    /// The author's own string.
    std::string version;
    Vec3 startPoint;
    Vec3 endPoint;
    WorldSettings world;
    /// Metres that an exported box may reach beyond the shape it covers.
    double exportTolerance = 0.1;
    UnknownKeys unknownKeys;

    friend bool operator==(const MapSettings&, const MapSettings&) = default;
};

/// The next identities to hand out. Only undo turns them back.
struct Counters {
    ObjectId nextId{1};
    ObjectKey nextKey{1};

    /// Ids from here on do not move the counter, so that it cannot overflow.
    static constexpr ObjectId idCeiling{std::int64_t{1} << 62U};

    ObjectId takeId() { return std::exchange(nextId, ObjectId{toInteger(nextId) + 1}); }
    ObjectKey takeKey() { return std::exchange(nextKey, ObjectKey{static_cast<std::uint32_t>(nextKey) + 1}); }

    /// Makes sure that `id` is not handed out.
    void pass(ObjectId id) {
        if (id >= nextId && id < idCeiling) {
            nextId = ObjectId{toInteger(id) + 1};
        }
    }

    friend bool operator==(Counters, Counters) = default;
};

/// A map as plain values. A copy shares the objects and terrain, so it is a cheap snapshot.
struct Map {
    MapSettings settings;
    /// Never null.
    std::shared_ptr<const Terrain> terrain = std::make_shared<Terrain>();
    /// In order of key, which for each role is the order in the file.
    std::vector<ObjectPtr> objects;
    Counters counters;

    /// Null when there is no such object.
    ObjectPtr find(ObjectKey key) const;

    /// Encloses the objects, the terrain, the start and the end.
    Aabb extent() const;

    /// False for an obstacle wholly above or below a player at the start point's height.
    bool isAtPlayerHeight(const MapObject& object) const;

    /// The collision layers in use: the two default ones, then the others as they first appear.
    std::vector<std::string> layerNames() const;
};

} // namespace carom
