#include "core/sim/step/drivers/velocity_limits.h"

namespace carom {

void VelocityLimits::add(const Wall& wall) {
    walls_.push_back(wall);
    planes_.push_back(velocitiesClearOf(wall));
}

bool VelocityLimits::isClear(Vec2 velocity) const {
    return std::ranges::all_of(
        planes_, [&](const HalfPlane& plane) { return plane.contains(velocity, tuning::speedSlop); });
}

std::optional<Vec2> VelocityLimits::nearestTo(Vec2 wanted) const {
    const double top = topSpeedFor(wanted);
    const auto nearest = nearestWithin(planes_, wanted, tuning::speedSlop);
    if (!nearest || length(*nearest - frame_) <= top + tuning::speedSlop) {
        return nearest;
    }
    const auto slowest = nearestWithin(planes_, frame_, tuning::speedSlop);
    if (!slowest || length(*slowest - frame_) > top) {
        return std::nullopt;
    }
    // All between the two are clear of the walls. This is where that line reaches the top speed.
    const Vec2 start = *slowest - frame_;
    const Vec2 way = *nearest - *slowest;
    const double along = dot(start, way);
    const double room = std::max(top * top - lengthSquared(start), 0.0);
    return *slowest +
           way * ((std::sqrt(along * along + lengthSquared(way) * room) - along) / lengthSquared(way));
}

std::optional<Vec2> VelocityLimits::nearestAlong(const Wall& surface, Vec2 wanted) const {
    if (isClear(wanted)) {
        return wanted;
    }
    const auto nearest = nearestOnBorder(velocitiesClearOf(surface), planes_, wanted, tuning::speedSlop);
    return nearest && length(*nearest - frame_) <= topSpeedFor(wanted) ? nearest : std::nullopt;
}

} // namespace carom
