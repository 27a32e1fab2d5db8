#include "core/geometry/cover.h"

#include <algorithm>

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

/// A convex polygon as seen from one side, in a frame where that side is up: X runs along it, and Z out.
class Skyline {
public:
    /// `along` and `out` are unit vectors on the two axes.
    Skyline(std::span<const Edge> edges, Vec2 along, Vec2 out) {
        const auto inFrame = [&](Vec2 vector) { return Vec2{dot(vector, along), dot(vector, out)}; };
        // The edges run counter-clockwise, which is backwards along the top unless the frame is mirrored.
        const bool isMirrored = cross(along, out) < 0;
        slopes_.reserve(edges.size());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            const Vec2 start = inFrame(edges[i].start);
            const Vec2 end = inFrame(edges[i + 1 < edges.size() ? i + 1 : 0].start);
            const Slope slope{isMirrored ? start : end, isMirrored ? end : start, inFrame(edges[i].normal)};
            if (slope.from.x < slope.to.x) {
                slopes_.push_back(slope);
            }
            peak_ = i == 0 || start.z > peak_.z ? start : peak_;
        }
        std::ranges::sort(slopes_, {}, [](const Slope& slope) { return slope.from.x; });
    }

    Vec2 peak() const { return peak_; }

    /// Of the polygon grown by `margin`, which rounds its corners.
    double heightAt(double x, double margin = 0) const {
        const auto slope = std::ranges::partition_point(
            slopes_, [&](const Slope& one) { return one.to.x + one.normal.x * margin < x; });
        const auto onArcAbout = [&](Vec2 corner) {
            return corner.z + std::sqrt(std::max(0.0, margin * margin - (x - corner.x) * (x - corner.x)));
        };
        if (slope == slopes_.end()) {
            return onArcAbout(slopes_.back().to);
        }
        const Vec2 from = slope->from + slope->normal * margin;
        const Vec2 side = slope->to - slope->from;
        return x < from.x ? onArcAbout(slope->from) : from.z + side.z * std::min(1.0, (x - from.x) / side.x);
    }

    double highestBetween(double from, double to) const {
        return from <= peak_.x && peak_.x <= to ? peak_.z : heightAt(std::clamp(peak_.x, from, to));
    }

private:
    struct Slope {
        Vec2 from;
        Vec2 to;
        Vec2 normal;
    };

    std::vector<Slope> slopes_;
    Vec2 peak_;
};

/// A polygon's two sides that face along one axis.
struct OppositeSides {
    OppositeSides(std::span<const Edge> edges, Vec2 along, Vec2 out)
        : high(edges, along, out), low(edges, along, -out) {}

    Skyline high;
    Skyline low;
};

/// Slices from `ends.low` to `ends.high`, each as wide as the tolerance allows. Their X runs that way.
std::vector<Aabb> coverBySlices(const OppositeSides& flanks, const OppositeSides& ends, double tolerance,
                                std::size_t limit) {
    // How far a slice can go before one of its two corners on this flank is a tolerance out.
    const auto furthestOn = [&](const Skyline& flank, double sign, double from) {
        const Vec2 peak = flank.peak();
        const double farCorner =
            ends.high.heightAt(sign * (from < peak.x ? peak.z : flank.heightAt(from)), tolerance);
        const double ceiling = from < peak.x ? flank.heightAt(from, tolerance) : peak.z;
        return ceiling < peak.z ? std::min(farCorner, -ends.low.heightAt(sign * ceiling)) : farCorner;
    };
    const double end = ends.high.peak().z;
    std::vector<Aabb> boxes;
    for (double from = -ends.low.peak().z; from < end && boxes.size() <= limit;) {
        const double furthest = std::min(furthestOn(flanks.high, 1, from), furthestOn(flanks.low, -1, from));
        // A slice as wide as the tolerance always fits, so rounding cannot stall this.
        const double to = std::min(end, std::max(furthest, from + tolerance));
        boxes.push_back(
            {{from, -flanks.low.highestBetween(from, to)}, {to, flanks.high.highestBetween(from, to)}});
        from = to;
    }
    return boxes;
}

/// By columns or by rows, whichever takes fewer.
std::vector<Aabb> coverHull(const Hull& hull, double tolerance, std::size_t limit) {
    const OppositeSides topAndBottom(hull.edges(), {1, 0}, {0, 1});
    const OppositeSides rightAndLeft(hull.edges(), {0, 1}, {1, 0});
    std::vector<Aabb> columns = coverBySlices(topAndBottom, rightAndLeft, tolerance, limit);
    std::vector<Aabb> rows =
        coverBySlices(rightAndLeft, topAndBottom, tolerance, std::min(limit, columns.size()));
    if (rows.size() >= columns.size()) {
        return columns;
    }
    for (Aabb& row : rows) {
        row = {{row.min.z, row.min.x}, {row.max.z, row.max.x}};
    }
    return rows;
}

} // namespace

bool appendCover(const Convex& piece, double tolerance, std::size_t limit, std::vector<Aabb>& boxes) {
    const std::size_t room = limit - std::min(limit, boxes.size());
    std::vector<Aabb> cover;
    const Aabb bounds = boundsOf(piece);
    if (const auto* disc = std::get_if<Disc>(&piece)) {
        cover = coverDisc(*disc, tolerance, room);
    } else if (kindOf(piece) == ConvexKind::Box || std::min(bounds.size().x, bounds.size().z) <= tolerance) {
        cover = {bounds};
    } else {
        cover = coverHull(std::get<Hull>(piece), tolerance, room);
    }
    if (cover.size() > room) {
        return false;
    }
    boxes.insert(boxes.end(), cover.begin(), cover.end());
    return true;
}

} // namespace carom
