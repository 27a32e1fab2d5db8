#pragma once

#include "core/geometry/vec2.h"

#include <span>
#include <vector>

namespace carom {

/// Positive when the points run counter-clockwise.
double signedArea(std::span<const Vec2> points);

/// True when two segments share any point.
bool segmentsMeet(Vec2 a1, Vec2 a2, Vec2 b1, Vec2 b2);

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to);

/// True when the outline has an area and never crosses or touches itself. A point that repeats
/// the one before it is ignored.
bool isSimplePolygon(std::span<const Vec2> points);

/// Cuts a simple polygon, between its own corners, into few convex ones that run counter-clockwise.
std::vector<std::vector<Vec2>> splitIntoConvex(std::span<const Vec2> points);

} // namespace carom
