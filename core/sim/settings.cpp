#include "core/sim/settings.h"

namespace carom {

Vec2 Path::offsetAt(double seconds) const {
    // The corners are the start, the points, and for a loop the start again.
    const std::size_t legs = points.size() + (mode == PathMode::Loop ? 1 : 0);
    const auto corner = [&](std::size_t i) { return i == 0 || i > points.size() ? Vec2{} : points[i - 1]; };
    double total = 0;
    for (std::size_t leg = 0; leg < legs; ++leg) {
        total += length(corner(leg + 1) - corner(leg));
    }
    if (total == 0) {
        return {};
    }

    double along = speed * seconds;
    if (mode == PathMode::Loop) {
        along = std::fmod(along, total);
    } else if (mode == PathMode::PingPong) {
        along = std::fmod(along, 2 * total);
        along = along > total ? 2 * total - along : along;
    }
    for (std::size_t leg = 0; leg < legs; ++leg) {
        const Vec2 side = corner(leg + 1) - corner(leg);
        if (along < length(side)) {
            return corner(leg) + side / length(side) * along;
        }
        along -= length(side);
    }
    return corner(legs);
}

} // namespace carom
