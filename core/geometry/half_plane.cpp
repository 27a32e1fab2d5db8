#include "core/geometry/half_plane.h"

#include <algorithm>
#include <limits>

namespace carom {

std::optional<Vec2> nearestOnBorder(const HalfPlane& line, std::span<const HalfPlane> planes, Vec2 target,
                                    double tolerance) {
    // The sine of an angle that is only rounding.
    constexpr double parallel = 1e-9;
    const Vec2 foot = line.normal * line.distance;
    const Vec2 along = perpendicular(line.normal);
    double low = -std::numeric_limits<double>::infinity();
    double high = -low;
    for (const HalfPlane& plane : planes) {
        const double slope = dot(along, plane.normal);
        const double lacking = plane.distance - dot(foot, plane.normal);
        if (slope > parallel) {
            low = std::max(low, lacking / slope);
        } else if (slope < -parallel) {
            high = std::min(high, lacking / slope);
        } else if (lacking > tolerance) {
            return std::nullopt;
        }
    }
    if (low > high + tolerance) {
        return std::nullopt;
    }
    return foot + along * std::min(std::max(dot(target, along), low), high);
}

std::optional<Vec2> nearestWithin(std::span<const HalfPlane> planes, Vec2 target, double tolerance) {
    std::optional<Vec2> nearest = target;
    for (std::size_t i = 0; i < planes.size() && nearest; ++i) {
        if (!planes[i].contains(*nearest, tolerance)) {
            nearest = nearestOnBorder(planes[i], planes.first(i), target, tolerance);
        }
    }
    return nearest;
}

} // namespace carom
