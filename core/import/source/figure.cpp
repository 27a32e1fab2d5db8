#include "core/import/source/figure.h"

#include "core/base/limits.h"
#include "core/geometry/polygon.h"
#include "core/import/source/untangle.h"

#include <numbers>

namespace carom {
namespace {

/// Smaller than the precision to which a map is rounded.
constexpr double negligible = 1e-7;

bool isSquareOn(Vec2 a, Vec2 b) {
    return std::abs(dot(a, b)) <= negligible * length(a) * length(b);
}

/// Whether it keeps circles round.
bool keepsProportions(const Affine& place) {
    return isSquareOn(place.across, place.down) &&
           std::abs(length(place.across) - length(place.down)) <= negligible * length(place.across);
}

void addCircle(Vec2 centre, double radius, TracedShapes& traced) {
    if (roundEdited(radius) >= limits::smallestSize) {
        traced.shapes.push_back({Circle{roundEdited(radius)}, roundEdited(centre)});
    }
}

/// `side` is its first side as a vector, and `depth` the length of the other.
void addBox(Vec2 centre, Vec2 side, double depth, TracedShapes& traced) {
    Box box{roundEdited(Vec2{length(side), depth})};
    // A box looks the same after half a turn.
    box.angle = roundEdited(std::remainder(std::atan2(side.z, side.x) * 180 / std::numbers::pi, 180.0));
    if (std::abs(box.angle) == 90) {
        box = {{box.size.z, box.size.x}};
    }
    if (std::min(box.size.x, box.size.z) >= limits::smallestSize) {
        traced.shapes.push_back({box, roundEdited(centre)});
    }
}

/// False, and nothing is added, unless the outline is simple.
bool addSimplePolygon(std::span<const Vec2> outline, TracedShapes& traced) {
    const Vec2 first = roundEdited(outline.front());
    Polygon polygon;
    for (const Vec2 point : outline) {
        polygon.points.push_back(roundEdited(roundEdited(point) - first));
    }
    polygon.points.erase(std::ranges::unique(polygon.points).begin(), polygon.points.end());
    if (polygon.points.size() > 1 && polygon.points.back() == polygon.points.front()) {
        polygon.points.pop_back();
    }
    if (!isSimplePolygon(polygon.points)) {
        return false;
    }
    traced.shapes.push_back({std::move(polygon), first});
    return true;
}

void addOutline(std::vector<Vec2> outline, const Affine& place, TracedShapes& traced) {
    std::ranges::transform(outline, outline.begin(), place);
    if (outline.size() < 3 || addSimplePolygon(outline, traced)) {
        return;
    }
    const auto pieces = untangle(outline);
    if (!pieces) {
        traced.tooTangled = true;
        return;
    }
    for (const std::array<Vec2, 4>& piece : *pieces) {
        traced.untangled = addSimplePolygon(piece, traced) || traced.untangled;
    }
}

void addRectangle(const Aabb& box, const Affine& place, TracedShapes& traced) {
    if (isSquareOn(place.across, place.down)) {
        addBox(place(box.centre()), place.across * box.size().x, length(place.down) * box.size().z, traced);
    } else {
        addOutline({box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}}, place, traced);
    }
}

/// The box with its corners rounded by `radii`, as a polygon whose corners lie on that outline.
void addRoundedOutline(const Aabb& box, Vec2 radii, const Affine& place, TracedShapes& traced) {
    constexpr double furthestInside = 0.005;
    const double radius = std::max(length(place.across) * radii.x, length(place.down) * radii.z);
    const double step = std::sqrt(8 * furthestInside / radius);
    const int steps = static_cast<int>(std::clamp(std::ceil(std::numbers::pi / 2 / step), 4.0, 32.0));
    const Vec2 reach = box.size() / 2 - radii;
    std::vector<Vec2> outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 corner{quarter % 3 == 0 ? reach.x : -reach.x, quarter < 2 ? reach.z : -reach.z};
        for (int i = 0; i <= steps; ++i) {
            const Vec2 way = directionAt(90.0 * quarter + 90.0 * i / steps);
            outline.push_back(box.centre() + corner + Vec2{way.x * radii.x, way.z * radii.z});
        }
    }
    const std::size_t before = traced.shapes.size();
    addOutline(std::move(outline), place, traced);
    traced.madePolygon = traced.madePolygon || traced.shapes.size() > before;
}

