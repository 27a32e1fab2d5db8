#pragma once

#include "core/map/edit/transforms.h"

/// Edits that repeat objects. A count includes the original, and the copies are made by addCopies.
/// Where a spacing is the objects' own size, neighbours share their edges exactly.
namespace carom {

/// Like extentOf, but without the outward rounding of a shape's bounds, which would leave a slit between
/// copies and shift the centre.
Aabb tightExtentOf(const Map& map, std::span<const ObjectKey> keys);

/// `spacing` leads from each copy to the next.
Result<Patch> arrayInRow(const Map& map, std::span<const ObjectKey> keys, std::int64_t count, Vec2 spacing);

/// Columns are `spacing.x` apart, and rows `spacing.z`.
Result<Patch> arrayInGrid(const Map& map, std::span<const ObjectKey> keys, std::int64_t columns,
                          std::int64_t rows, Vec2 spacing);

struct CircularArray {
    std::int64_t count = 1;
    Vec2 centre;
    /// Degrees, counter-clockwise, from the original to the last copy. A whole turn spaces them evenly.
    double arc = 360;
    /// If false, the copies keep the original's angle.
    bool turnsCopies = true;
    /// Moves the original before it is repeated.
    Vec2 shift = {};
};

Result<Patch> arrayInCircle(const Map& map, std::span<const ObjectKey> keys, const CircularArray& circle);

} // namespace carom
