#pragma once

#include "carom/values.h"

#include <cmath>

namespace carom {

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}
/// Positive when `b` points counter-clockwise of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.z - a.z * b.x;
}
/// A quarter turn counter-clockwise.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.z, a.x};
}
constexpr double lengthSquared(Vec2 a) {
    return dot(a, a);
}
/// Not std::hypot, whose last bit differs between libraries.
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// `a` turned counter-clockwise by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) {
    return {a.x * turn.x - a.z * turn.z, a.x * turn.z + a.z * turn.x};
}

/// The unit vector at an angle counter-clockwise from +X. It has the same bits on every platform,
/// and is exact at quarter turns.
Vec2 directionAt(double degrees);

} // namespace carom
