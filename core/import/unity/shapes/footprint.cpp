#include "core/import/unity/shapes/footprint.h"

#include "core/base/limits.h"
#include "core/geometry/polygon.h"

#include <algorithm>

namespace carom::unity {
namespace {

/// Metres.
constexpr double floatNoise = 1e-4;

Vec2 roundFloats(Vec2 point) {
    return {roundFloat(point.x), roundFloat(point.z)};
}

/// Drops each corner that is within `reach` of the line between its neighbours.
std::vector<Vec2> withoutFlatCorners(std::span<const Vec2> hull, double reach) {
    std::vector<Vec2> kept;
    const auto isFlat = [reach](Vec2 before, Vec2 corner, Vec2 after) {
        return length(corner - nearestOnSegment(corner, before, after)) < reach;
    };
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 after = i + 1 < hull.size() ? hull[i + 1] : kept.front();
        if (kept.empty() || !isFlat(kept.back(), hull[i], after)) {
            kept.push_back(hull[i]);
        }
    }
    if (kept.size() > 3 && isFlat(kept.back(), kept[0], kept[1])) {
        kept.erase(kept.begin());
    }
    return kept;
}

bool isRectangular(std::span<const Vec2> hull) {
    return hull.size() == 4 && length(hull[0] + hull[2] - hull[1] - hull[3]) < floatNoise &&
           std::abs(length(hull[2] - hull[0]) - length(hull[3] - hull[1])) < floatNoise;
}

} // namespace

double roundFloat(double metres) {
    return std::round(metres * 1e4) / 1e4 + 0.0;
}

bool isOnTheMap(Vec2 point) {
    // Half the range leaves room for the offsets between shapes.
    return std::abs(point.x) <= limits::coordinate / 2 && std::abs(point.z) <= limits::coordinate / 2;
}

bool isOnTheMap(const Footprint& footprint) {
    const HeightRange height = footprint.height.value_or(HeightRange{});
    return isOnTheMap(Vec2{height.min, height.max}) &&
           std::ranges::all_of(footprint.figures, [](const Figure& figure) {
               const Vec2 size = figure.size;
               return std::ranges::all_of(std::array{Vec2{}, Vec2{size.x, 0}, size, Vec2{0, size.z}},
                                          [&](Vec2 corner) { return isOnTheMap(figure.place(corner)); }) &&
                      std::ranges::all_of(figure.points, [](Vec2 point) { return isOnTheMap(point); });
           });
}

Aabb extentOf(std::span<const Figure> figures) {
    Aabb all = Aabb::none();
    for (const Figure& figure : figures) {
        if (figure.points.empty()) {
            for (const Vec2 corner : {Vec2{}, Vec2{figure.size.x, 0}, figure.size, Vec2{0, figure.size.z}}) {
                all = all.merged(figure.place(corner));
            }
        }
        for (const Vec2 point : figure.points) {
            all = all.merged(point);
        }
    }
    return all;
}

std::vector<Vec2> convexHullOf(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair{point.x, point.z}; });
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 3) {
        return points;
    }
    // Andrew's monotone chain: the lower side, and then the upper.
    std::vector<Vec2> hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t first = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= first + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Figure discFigure(Vec2 centre, double radius) {
    const double size = std::max(roundFloat(radius), leastThickness / 2);
    return {FigureKind::Ellipse,
            Vec2{size, size} * 2,
            {},
            Affine::moving(roundFloats(centre) - Vec2{size, size})};
}

Figure stripFigure(Vec2 from, Vec2 to, double thickness) {
    const Vec2 run = to - from;
    const double reach = length(run);
    const Vec2 half = Vec2{1, 1} * (std::max(thickness, leastThickness) / 2);
    if (reach < leastThickness) {
        return {FigureKind::Rectangle, half * 2, {}, Affine::moving(roundFloats(from - half))};
    }
    const Vec2 along = run / reach;
    const Vec2 aside = perpendicular(along) * half.x;
    if (std::min(std::abs(along.x), std::abs(along.z)) * std::max(reach, thickness) < floatNoise) {
        const Aabb box = Aabb::between(roundFloats(from - aside), roundFloats(to + aside));
        return {FigureKind::Rectangle, box.size(), {}, Affine::moving(box.min)};
    }
    return {FigureKind::Rectangle, {reach, 2 * half.x}, {}, {along, perpendicular(along), from - aside}};
}

Figure hullFigure(std::vector<Vec2> points) {
    std::vector<Vec2> hull = convexHullOf(std::move(points));
    const auto furthestFrom = [&hull](Vec2 from) {
        return std::ranges::max(hull, {}, [from](Vec2 point) { return lengthSquared(point - from); });
    };
    const Vec2 from = furthestFrom(hull.front());
    const Vec2 to = furthestFrom(from);
    if (std::abs(signedArea(hull)) <= length(to - from) * leastThickness / 2) {
        return stripFigure(from, to, 0);
    }
    double reach = floatNoise / 2;
    for (hull = withoutFlatCorners(hull, reach); hull.size() > limits::polygonPoints; reach *= 2) {
        hull = withoutFlatCorners(hull, reach);
    }
    if (isRectangular(hull)) {
        return stripFigure((hull[0] + hull[3]) / 2, (hull[1] + hull[2]) / 2, length(hull[3] - hull[0]));
    }
    return hull.size() < 3 ? stripFigure(from, to, 0) : Figure{FigureKind::Polygon, {}, std::move(hull)};
}

void appendThickLine(std::span<const Vec2> points, bool isClosed, double radius,
                     std::vector<Figure>& figures) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 next = points[(i + 1) % points.size()];
        if ((isClosed || i + 1 < points.size()) && !(length(next - points[i]) < leastThickness)) {
            figures.push_back(stripFigure(points[i], next, 2 * radius));
        }
        if (radius > leastThickness / 2) {
            figures.push_back(discFigure(points[i], radius));
        }
    }
}

Footprint footprintOfPoints(std::span<const Vector3> points) {
    std::vector<Vec2> ground;
    ground.reserve(points.size());
    HeightRange height{limits::coordinate, -limits::coordinate};
    for (const Vector3 point : points) {
        if (!isOnTheMap(point.fromAbove()) || !isOnTheMap(point.fromTheSide())) {
            return {.doubt = ColliderDoubt::OutOfRange};
        }
        ground.push_back(point.fromAbove());
        height = {std::min(height.min, point.y), std::max(height.max, point.y)};
    }
    return {{hullFigure(std::move(ground))}, HeightRange{roundFloat(height.min), roundFloat(height.max)}};
}

} // namespace carom::unity
