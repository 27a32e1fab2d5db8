#pragma once

#include "core/map/map_object.h"

namespace carom {

/// The type by which rules know the terrain.
inline constexpr std::string_view terrainType = "terrain";

/// When an object of type A touches one of type B.
struct Rule {
    std::string a;
    std::string b;
    Effects effects = {};
    /// A touch is not enough: B must be a moving platform that crushes A.
    bool crushed = false;
    UnknownKeys unknownKeys = {};

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// What a map needs to be played, besides its spawners.
struct GameSettings {
    /// The play area's lower left corner and size. Without a size it is a margin around the map.
    Vec2 areaCorner;
    Vec2 areaSize;
    /// Nothing is born while this many bodies are alive.
    int bodyLimit = 20'000;
    std::vector<Rule> rules;

    bool hasArea() const { return areaSize.x > 0 && areaSize.z > 0; }
    Aabb area() const { return {areaCorner, areaCorner + areaSize}; }

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

/// The form in which rules compare types: letter case and outer spaces do not count.
std::string plainType(std::string_view type);

} // namespace carom
