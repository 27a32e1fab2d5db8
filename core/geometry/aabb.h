#pragma once

#include "core/base/branchless.h"
#include "core/geometry/vec2.h"

#include <algorithm>
#include <limits>

namespace carom {

/// A box whose sides run along the axes.
struct Aabb {
    Vec2 min;
    Vec2 max;

    /// Holds nothing; merging it with a box gives that box.
    static constexpr Aabb none() {
        constexpr double far = std::numeric_limits<double>::infinity();
        return {{far, far}, {-far, -far}};
    }
    /// From any two opposite corners.
    static constexpr Aabb between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.z, b.z)}, {std::max(a.x, b.x), std::max(a.z, b.z)}};
    }
    static constexpr Aabb around(Vec2 centre, Vec2 halfSize) {
        return {centre - halfSize, centre + halfSize};
    }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) * 0.5; }
    constexpr bool isNone() const { return min.x > max.x || min.z > max.z; }
    constexpr Aabb moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Aabb grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    constexpr Aabb merged(const Aabb& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.z, other.min.z)},
                {std::max(max.x, other.max.x), std::max(max.z, other.max.z)}};
    }
    constexpr Aabb merged(Vec2 point) const { return merged(Aabb{point, point}); }
    /// The room that this box takes when it is moved by any point of `offsets`.
    constexpr Aabb movedOver(const Aabb& offsets) const { return {min + offsets.min, max + offsets.max}; }

    /// True when the boxes overlap or touch.
    constexpr bool meets(const Aabb& other) const {
        return allOf(min.x <= other.max.x, other.min.x <= max.x, min.z <= other.max.z, other.min.z <= max.z);
    }
    /// Edges count as inside.
    constexpr bool contains(Vec2 point) const { return meets({point, point}); }
    constexpr bool contains(const Aabb& other) const { return contains(other.min) && contains(other.max); }

    friend bool operator==(const Aabb&, const Aabb&) = default;
};

} // namespace carom
