#include "core/map/edit/solids/region.h"

#include "core/base/limits.h"
#include "core/geometry/polygon.h"
#include "core/map/edit/solids/meeting_pairs.h"
#include "core/map/edit/solids/rectangles.h"
#include "core/map/edit/solids/solid_limits.h"

#include <polyclipping/clipper.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>

namespace carom {
namespace {

using CornerList = std::vector<Vec2>;

/// Clipper works in integers, which here are nanometres. The whole map is then below 2^53.
constexpr double clipperStepsPerMetre = 1e9;

/// Turns the coordinates along one axis into integers, and gives back the same doubles.
class ClipperAxis {
public:
    /// Returns the nearest earlier coordinate within `reach`, or else takes this one.
    double weld(double value, double reach) {
        auto nearest = steps_.lower_bound(value);
        if (nearest != steps_.begin() &&
            (nearest == steps_.end() || value - std::prev(nearest)->first < nearest->first - value)) {
            --nearest;
        }
        if (nearest != steps_.end() && std::abs(nearest->first - value) <= reach) {
            return nearest->first;
        }
        steps_[value] = 0;
        return value;
    }

    /// Call it after the last weld. Different doubles get different integers, in the same order.
    void number() {
        base_ = std::floor(steps_.begin()->first);
        ClipperLib::cInt last = -1;
        for (auto& [value, step] : steps_) {
            last = step =
                std::max<ClipperLib::cInt>(last + 1, std::llround((value - base_) * clipperStepsPerMetre));
            values_[step] = value;
        }
    }

    ClipperLib::cInt stepOf(double value) const { return steps_.at(value); }

    double valueOf(ClipperLib::cInt step) const {
        const auto found = values_.find(step);
        return found != values_.end()
                   ? found->second
                   : (base_ * clipperStepsPerMetre + static_cast<double>(step)) / clipperStepsPerMetre;
    }

private:
    std::map<double, ClipperLib::cInt> steps_;
    std::map<ClipperLib::cInt, double> values_;
    double base_ = 0;
};

struct ClipperPlane {
    ClipperAxis x;
    ClipperAxis z;

    void weld(std::span<CornerList> outlines, double reach) {
        for (CornerList& outline : outlines) {
            for (Vec2& corner : outline) {
                corner = {x.weld(corner.x, reach), z.weld(corner.z, reach)};
            }
        }
    }

    ClipperLib::Paths pathsOf(std::span<const CornerList> outlines) const {
        ClipperLib::Paths paths;
        for (const CornerList& outline : outlines) {
            ClipperLib::Path& path = paths.emplace_back();
            for (const Vec2 corner : outline) {
                path.emplace_back(x.stepOf(corner.x), z.stepOf(corner.z));
            }
        }
        return paths;
    }

    CornerList cornersOn(const ClipperLib::Path& path) const {
        CornerList corners;
        for (const ClipperLib::IntPoint& point : path) {
            corners.push_back({x.valueOf(point.X), z.valueOf(point.Y)});
        }
        return corners;
    }
};

/// A multiple of four, so that the polygon reaches as far as the circle along each axis.
std::size_t sidesForDisc(const Disc& disc) {
    const double share = std::min(0.005, 0.01 / disc.radius);
    return 4 * static_cast<std::size_t>(std::ceil(std::numbers::pi / std::acos(1 - share) / 4));
}

std::size_t cornerCountOf(const Convex& piece) {
    const auto* disc = std::get_if<Disc>(&piece);
    return disc ? sidesForDisc(*disc) : Outline(piece).edges().size();
}

/// Counter-clockwise.
void appendOutlines(std::span<const Convex> pieces, std::vector<CornerList>& outlines) {
    for (const Convex& piece : pieces) {
        CornerList& corners = outlines.emplace_back();
        if (const auto* disc = std::get_if<Disc>(&piece)) {
            const std::size_t sides = sidesForDisc(*disc);
            for (std::size_t i = 0; i < sides; ++i) {
                corners.push_back(disc->centre +
                                  directionAt(360 * static_cast<double>(i) / static_cast<double>(sides)) *
                                      disc->radius);
            }
        } else {
            const Outline outline(piece);
            std::ranges::transform(outline.edges(), std::back_inserter(corners), &Edge::start);
        }
    }
}

struct SlantedEdge {
    Vec2 from;
    Vec2 to;
    Vec2 normal;

