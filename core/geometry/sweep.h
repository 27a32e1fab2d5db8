#pragma once

#include "core/geometry/separation.h"

#include <optional>

namespace carom {

/// A straight line or a parabola, from time 0.
struct Trajectory {
    Vec2 start;
    Vec2 velocity;
    Vec2 acceleration = {};

    constexpr Vec2 at(double time) const { return start + (velocity + acceleration * (time / 2)) * time; }
    constexpr Vec2 velocityAt(double time) const { return velocity + acceleration * time; }
    /// The same curve, with its time 0 moved to `time`.
    constexpr Trajectory from(double time) const { return {at(time), velocityAt(time), acceleration}; }
    /// This curve as seen from another.
    constexpr Trajectory relativeTo(const Trajectory& other) const {
        return {start - other.start, velocity - other.velocity, acceleration - other.acceleration};
    }

    /// Encloses the curve up to `duration`: a parabola stays within the triangle of its end tangents.
    constexpr Aabb bounds(double duration) const {
        return Aabb::between(start, at(duration)).merged(start + velocity * (duration / 2));
    }
};

/// The moment at which moving piece A meets piece B.
struct Impact {
    double time = 0;
    /// How they lie then, in B's frame.
    Separation contact;
};

/// The time of impact of A, moved along `path`, on B, if it is before `duration`. Grazing is no impact: A
/// must go on to sink more than `tolerance` metres deeper than it starts. The time is still that of first
/// touch. Pieces that start in overlap need a tolerance above 0.
std::optional<Impact> sweep(const Convex& a, const Trajectory& path, const Convex& b, double duration,
                            double tolerance = 0);

/// The time of that impact between two circles whose radii add up to `reach`. `path` leads from B's
/// centre to A's.
std::optional<double> sweepCircles(const Trajectory& path, double reach, double duration, double tolerance);

} // namespace carom
