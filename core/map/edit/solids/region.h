#pragma once

#include "core/base/message.h"
#include "core/geometry/convex.h"

#include <optional>
#include <vector>

namespace carom {

/// Metres. Edited numbers are rounded to 1e-6, so edges this near each other are meant to be flush.
inline constexpr double flushReach = 2e-6;

/// Convex pieces that may overlap.
struct SolidPieces {
    /// Their coordinates are the file's own numbers.
    std::vector<Convex> exact;
    /// Their coordinates are sums, which may be off in the last digits.
    std::vector<Convex> computed;
};

/// Parts that do not overlap: boxes if every edge runs along an axis, and otherwise simple polygons.
struct Region {
    std::vector<Aabb> boxes;
    std::vector<std::vector<Vec2>> polygons;
};

/// What the solid covers and the cut does not. A coordinate that comes from a piece is that very double.
/// A circle becomes a polygon inside it, within 1 cm and within 0.5% of its radius.
Result<Region> regionOf(const SolidPieces& solid, std::span<const Convex> cut);

/// What lies within an odd number of the outlines, so that one inside another is a hole. Empty if they pass
/// the limits on pieces, where each side is one, or need more shapes than an object can hold.
std::optional<Region> regionFilling(std::span<const std::vector<Vec2>> outlines);

} // namespace carom
