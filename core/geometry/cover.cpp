#include "core/geometry/cover.h"

#include "core/geometry/polynomial.h"

namespace carom {
namespace {

/// Boxes about the centre, from wide and low to narrow and tall. Each has its corners a tolerance
/// outside the circle, and its sides cross those of the one before on the circle.
std::vector<Aabb> coverDisc(const Disc& disc, double tolerance, std::size_t limit) {
    const auto otherAxis = [](double radius, double along) {
        return std::sqrt((radius - along) * (radius + along));
    };
    std::vector<Aabb> boxes;
    for (double halfHeight = 0; halfHeight < disc.radius && boxes.size() <= limit;) {
        const double halfWidth = otherAxis(disc.radius, halfHeight);
        halfHeight = std::min(disc.radius, otherAxis(disc.radius + tolerance, halfWidth));
        boxes.push_back(Aabb::around(disc.centre, {halfWidth, halfHeight}));
    }
    return boxes;
}

using Coordinate = double Vec2::*;

/// Encloses the part of a polygon between two lines across an axis.
Aabb sliceOf(const Outline& polygon, Coordinate axis, double from, double to) {
    Aabb slice = Aabb::none();
    for (std::size_t i = 0; i < polygon.edges().size(); ++i) {
        const Vec2 start = polygon.edges()[i].start;
        const Vec2 end = polygon.endOf(i);
        if (start.*axis >= from && start.*axis <= to) {
            slice = slice.merged(start);
        }
        for (const double line : {from, to}) {
            if ((start.*axis < line) != (end.*axis < line)) {
                Vec2 crossing = start + (end - start) * ((line - start.*axis) / (end.*axis - start.*axis));
                crossing.*axis = line;
                slice = slice.merged(crossing);
            }
        }
    }
    return slice;
}

/// Slices across an axis, each as wide as the tolerance allows.
std::vector<Aabb> coverBySlices(const Convex& piece, Coordinate axis, double tolerance, std::size_t limit) {
    const Outline polygon(piece);
    // The distance to a convex shape is greatest at a corner of the box.
    const auto reachesTooFar = [&](const Aabb& box) {
        return std::ranges::any_of(
            std::array{box.min, box.max, Vec2{box.min.x, box.max.z}, Vec2{box.max.x, box.min.z}},
            [&](Vec2 corner) { return distance(Disc{}, corner, piece) > tolerance; });
    };
    const Aabb bounds = boundsOf(piece);
    const double end = bounds.max.*axis;
    std::vector<Aabb> boxes;
    for (double from = bounds.min.*axis; from < end && boxes.size() <= limit;) {
        const auto tooWide = [&](double to) { return reachesTooFar(sliceOf(polygon, axis, from, to)); };
        const double to = tooWide(end) ? bisect(from, end, tooWide) : end;
        boxes.push_back(sliceOf(polygon, axis, from, to));
        from = to;
    }
    return boxes;
}

} // namespace

double leastCoverSize(const Convex& piece, double tolerance, std::size_t limit) {
    if (const auto* disc = std::get_if<Disc>(&piece)) {
        return static_cast<double>(coverDisc(*disc, tolerance, limit).size());
    }
    // A slice spans only so much of a slanted edge before its corner is too far out. Slices across one
    // axis serve the two sides of the polygon at once, and neighbouring edges may share a slice.
    std::array<double, 2> alongX{};
    std::array<double, 2> alongZ{};
    const Outline polygon(piece);
    for (std::size_t i = 0; i < polygon.edges().size(); ++i) {
        const Vec2 side = polygon.endOf(i) - polygon.edges()[i].start;
        const double slices = side == Vec2{} ? 0 : std::abs(side.x * side.z) / (length(side) * tolerance);
        alongX.at(side.x > 0 ? 1 : 0) += std::max(0.0, slices - 2);
        alongZ.at(side.z > 0 ? 1 : 0) += std::max(0.0, slices - 2);
    }
    return std::max(1.0, std::min(std::ranges::max(alongX), std::ranges::max(alongZ)));
}

bool appendCover(const Convex& piece, double tolerance, std::size_t limit, std::vector<Aabb>& boxes) {
    const std::size_t room = limit - std::min(limit, boxes.size());
    std::vector<Aabb> cover;
    if (const auto* box = std::get_if<Aabb>(&piece)) {
        cover = {*box};
    } else if (const auto* disc = std::get_if<Disc>(&piece)) {
        cover = coverDisc(*disc, tolerance, room);
    } else {
        cover = coverBySlices(piece, &Vec2::x, tolerance, room);
        if (auto rows = coverBySlices(piece, &Vec2::z, tolerance, std::min(room, cover.size()));
            rows.size() < cover.size()) {
            cover = std::move(rows);
        }
    }
    if (cover.size() > room) {
        return false;
    }
    boxes.insert(boxes.end(), cover.begin(), cover.end());
    return true;
}

} // namespace carom
