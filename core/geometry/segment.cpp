#include "core/geometry/segment.h"

namespace carom {
namespace {

std::optional<Interval> clipToDisc(Vec2 start, Vec2 way, double radius) {
    if (way == Vec2{}) {
        return length(start) <= radius ? std::optional(Interval{0, 1}) : std::nullopt;
    }
    const double aside = cross(start, way);
    const double discriminant = lengthSquared(way) * radius * radius - aside * aside;
    if (discriminant < 0) {
        return std::nullopt;
    }
    const double middle = -dot(start, way) / lengthSquared(way);
    const double half = std::sqrt(discriminant) / lengthSquared(way);
    const Interval inside{std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
    return inside.low <= inside.high ? std::optional(inside) : std::nullopt;
}

} // namespace

std::optional<Interval> clip(const LineSegment& segment, const Convex& piece, double margin) {
    const Vec2 way = segment.to - segment.from;
    if (const auto* disc = std::get_if<Disc>(&piece)) {
        return clipToDisc(segment.from - disc->centre, way, disc->radius + margin);
    }
    Interval inside{0, 1};
    const Outline outline(piece);
    for (const Edge& edge : outline.edges()) {
        const double outside = dot(segment.from - edge.start, edge.normal) - margin;
        const double rate = dot(way, edge.normal);
        if (rate > 0) {
            inside.high = std::min(inside.high, -outside / rate);
        } else if (rate < 0) {
            inside.low = std::max(inside.low, -outside / rate);
        } else if (outside > 0) {
            return std::nullopt;
        }
    }
    return inside.low <= inside.high ? std::optional(inside) : std::nullopt;
}

} // namespace carom
