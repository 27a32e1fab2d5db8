#pragma once

#include "core/authority/reference_rules.h"

namespace carom::server {

/// A map made ready for players.
struct LiveMap {
    /// Finds enough places that one is free while there are fewer players than this, if the map has room.
    LiveMap(ServerMap map, double playerRadius, std::size_t players);

    /// A point of the ground at the players' height.
    Vec3 raised(Vec2 point) const { return {point.x, rules.map().startPoint.y, point.z}; }

    ReferenceRules rules;
    double radius;
    /// Free places that can be walked to from the start, nearest first. If the start is blocked, the nearest
    /// free place is used instead; with none near, this is empty.
    std::vector<Vec2> joinPlaces;
    /// Of the bytes of the file that the map came from.
    std::uint32_t checksum = 0;
};

} // namespace carom::server
