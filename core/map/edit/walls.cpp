#include "core/map/edit/walls.h"

#include "core/base/limits.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

constexpr std::size_t fewestRingPoints = 64;

/// `first` is the direction of the first point, and `turn` is 1 for counter-clockwise or -1.
std::vector<Vec2> ringPoints(double radius, Vec2 first, double turn) {
    // Metres between the middle of a side and the circle.
    constexpr double sagitta = 0.005;
    // A multiple of four is the same on every side.
    const double needed = 4 * std::ceil(std::numbers::pi * std::sqrt(radius / (2 * sagitta)) / 4);
    const double count = std::clamp(needed, double{fewestRingPoints}, double{limits::wallPoints});
    std::vector<Vec2> points(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] =
            roundEdited(rotated(first, directionAt(turn * 360 * static_cast<double>(i) / count)) * radius);
    }
    return points;
}

bool haveSameEnds(const WallRun& a, const WallRun& b) {
    return a.from == b.from && a.to == b.to;
}

/// Where an opening of the run `old` lies after an edit that has made the runs `changed`.
double placeOnChangedRuns(const WallRun& old, double place, std::span<const WallRun> changed, bool isMove) {
    // When a point moves, its runs swing about their other ends.
    for (const WallRun& run : isMove ? changed : std::span<const WallRun>()) {
        if (run.from == old.from || run.to == old.to) {
            const double kept =
                run.from == old.from ? run.start + (place - old.start) : run.end - (old.end - place);
            return std::clamp(kept, run.start + wallRounding,
                              std::max(run.end - wallRounding, run.start + wallRounding));
        }
    }
    return placeNearest(changed, old.pointAt(place));
}

/// The distance along the line to each point, and at last to the end.
std::vector<double> placesOfPoints(const WallShape& wall) {
    std::vector<double> places{0};
    for (std::size_t i = 0; i + (wall.closed ? 0 : 1) < wall.points.size(); ++i) {
        places.push_back(places.back() + length(wall.points[(i + 1) % wall.points.size()] - wall.points[i]));
    }
    return places;
}

bool hasSlantedRun(const CentreLine& line) {
    return std::ranges::any_of(line.runs(), [](const WallRun& run) {
        return std::min(std::abs(run.to.x - run.from.x), std::abs(run.to.z - run.from.z)) > 2 * wallRounding;
    });
}

void stretchCentreLine(WallShape& wall, Vec2 factor, bool keepsAngles) {
    const Aabb outer = boundsOf(wall, {});
    Aabb inner = Aabb::none();
    for (const Vec2 point : wall.points) {
        inner = inner.merged(point);
    }
    const Vec2 size = inner.size();
    Vec2 middle;
    Vec2 scale;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        // The faces go where the bounds do, so that a face that was snapped is flush.
        const double low = outer.min.*axis * factor.*axis + (inner.min.*axis - outer.min.*axis);
        const double high = outer.max.*axis * factor.*axis - (outer.max.*axis - inner.max.*axis);
        middle.*axis = (low + high) / 2;
        scale.*axis = size.*axis > wallRounding
                          ? std::max(high - low, std::min(size.*axis, wall.thickness)) / size.*axis
                          : 1;
    }
    // The thickness takes a different share of each side of the bounds, so two scales would shear the wall.
    if (keepsAngles) {
        scale = Vec2{1, 1} * (size.x > size.z ? scale.x : scale.z);
    }
    for (Vec2& point : wall.points) {
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            if (factor.*axis != 1) {
                point.*axis = roundEdited(middle.*axis +
                                          (point.*axis - inner.min.*axis - size.*axis / 2) * scale.*axis);
            }
        }
    }
}

} // namespace

bool hasWall(const MapObject& object) {
    return std::ranges::any_of(
        object.shapes, [](const ShapePart& part) { return std::holds_alternative<WallShape>(part.shape); });
}

MapObject makeRoom(const Aabb& centreLine, double thickness) {
    const Vec2 middle = roundEdited(centreLine.centre());
    const Vec2 min = roundEdited(centreLine.min - middle);
    const Vec2 max = roundEdited(centreLine.max - middle);
    return makeObstacle("wall", middle,
                        WallShape{{min, {max.x, min.z}, max, {min.x, max.z}}, thickness, true});
}

MapObject makeRing(Vec2 centre, double radius, double thickness) {
    return makeObstacle("wall", centre, WallShape{ringPoints(radius, {1, 0}, 1), thickness, true});
}