    bool liesAlong(const SlantedEdge& other) const {
        return std::max(std::abs(dot(from - other.from, other.normal)),
                        std::abs(dot(to - other.from, other.normal))) <= 2 * flushReach;
    }
};

std::vector<SlantedEdge> slantedEdgesOf(std::span<const CornerList> outlines) {
    std::vector<SlantedEdge> edges;
    for (const CornerList& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 to = outline[(i + 1) % outline.size()];
            if (const Vec2 side = to - outline[i]; side.x != 0 && side.z != 0) {
                edges.push_back({outline[i], to, -perpendicular(side) / length(side)});
            }
        }
    }
    return edges;
}

/// Slanted edges are never exactly flush. Where the cut's edge lies along the solid's, this widens the cut a
/// little, or a film too thin to see would still close the opening.
void widenFlushCuts(std::span<const CornerList> solid, std::vector<CornerList>& cut) {
    const std::vector<SlantedEdge> faces = slantedEdgesOf(solid);
    for (const SlantedEdge& edge : slantedEdgesOf(cut)) {
        if (std::ranges::any_of(faces, [&](const SlantedEdge& face) {
                return dot(edge.normal, face.normal) > 0.999 &&
                       (edge.liesAlong(face) || face.liesAlong(edge));
            })) {
            const Vec2 out = edge.normal * (5 * flushReach);
            cut.push_back({edge.from - out, edge.from + out, edge.to + out, edge.to - out});
        }
    }
}

bool runsAlongAxes(const ClipperLib::Path& path) {
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (const ClipperLib::IntPoint& next = path[(i + 1) % path.size()];
            next.X != path[i].X && next.Y != path[i].Y) {
            return false;
        }
    }
    return true;
}

/// An outline or a hole that is left where slanted edges nearly agree.
bool isClippingSliver(const CornerList& corners) {
    double perimeter = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        perimeter += length(corners[(i + 1) % corners.size()] - corners[i]);
    }
    return std::abs(signedArea(corners)) < perimeter * flushReach / 2;
}

/// Outlines come counter-clockwise, and holes clockwise. Empty if Clipper fails.
std::optional<ClipperLib::Paths> clipPaths(ClipperLib::ClipType operation, const ClipperLib::Paths& subject,
                                           const ClipperLib::Paths& clip, int options = 0,
                                           ClipperLib::PolyFillType fill = ClipperLib::pftNonZero) {
    ClipperLib::Clipper clipper(options);
    ClipperLib::Paths result;
    if (!clipper.AddPaths(subject, ClipperLib::ptSubject, true)) {
        return result;
    }
    clipper.AddPaths(clip, ClipperLib::ptClip, true);
    if (!clipper.Execute(operation, result, fill, fill)) {
        return std::nullopt;
    }
    return result;
}

bool enclosesPath(const ClipperLib::Path& outline, const ClipperLib::Path& hole) {
    return std::ranges::none_of(hole, [&](const ClipperLib::IntPoint& point) {
        return ClipperLib::PointInPolygon(point, outline) == 0;
    });
}

/// An upright line through the path, at its median corner if that lies between its ends.
ClipperLib::cInt lineThrough(const ClipperLib::Path& path) {
    std::vector<ClipperLib::cInt> places(path.size());
    std::ranges::transform(path, places.begin(), &ClipperLib::IntPoint::X);
    std::ranges::sort(places);
    const ClipperLib::cInt median = places[places.size() / 2];
    return median > places.front() && median < places.back() ? median : (places.front() + places.back()) / 2;
}

/// A polygon has no holes, never touches itself and has a limit on its points. What breaks these rules is
/// cut in two along an upright line, as often as it takes. False if that gives too many polygons.
bool appendSimplePolygons(ClipperLib::Paths paths, const ClipperPlane& plane, int cutsLeft,
                          std::vector<CornerList>& polygons) {
    std::erase_if(paths,
                  [&](const ClipperLib::Path& path) { return isClippingSliver(plane.cornersOn(path)); });
    ClipperLib::Paths holes;
    std::ranges::copy_if(paths, std::back_inserter(holes), std::not_fn(ClipperLib::Orientation));
    if (paths.size() > 2 * limits::shapesInObject) {
        return false;
    }
    ClipperLib::Paths rest = holes;
    for (const ClipperLib::Path& path : paths) {
        if (!ClipperLib::Orientation(path)) {
            continue;
        }
        CornerList corners = plane.cornersOn(path);
        if (corners.size() <= limits::polygonPoints && isSimplePolygon(corners) &&
            std::ranges::none_of(holes,
                                 [&](const ClipperLib::Path& hole) { return enclosesPath(path, hole); })) {
            polygons.push_back(std::move(corners));
        } else {
            rest.push_back(path);
        }
    }
    if (polygons.size() > limits::shapesInObject || cutsLeft == 0) {
        return false;
    }
    if (rest.empty()) {
        return true;
    }
    std::ranges::sort(holes, {}, lineThrough);
    const ClipperLib::cInt line = lineThrough(holes.empty() ? rest.front() : holes[holes.size() / 2]);
    constexpr ClipperLib::cInt beyond = ClipperLib::cInt{1} << 52U;
    for (const ClipperLib::cInt side : {-beyond, beyond}) {
        const auto half = clipPaths(ClipperLib::ctIntersection, rest,
                                    {{{line, -beyond}, {side, -beyond}, {side, beyond}, {line, beyond}}},
                                    ClipperLib::ioStrictlySimple);
        if (!half || !appendSimplePolygons(*half, plane, cutsLeft - 1, polygons)) {
            return false;
        }
    }
    return true;
}

