#pragma once

#include "core/geometry/aabb.h"

namespace carom {

/// A box in floats, which take half the memory and twice the lanes.
struct FloatAabb {
    float minX;
    float minZ;
    float maxX;
    float maxZ;

    /// Rounding keeps order, so boxes that meet still do; a few that do not now meet too.
    static FloatAabb of(const Aabb& box) {
        return {static_cast<float>(box.min.x), static_cast<float>(box.min.z), static_cast<float>(box.max.x),
                static_cast<float>(box.max.z)};
    }
    /// One that holds all of the box.
    static FloatAabb around(const Aabb& box) {
        constexpr float step = std::numeric_limits<float>::epsilon();
        const FloatAabb near = of(box);
        return {near.minX + std::abs(near.minX) * -step, near.minZ + std::abs(near.minZ) * -step,
                near.maxX + std::abs(near.maxX) * step, near.maxZ + std::abs(near.maxZ) * step};
    }

    Aabb exact() const { return {{minX, minZ}, {maxX, maxZ}}; }
    FloatAabb merged(const FloatAabb& other) const {
        return {std::min(minX, other.minX), std::min(minZ, other.minZ), std::max(maxX, other.maxX),
                std::max(maxZ, other.maxZ)};
    }
    bool meets(const FloatAabb& other) const {
        return allOf(minX <= other.maxX, other.minX <= maxX, minZ <= other.maxZ, other.minZ <= maxZ);
    }
};

} // namespace carom
