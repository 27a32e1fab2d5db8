#pragma once

#include "core/base/random.h"
#include "core/geometry/shape.h"

namespace carom::test {

/// Each axis within plus and minus `reach`.
Vec2 randomPoint(Random& random, double reach);

/// A simple polygon, mostly concave, whose points lie within `reach` of the origin.
Polygon randomPolygon(Random& random, double reach);

Mask randomMask(Random& random, int largestSide, double pixelSize);

/// A circle, a box, a turned box or a triangle, a metre or two across, near the origin.
Convex randomConvex(Random& random);

/// Any kind of shape, about `size` metres across.
Shape randomShape(Random& random, double size);

std::vector<Convex> piecesOfShape(const Shape& shape, Vec2 origin = {});

} // namespace carom::test