Result<Region> regionWithin(ClipperLib::Paths paths, const ClipperPlane& plane) {
    std::erase_if(paths, [&](const ClipperLib::Path& path) {
        return !runsAlongAxes(path) && isClippingSliver(plane.cornersOn(path));
    });
    if (std::ranges::all_of(paths, runsAlongAxes)) {
        std::vector<CornerList> outlines;
        for (const ClipperLib::Path& path : paths) {
            outlines.push_back(plane.cornersOn(path));
        }
        if (auto boxes = boxesFilling(outlines, limits::shapesInObject)) {
            return Region{.boxes = std::move(*boxes)};
        }
    } else if (paths.size() <= 2 * limits::shapesInObject) {
        constexpr int mostCuts = 64;
        // Clipper takes quadratic time to part the outlines that touch themselves, so it is asked only now.
        const auto parted = clipPaths(ClipperLib::ctUnion, paths, {}, ClipperLib::ioStrictlySimple);
        if (Region region; parted && appendSimplePolygons(*parted, plane, mostCuts, region.polygons)) {
            return region;
        }
    }
    return failure(phrases::solidsNeedTooManyShapes, limits::shapesInObject);
}

bool isWithinSolidLimits(const SolidPieces& solid, std::span<const Convex> cut) {
    std::vector<Convex> pieces = solid.exact;
    pieces.insert(pieces.end(), solid.computed.begin(), solid.computed.end());
    pieces.insert(pieces.end(), cut.begin(), cut.end());
    std::size_t corners = 0;
    for (const Convex& piece : pieces) {
        corners += cornerCountOf(piece);
    }
    return corners <= limits::solidCorners && meetingPairs(pieces);
}

} // namespace

Result<Region> regionOf(const SolidPieces& solid, std::span<const Convex> cut) {
    if (!isWithinSolidLimits(solid, cut)) {
        return failure(phrases::solidsTooIntricate);
    }
    std::vector<CornerList> solids;
    std::vector<CornerList> cuts;
    appendOutlines(solid.exact, solids);
    appendOutlines(solid.computed, solids);
    appendOutlines(cut, cuts);
    if (solids.empty()) {
        return Region();
    }
    ClipperPlane plane;
    plane.weld(std::span(solids).first(solid.exact.size()), 0);
    plane.weld(std::span(solids).last(solid.computed.size()), 1 / clipperStepsPerMetre);
    plane.weld(cuts, flushReach);
    widenFlushCuts(solids, cuts);
    plane.weld(cuts, 0);
    plane.x.number();
    plane.z.number();

    // Each side is joined first, so that the seams between its pieces leave no corners in the result.
    auto paths = clipPaths(ClipperLib::ctUnion, plane.pathsOf(solids), {});
    if (paths && !cuts.empty()) {
        const auto hole = clipPaths(ClipperLib::ctUnion, plane.pathsOf(cuts), {});
        paths = hole ? clipPaths(ClipperLib::ctDifference, *paths, *hole) : std::nullopt;
    }
    return paths ? regionWithin(std::move(*paths), plane) : failure(phrases::solidsTooIntricate);
}

std::optional<Region> regionFilling(std::span<const CornerList> outlines) {
    std::vector<Convex> sides;
    for (const CornerList& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            sides.emplace_back(Aabb::between(outline[i], outline[(i + 1) % outline.size()]));
        }
    }
    if (sides.empty() || !meetingPairs(sides)) {
        return std::nullopt;
    }
    std::vector<CornerList> welded(outlines.begin(), outlines.end());
    ClipperPlane plane;
    plane.weld(welded, 0);
    plane.x.number();
    plane.z.number();
    const auto paths = clipPaths(ClipperLib::ctUnion, plane.pathsOf(welded), {}, 0, ClipperLib::pftEvenOdd);
    Result<Region> region = paths ? regionWithin(*paths, plane) : failure(phrases::solidsTooIntricate);
    return region ? std::optional(std::move(*region)) : std::nullopt;
}

} // namespace carom