void addEllipse(const Aabb& box, const Affine& place, TracedShapes& traced) {
    const Affine fromUnit = Affine::scaling(box.size() / 2).then(place);
    if (keepsProportions(fromUnit)) {
        addCircle(place(box.centre()), length(fromUnit.across), traced);
    } else {
        addRoundedOutline(box, box.size() / 2, place, traced);
    }
}

void addCapsule(const Aabb& box, const Affine& place, TracedShapes& traced) {
    const double radius = std::min(box.size().x, box.size().z) / 2;
    if (!keepsProportions(place)) {
        addRoundedOutline(box, {radius, radius}, place, traced);
        return;
    }
    const Vec2 centre = place(box.centre());
    const Vec2 toEnd = place.vector(box.size() / 2 - Vec2{radius, radius});
    const double metres = radius * length(place.across);
    addBox(centre, toEnd * 2, 2 * metres, traced);
    addCircle(centre - toEnd, metres, traced);
    if (toEnd != Vec2{}) {
        addCircle(centre + toEnd, metres, traced);
    }
}

void addPolyline(std::span<const Vec2> points, const Affine& place, TracedShapes& traced) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        addBox(place((points[i - 1] + points[i]) / 2), place.vector(points[i] - points[i - 1]),
               polylineThickness, traced);
    }
    traced.madeWall = !traced.shapes.empty();
}

} // namespace

std::optional<Aabb> plainBoxOf(std::span<const Figure> figures, const Affine& place) {
    if (figures.size() != 1 || figures.front().kind != FigureKind::Rectangle) {
        return std::nullopt;
    }
    const Affine whole = figures.front().place.then(place);
    const bool liesAlongAxes =
        (whole.across.z == 0 && whole.down.x == 0) || (whole.across.x == 0 && whole.down.z == 0);
    const Aabb box = Aabb::between(roundEdited(whole.origin), roundEdited(whole(figures.front().size)));
    const bool hasArea = std::min(box.size().x, box.size().z) >= limits::smallestSize;
    return liesAlongAxes && hasArea ? std::optional(box) : std::nullopt;
}

Aabb boundsOfFigures(std::span<const Figure> figures, const Affine& place) {
    Aabb all = Aabb::none();
    for (const Figure& figure : figures) {
        const std::array corners{Vec2{}, Vec2{figure.size.x, 0}, figure.size, Vec2{0, figure.size.z}};
        for (const Vec2 point : figure.points.empty() ? std::span<const Vec2>(corners) : figure.points) {
            all = all.merged(place(figure.place(point)));
        }
    }
    return all;
}

Vec2 middleOf(std::span<const Figure> figures) {
    Aabb all = Aabb::none();
    for (const Figure& figure : figures) {
        if (figure.points.empty()) {
            all = all.merged(figure.place({})).merged(figure.place(figure.size));
        }
        for (const Vec2 point : figure.points) {
            all = all.merged(figure.place(point));
        }
    }
    return all.centre();
}

void traceFigure(const Figure& figure, const Affine& toMetres, TracedShapes& traced) {
    if (figure.points.size() > limits::polygonPoints) {
        traced.tooLong = true;
        return;
    }
    const Affine place = figure.place.then(toMetres);
    const Aabb box = Aabb::between({}, figure.size);
    switch (figure.kind) {
    case FigureKind::Rectangle:
        addRectangle(box, place, traced);
        break;
    case FigureKind::Ellipse:
        addEllipse(box, place, traced);
        break;
    case FigureKind::Capsule:
        addCapsule(box, place, traced);
        break;
    case FigureKind::Polygon:
        addOutline(figure.points, place, traced);
        break;
    case FigureKind::Polyline:
        addPolyline(figure.points, place, traced);
        break;
    }
}

} // namespace carom
