#pragma once

#include "core/geometry/bitmap.h"
#include "core/geometry/convex.h"

#include <memory>
#include <variant>
#include <vector>

namespace carom {

/// Centred on its origin.
struct Circle {
    double radius = 0.5;

    friend bool operator==(const Circle&, const Circle&) = default;
};

/// Centred on its origin.
struct Box {
    Vec2 size{1, 1};
    /// Degrees, counter-clockwise.
    double angle = 0;

    friend bool operator==(const Box&, const Box&) = default;
};

/// Convex or concave, wound either way. It must pass isSimplePolygon.
struct Polygon {
    std::vector<Vec2> points;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// The solid pixels of an image that is centred on its origin.
struct Mask {
    std::shared_ptr<const Bitmap> pixels;
    /// Metres.
    double pixelSize = 1.0 / 32;

    friend bool operator==(const Mask& a, const Mask& b) {
        return a.pixelSize == b.pixelSize && (a.pixels == b.pixels || *a.pixels == *b.pixels);
    }
};

/// A shape as a designer draws it.
using Shape = std::variant<Circle, Box, Polygon, Mask>;

/// The corners of a box about its centre, counter-clockwise.
std::array<Vec2, 4> cornersOf(const Box& box);

/// The same form about the same origin, `factor` times the size.
Shape enlarged(Shape shape, double factor);

/// For a mask, the whole image.
Aabb boundsOf(const Shape& shape, Vec2 origin);

/// Appends convex pieces that together are exactly the shape.
void appendConvexPieces(const Shape& shape, Vec2 origin, std::vector<Convex>& pieces);

} // namespace carom
