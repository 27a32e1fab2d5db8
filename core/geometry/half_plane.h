#pragma once

#include "core/geometry/vec2.h"

#include <optional>
#include <span>

/// Linear programming in the plane, for shifts and velocities alike.
namespace carom {

/// The points p with dot(p, normal) >= distance.
struct HalfPlane {
    /// A unit vector.
    Vec2 normal;
    double distance = 0;

    bool contains(Vec2 point, double tolerance) const { return dot(point, normal) >= distance - tolerance; }
};

/// The point nearest to `target` that lies on the border of `line` and within all the `planes`.
std::optional<Vec2> nearestOnBorder(const HalfPlane& line, std::span<const HalfPlane> planes, Vec2 target,
                                    double tolerance);

/// The point nearest to `target` that lies within all the `planes`; none when they share no point.
std::optional<Vec2> nearestWithin(std::span<const HalfPlane> planes, Vec2 target, double tolerance);

} // namespace carom