std::optional<double> ringRadiusOf(const WallShape& wall) {
    // Metres. Each turn rounds the points again.
    constexpr double drift = 1e-4;
    const std::vector<Vec2>& points = wall.points;
    if (!wall.closed || points.size() < fewestRingPoints || length(points[0]) < drift) {
        return std::nullopt;
    }
    const double radius = length(points[0]);
    const Vec2 step =
        directionAt(std::copysign(360 / static_cast<double>(points.size()), cross(points[0], points[1])));
    Vec2 expected = points[0];
    for (const Vec2 point : points) {
        if (length(point - expected) > drift) {
            return std::nullopt;
        }
        expected = rotated(expected, step);
    }
    // A turned ring must not show a radius of 4.999999.
    const double plain = std::round(radius * 1000) / 1000;
    return std::abs(radius - plain) < 2 * wallRounding && plain > 0 ? plain : roundEdited(radius);
}

void setRingRadius(WallShape& ring, double radius) {
    const double oldSize = placesOfPoints(ring).back();
    const Vec2 first = ring.points[0];
    ring.points = ringPoints(radius, first / length(first), std::copysign(1.0, cross(first, ring.points[1])));
    const double growth = placesOfPoints(ring).back() / oldSize;
    for (WallOpening& opening : ring.openings) {
        opening.at = roundEdited(opening.at * growth);
    }
}

void reshapeWall(WallShape& wall, std::vector<Vec2> points, bool closed) {
    const CentreLine before(wall);
    const bool wasClosed = wall.closed;
    const bool hasSameCount = points.size() == wall.points.size() && closed == wasClosed;
    wall.points = std::move(points);
    wall.closed = closed;
    const CentreLine after(wall);
    if (wall.openings.empty()) {
        return;
    }
    std::vector<WallRun> changed;
    std::ranges::copy_if(after.runs(), std::back_inserter(changed), [&](const WallRun& run) {
        return std::ranges::none_of(before.runs(),
                                    [&](const WallRun& old) { return haveSameEnds(old, run); });
    });
    std::vector<WallOpening> kept;
    for (WallOpening opening : wall.openings) {
        const double place = before.within(opening.at);
        const WallRun& old = before.runAt(place);
        const auto same =
            std::ranges::find_if(after.runs(), [&](const WallRun& run) { return haveSameEnds(old, run); });
        if (same != after.runs().end()) {
            const double moved = (wasClosed ? place : opening.at) + (same->start - old.start);
            opening.at = moved == opening.at ? moved : roundEdited(moved);
        } else if (!changed.empty()) {
            opening.at = roundEdited(placeOnChangedRuns(
                old, place, changed, hasSameCount && after.runs().size() == before.runs().size()));
            if (length(after.pointAt(opening.at) - old.pointAt(place)) > wallRounding) {
                opening.at = placeWithinRun(wall, after, opening);
            }
        } else {
            continue;
        }
        kept.push_back(opening);
    }
    wall.openings = std::move(kept);
}

void stretchWall(WallShape& wall, Vec2 factor) {
    if (factor == Vec2{1, 1}) {
        return;
    }
    if (const std::optional<double> radius = ringRadiusOf(wall)) {
        const double half = wall.thickness / 2;
        const double wanted = (*radius + half) * std::min(factor.x, factor.z) - half;
        // To the millimetre, since the mitres make its bounds a little wider than the circle.
        if (const double next = std::max(std::round(wanted * 1000) / 1000, half); next != *radius) {
            setRingRadius(wall, next);
        }
        return;
    }
    const CentreLine line(wall);
    const std::vector<double> before = placesOfPoints(wall);
    // The factors of an even stretch differ by the rounding of its edges.
    constexpr double rounding = 1e-5;
    stretchCentreLine(wall, factor, std::abs(factor.x - factor.z) < rounding && hasSlantedRun(line));
    const std::vector<double> after = placesOfPoints(wall);
    for (WallOpening& opening : wall.openings) {
        const double place = line.within(opening.at);
        const auto end = static_cast<std::size_t>(
            std::upper_bound(before.begin() + 1, before.end() - 1, place) - before.begin());
        const double size = before[end] - before[end - 1];
        opening.at = roundEdited(
            std::lerp(after[end - 1], after[end], size > 0 ? (place - before[end - 1]) / size : 0));
    }
}

double placeWithinRun(const WallShape& wall, const CentreLine& line, const WallOpening& wanted) {
    const double place = line.within(wanted.at);
    const WallRun& run = line.runAt(place);
    const auto marginAt = [&](bool isFreeEnd) {
        return (wanted.width + (isFreeEnd ? 0 : wall.thickness)) / 2;
    };
    const double low = run.start + marginAt(!wall.closed && run.start == 0);
    const double high = run.end - marginAt(!wall.closed && run.end == line.size());
    return roundEdited(low <= high ? std::clamp(place, low, high) : place);
}

} // namespace carom
