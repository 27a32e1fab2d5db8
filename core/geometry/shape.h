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

struct WallOpening {
    /// Metres along the centre line, from its first point to the opening's middle.
    double at = 0;
    /// Metres along the centre line.
    double width = 0;

    friend bool operator==(const WallOpening&, const WallOpening&) = default;
};

/// A thick line with flat ends and mitred corners. It may cross itself, and its openings may overlap.
struct WallShape {
    /// The centre line.
    std::vector<Vec2> points;
    /// Metres.
    double thickness = 0.5;
    bool closed = false;
    std::vector<WallOpening> openings = {};

    friend bool operator==(const WallShape&, const WallShape&) = default;
};

/// A shape as a designer draws it.
using Shape = std::variant<Circle, Box, Polygon, Mask, WallShape>;

/// The corners of a box about its centre, counter-clockwise.
std::array<Vec2, 4> cornersOf(const Box& box);

/// The same form about the same origin, `factor` times the size.
Shape enlarged(Shape shape, double factor);

/// For a mask, the whole image, and for a wall, the whole wall as if it had no openings.
Aabb boundsOf(const Shape& shape, Vec2 origin);

/// Appends convex pieces that together are exactly the shape.
void appendConvexPieces(const Shape& shape, Vec2 origin, std::vector<Convex>& pieces);

} // namespace carom
