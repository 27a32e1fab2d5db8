#pragma once

#include "core/base/scratch.h"
#include "core/geometry/half_plane.h"
#include "core/sim/step/mover.h"

namespace carom {

/// The velocities that do not run into a wall.
inline HalfPlane velocitiesClearOf(const Wall& wall) {
    return {wall.normal, dot(wall.velocity, wall.normal)};
}

/// The wall, slowed along its normal to at most `speed` (m/s).
inline Wall slowedTo(const Wall& wall, double speed) {
    return {wall.normal,
            wall.velocity - wall.normal * std::max(dot(wall.velocity, wall.normal) - speed, 0.0)};
}

/// The velocities that are open to a mover: clear of some walls, and within a speed limit.
class VelocityLimits {
public:
    /// No mover is sped up past `topSpeed` (m/s), as seen from something that moves at `frame`.
    VelocityLimits(Vec2 frame, double topSpeed) : frame_(frame), topSpeed_(topSpeed) {}

    void add(const Wall& wall);
    void raiseTopSpeed(double speed) { topSpeed_ = std::max(topSpeed_, speed); }
    std::span<const Wall> walls() const { return walls_; }

    bool isClear(Vec2 velocity) const;
    /// The open velocity nearest to `wanted`, if there is any.
    std::optional<Vec2> nearestTo(Vec2 wanted) const;
    /// The same among those that keep to a surface.
    std::optional<Vec2> nearestAlong(const Wall& surface, Vec2 wanted) const;

private:
    double topSpeedFor(Vec2 wanted) const { return std::max(topSpeed_, length(wanted - frame_)); }

    Vec2 frame_;
    double topSpeed_;
    Scratch<Wall> walls_;
    /// One for each wall.
    Scratch<HalfPlane> planes_;
};

} // namespace carom
