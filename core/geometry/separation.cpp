#include "core/geometry/separation.h"

#include "core/geometry/disc_and_box.h"
#include "core/geometry/faces.h"
#include "core/geometry/polygon.h"

namespace carom {
namespace {

constexpr double noGapYet = -std::numeric_limits<double>::infinity();

/// How far the face or corner at `tip` runs either way across `direction`, measured from `tip`.
Interval widthOfTip(const Outline& polygon, Vec2 tip, Vec2 direction, Vec2 across) {
    constexpr double flatness = 1e-9;
    Interval width;
    for (const Edge& edge : polygon.edges()) {
        if (dot(tip - edge.start, direction) <= flatness) {
            const double along = dot(edge.start - tip, across);
            width = {std::min(width.low, along), std::max(width.high, along)};
        }
    }
    return width;
}

Separation discFromPolygon(const Disc& disc, Vec2 offset, const Convex& piece) {
    const Outline polygon(piece);
    const Vec2 centre = disc.centre + offset;
    std::size_t nearest = 0;
    double height = noGapYet;
    for (std::size_t i = 0; i < polygon.edges().size(); ++i) {
        const Edge& edge = polygon.edges()[i];
        if (const double above = dot(centre - edge.start, edge.normal); above > height) {
            height = above;
            nearest = i;
        }
    }
    Separation fromEdge = separationFromEdge(centre, disc.radius, polygon, nearest);
    if (height <= 0 || fromEdge.footing >= 0) {
        fromEdge.footing = std::max(fromEdge.footing, 0.0);
        return fromEdge;
    }
    const Edge& edge = polygon.edges()[nearest];
    const bool beforeStart = dot(centre - edge.start, perpendicular(edge.normal)) < 0;
    return separation(disc, offset, Disc{beforeStart ? edge.start : polygon.endOf(nearest), 0});
}

/// Of the corners of one polygon to the sides of another. The nearest way between two polygons ends on a
/// side of one, and at the corner of the other that reaches furthest towards that side.
double nearestCornerTo(const Outline& sides, const Outline& corners, Vec2 offset) {
    double nearest = std::numeric_limits<double>::infinity();
    const auto measure = [&](std::size_t side, Vec2 corner) {
        const Vec2 point = corner + offset;
        nearest = std::min(
            nearest, length(point - nearestOnSegment(point, sides.edges()[side].start, sides.endOf(side))));
    };
    if (!Calipers::repay(sides, corners)) {
        for (std::size_t side = 0; side < sides.edges().size(); ++side) {
            for (const Edge& corner : corners.edges()) {
                measure(side, corner.start);
            }
        }
        return nearest;
    }
    Calipers calipers(corners, -sides.edges().front().normal);
    for (std::size_t side = 0; side < sides.edges().size(); ++side) {
        measure(side, calipers.furthest(-sides.edges()[side].normal));
    }
    return nearest;
}

Vec2 furthestPoint(const Convex& piece, Vec2 direction) {
    const auto* disc = std::get_if<Disc>(&piece);
    return disc ? disc->centre + direction * disc->radius : Outline(piece).furthest(direction);
}

} // namespace

Separation separationAlong(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal) {
    if (kindOf(a) == ConvexKind::Box && kindOf(b) == ConvexKind::Box) {
        return boxFromSide(std::get<Aabb>(a).moved(offset), std::get<Aabb>(b), normal);
    }
    const Outline outlineA(a);
    const Outline outlineB(b);
    const Vec2 across = perpendicular(normal);
    const Vec2 tipA = outlineA.furthest(-normal);
    const Vec2 tipB = outlineB.furthest(normal);
    const Vec2 between = tipA + offset - tipB;

    const Interval ownA = widthOfTip(outlineA, tipA, -normal, across);
    const Interval faceA{ownA.low + dot(between, across), ownA.high + dot(between, across)};
    const Interval faceB = widthOfTip(outlineB, tipB, normal, across);
    const double middle = (std::max(faceA.low, faceB.low) + std::min(faceA.high, faceB.high)) / 2;
    return {dot(between, normal), normal, tipB + across * std::clamp(middle, faceB.low, faceB.high),
            std::max(0.0, std::min(faceA.high - faceB.low, faceB.high - faceA.low))};
}

Separation separationFromEdge(Vec2 centre, double radius, const Outline& polygon, std::size_t edge) {
    const auto& [start, normal] = polygon.edges()[edge];
    const Vec2 along = perpendicular(normal);
    const double fromStart = dot(centre - start, along);
    return {dot(centre - start, normal) - radius, normal, start + along * fromStart,
            std::min(fromStart, dot(polygon.endOf(edge) - centre, along))};
}

Separation separation(const Convex& a, Vec2 offset, const Convex& b) {
    if (kindOf(a) == ConvexKind::Box && kindOf(b) == ConvexKind::Box) {
        return boxFromBox(std::get<Aabb>(a).moved(offset), std::get<Aabb>(b));
    }
    const auto* discA = std::get_if<Disc>(&a);
    const auto* discB = std::get_if<Disc>(&b);
    if (const auto* box = std::get_if<Aabb>(&b); discA != nullptr && box != nullptr) {
        return discFromBox({discA->centre + offset, discA->radius}, *box);
    }
    if (discA) {
        return discB ? separation(*discA, offset, *discB) : discFromPolygon(*discA, offset, b);
    }
    if (discB) {
        return swapped(discFromPolygon(*discB, -offset, a), offset);
    }
    double widest = noGapYet;
    Vec2 best;
    forSeparatingAxes(a, offset, b, [&](Vec2 normal, double gap) {
        if (gap > widest) {
            widest = gap;
            best = normal;
        }
    });
    return separationAlong(a, offset, b, best);
}

bool overlaps(const Convex& a, Vec2 offset, const Convex& b, Touching touching) {
    return isOverlap(separation(a, offset, b).gap, touching);
}

double distance(const Convex& a, Vec2 offset, const Convex& b) {
    const double gap = separation(a, offset, b).gap;
    if (gap < 0 || kindOf(a) == ConvexKind::Circle || kindOf(b) == ConvexKind::Circle) {
        return std::max(gap, 0.0);
    }
    const Outline outlineA(a);
    const Outline outlineB(b);
    return std::min(nearestCornerTo(outlineB, outlineA, offset),
                    nearestCornerTo(outlineA, outlineB, -offset));
}

double gapAlong(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal) {
    return dot(furthestPoint(a, -normal) + offset - furthestPoint(b, normal), normal);
}

LineSegment contactSegment(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal) {
    const Vec2 across = perpendicular(normal);
    const Vec2 tipA = furthestPoint(a, -normal);
    const Vec2 tipB = furthestPoint(b, normal);
    const auto widthOf = [&](const Convex& piece, Vec2 tip, Vec2 direction) {
        return kindOf(piece) == ConvexKind::Circle ? Interval{}
                                                   : widthOfTip(Outline(piece), tip, direction, across);
    };
    const Interval faceA = widthOf(a, tipA, -normal);
    const Interval faceB = widthOf(b, tipB, normal);
    const auto onB = [&](double alongA) {
        return tipB + across * std::clamp(alongA + dot(tipA + offset - tipB, across), faceB.low, faceB.high);
    };
    return {onB(faceA.low), onB(faceA.high)};
}

} // namespace carom
