#pragma once

#include "core/geometry/separation.h"

/// Short forms of separation for two boxes. They give what polygons of their corners would, but for rounding.
namespace carom {

/// The side of a box that something lies furthest beyond, given its gaps above and below the box on each
/// axis.
inline Vec2 normalOfWidestGap(Vec2 above, Vec2 below) {
    // Ties go to the top, then the left, then the bottom, as in an Outline.
    const double most = std::max({above.x, below.x, above.z, below.z});
    if (above.z == most || (below.z == most && below.x != most)) {
        return {0, above.z == most ? 1.0 : -1.0};
    }
    return {below.x == most ? -1.0 : 1.0, 0};
}

/// How a box lies against the side of another that has this normal.
inline Separation boxFromSide(const Aabb& a, const Aabb& b, Vec2 normal) {
    const auto against = [&](double Vec2::* along, double Vec2::* across) {
        const bool isBeyond = normal.*along > 0;
        const double middle =
            (std::max(a.min.*across, b.min.*across) + std::min(a.max.*across, b.max.*across)) / 2;
        Separation found{
            isBeyond ? a.min.*along - b.max.*along : b.min.*along - a.max.*along,
            normal,
            {},
            std::max(0.0, std::min(a.max.*across - b.min.*across, b.max.*across - a.min.*across))};
        found.point.*along = isBeyond ? b.max.*along : b.min.*along;
        found.point.*across = std::min(std::max(middle, b.min.*across), b.max.*across);
        return found;
    };
    return normal.x != 0 ? against(&Vec2::x, &Vec2::z) : against(&Vec2::z, &Vec2::x);
}

inline Separation boxFromBox(const Aabb& a, const Aabb& b) {
    return boxFromSide(a, b, normalOfWidestGap(a.min - b.max, b.min - a.max));
}

} // namespace carom
