#pragma once

#include "core/geometry/segment.h"

namespace carom {

/// The narrow phase's result for pieces A and B. In every function here, A is first moved by `offset`.
struct Separation {
    /// Metres along the normal: positive apart, 0 touching, and minus the depth when they overlap.
    /// Between two polygons' corners it is less than the distance.
    double gap = 0;
    /// A unit vector from B to A.
    Vec2 normal{0, 1};
    /// On B's surface, in the middle of the contact.
    Vec2 point;
    /// Metres that A could slide either way and still meet the same flat face. It is 0 or less at a
    /// corner, and tells a floor from the seam in it.
    double footing = 0;
};

/// Whether shapes that share only an edge or a point overlap.
enum class Touching { IsApart, Overlaps };

constexpr bool isOverlap(double gap, Touching touching) {
    return touching == Touching::Overlaps ? gap <= 0 : gap < 0;
}

/// The footing of a contact with a rounded corner or between two circles.
inline constexpr double noFooting = -1;

inline Separation separation(const Disc& a, Vec2 offset, const Disc& b) {
    const Vec2 between = a.centre + offset - b.centre;
    const double apart = length(between);
    // Circles with one centre part along X, the same way on every run.
    const Vec2 normal = apart > 0 ? between / apart : Vec2{1, 0};
    return {apart - (a.radius + b.radius), normal, b.centre + normal * b.radius, noFooting};
}

Separation separation(const Convex& a, Vec2 offset, const Convex& b);

bool overlaps(const Convex& a, Vec2 offset, const Convex& b, Touching touching = Touching::IsApart);

/// The shortest way between two pieces; 0 when they touch or overlap.
double distance(const Convex& a, Vec2 offset, const Convex& b);

/// The gap along a given unit vector from B to A. Moving A along it by minus this much parts them.
double gapAlong(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal);

/// The part of B's surface that A lies against, given the normal of their contact.
LineSegment contactSegment(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal);

} // namespace carom
