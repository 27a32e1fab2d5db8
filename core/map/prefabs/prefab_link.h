#pragma once

#include "core/base/ids.h"

#include <string>

namespace carom {

/// How an instance differs from its prefab as a whole: it is mirrored left to right, scaled, and then turned.
struct Pose {
    /// Degrees, counter-clockwise.
    double angle = 0;
    bool mirrored = false;
    double scale = 1;

    /// Each of these follows the same change to the instance on the map.
    void turn(double degrees);
    void flipHorizontally();
    void flipVertically();
    void enlarge(double factor);

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// Ties an object to the part of a prefab that it stands for.
struct PrefabLink {
    /// The prefab's id; empty for an object that is no instance. The map may lack the prefab.
    std::string prefab;
    /// The id that the part has within the prefab.
    ObjectId part{1};
    /// The objects of one instance share it, and it comes from the map's ids. With 0, the object stands
    /// alone.
    ObjectId instance{};
    Pose pose;

    explicit operator bool() const { return !prefab.empty(); }

    friend bool operator==(const PrefabLink&, const PrefabLink&) = default;
};

} // namespace carom
