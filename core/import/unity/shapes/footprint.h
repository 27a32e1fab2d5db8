#pragma once

#include "core/import/source/figure.h"
#include "core/import/unity/scene/space.h"
#include "core/map/collider_doubts.h"

#include <optional>

namespace carom::unity {

/// A collider in the map's plane and in metres: seen from above if it is 3D, and from the side if it is 2D.
struct Footprint {
    /// Empty if it has no shape, or none that can be read.
    std::vector<Figure> figures = {};
    /// Only in 3D.
    std::optional<HeightRange> height = {};
    std::optional<ColliderDoubt> doubt = {};
    /// The file that the doubt is about, if that is known.
    std::string asset = {};
};

/// Metres: the thickness that is given to what has none, such as an upright quad or an edge.
inline constexpr double leastThickness = 0.001;

/// Rounds to a tenth of a millimetre, which rids Unity's floats of their noise.
double roundFloat(double metres);

bool isOnTheMap(Vec2 point);
bool isOnTheMap(const Footprint& footprint);
Aabb extentOf(std::span<const Figure> figures);

/// Counter-clockwise, without the points that lie on its sides. The points must be finite.
std::vector<Vec2> convexHullOf(std::vector<Vec2> points);

Figure discFigure(Vec2 centre, double radius);
/// The rectangle around a line, whose ends are flat.
Figure stripFigure(Vec2 from, Vec2 to, double thickness);
/// A rectangle if the points' hull is one, and otherwise a polygon. There must be a point.
Figure hullFigure(std::vector<Vec2> points);
/// A line with round ends and corners. A radius of 0 gives it the least thickness.
void appendThickLine(std::span<const Vec2> points, bool isClosed, double radius,
                     std::vector<Figure>& figures);

/// The points' convex outline on the ground, and their heights.
Footprint footprintOfPoints(std::span<const Vector3> points);

} // namespace carom::unity
