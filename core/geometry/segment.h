#pragma once

#include "core/geometry/convex.h"

#include <optional>

namespace carom {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Its ends may be one point.
struct LineSegment {
    Vec2 from;
    Vec2 to;
};

/// The part of a segment that lies within `margin` metres of a piece, as shares of its length.
std::optional<Interval> clip(const LineSegment& segment, const Convex& piece, double margin);

} // namespace carom
