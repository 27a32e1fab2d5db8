#pragma once

#include "core/geometry/box_and_box.h"
#include "core/geometry/polynomial.h"
#include "core/geometry/sweep.h"

/// Short forms of separation and sweep for the commonest pair. They give what a polygon of the box's corners
/// would, but for rounding.
namespace carom {

inline Vec2 nearestIn(const Aabb& box, Vec2 point) {
    return {std::min(std::max(point.x, box.min.x), box.max.x),
            std::min(std::max(point.z, box.min.z), box.max.z)};
}

/// How a circle lies against the line of the box's side that has this normal.
inline Separation discFromSide(const Disc& disc, const Aabb& box, Vec2 normal) {
    const auto [x, z] = disc.centre;
    const Vec2 corner = normal.x + normal.z > 0 ? box.max : box.min;
    const bool isUpright = normal.x != 0;
    const Vec2 point = isUpright ? Vec2{corner.x, z} : Vec2{x, corner.z};
    const double footing =
        isUpright ? std::min(z - box.min.z, box.max.z - z) : std::min(x - box.min.x, box.max.x - x);
    return {dot(disc.centre - point, normal) - disc.radius, normal, point, std::max(footing, 0.0)};
}

inline Separation discFromBox(const Disc& disc, const Aabb& box) {
    const Vec2 above = disc.centre - box.max;
    const Vec2 below = box.min - disc.centre;
    const Vec2 outside{std::max(above.x, below.x), std::max(above.z, below.z)};
    if (std::min(outside.x, outside.z) > 0) {
        return separation(disc, {}, Disc{nearestIn(box, disc.centre), 0});
    }
    return discFromSide(disc, box, normalOfWidestGap(above, below));
}

/// Whether sweepDiscAtBox may be used.
inline bool isClearOf(const Disc& disc, const Aabb& box, double tolerance) {
    return allOf(disc.radius > tolerance,
                 lengthSquared(disc.centre - nearestIn(box, disc.centre)) > disc.radius * disc.radius);
}

/// A sweep in a straight line.
inline std::optional<Impact> sweepDiscAtBox(const Disc& disc, Vec2 velocity, const Aabb& box, double duration,
                                            double tolerance) {
    struct Passage {
        double enter;
        double leave;
    };
    // The centre against the box grown by the radius, at first with sharp corners.
    const double deep = disc.radius - tolerance;
    const auto passage = [&](double Vec2::* axis) {
        const double low = box.min.*axis - disc.centre.*axis - deep;
        const double high = box.max.*axis - disc.centre.*axis + deep;
        const double speed = velocity.*axis;
        if (speed == 0) {
            return low < 0 && high > 0 ? Passage{-never, never} : Passage{never, -never};
        }
        return Passage{std::min(low / speed, high / speed), std::max(low / speed, high / speed)};
    };
    const Passage x = passage(&Vec2::x);
    const Passage z = passage(&Vec2::z);
    const double entry = std::max({x.enter, z.enter, 0.0});
    if (entry >= std::min({x.leave, z.leave, duration})) {
        return std::nullopt;
    }
    const Trajectory path{disc.centre, velocity};
    const Vec2 entered = path.at(entry);
    const Vec2 nearest = nearestIn(box, entered);
    if (allOf(nearest.x != entered.x, nearest.z != entered.z)) {
        const auto time = sweepCircles({disc.centre - nearest, velocity}, disc.radius, duration, tolerance);
        return time ? std::optional(Impact{*time, discFromBox({path.at(*time), disc.radius}, box)})
                    : std::nullopt;
    }
    const Vec2 normal = x.enter > z.enter ? Vec2{-std::copysign(1.0, velocity.x), 0}
                                          : Vec2{0, -std::copysign(1.0, velocity.z)};
    const double time = std::clamp(discFromSide(disc, box, normal).gap / -dot(velocity, normal), 0.0, entry);
    return Impact{time, discFromSide({path.at(time), disc.radius}, box, normal)};
}

} // namespace carom
