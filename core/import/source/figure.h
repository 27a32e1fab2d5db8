#pragma once

#include "core/map/map_object.h"

#include <span>

/// Shapes as level editors draw them, and what they become in a map.
namespace carom {

/// Scales, mirrors, turns and moves.
struct Affine {
    /// Where the two unit vectors and the origin go.
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 origin = {};

    static Affine moving(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    static Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.z}}; }
    /// From the first axis towards the second, which is clockwise where that runs down.
    static Affine turning(double degrees) {
        return {directionAt(degrees), perpendicular(directionAt(degrees))};
    }

    Vec2 vector(Vec2 local) const { return across * local.x + down * local.z; }
    Vec2 operator()(Vec2 local) const { return origin + vector(local); }
    Affine then(const Affine& outer) const {
        return {outer.vector(across), outer.vector(down), outer(origin)};
    }
};

enum class FigureKind { Rectangle, Ellipse, Capsule, Polygon, Polyline };

/// In a source's pixels, whose second axis runs down the screen.
struct Figure {
    FigureKind kind = FigureKind::Rectangle;
    /// A rectangle, ellipse or capsule reaches from 0, 0 to here.
    Vec2 size = {};
    std::vector<Vec2> points = {};
    Affine place = {};
};

/// Shared, since every use of a tile has the same ones.
using Figures = std::shared_ptr<const std::vector<Figure>>;

inline Figures figuresOf(const Figure& only) {
    return std::make_shared<const std::vector<Figure>>(1, only);
}

/// Metres.
inline constexpr double polylineThickness = 0.1;

struct TracedShapes {
    /// Their offsets are in map coordinates. A figure with no area gives no shape.
    std::vector<ShapePart> shapes;
    bool madePolygon = false;
    bool madeWall = false;
    bool untangled = false;
    bool tooTangled = false;
    bool tooLong = false;
};

/// The figures' box, if they are one rectangle that ends up along the axes.
std::optional<Aabb> plainBoxOf(std::span<const Figure> figures, const Affine& place);

/// The box around them, once they are placed.
Aabb boundsOfFigures(std::span<const Figure> figures, const Affine& place);

/// The middle of the box around them.
Vec2 middleOf(std::span<const Figure> figures);

/// `toMetres` takes the figure from where its own `place` puts it to the map.
void traceFigure(const Figure& figure, const Affine& toMetres, TracedShapes& traced);

} // namespace carom
