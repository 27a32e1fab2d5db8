#pragma once

#include "core/geometry/segment.h"
#include "core/geometry/shape.h"

namespace carom {

/// Metres. In a wall, a smaller difference comes from rounding edited numbers, and is ignored.
inline constexpr double wallRounding = 2.5e-6;

/// A straight part of a centre line.
struct WallRun {
    Vec2 from;
    Vec2 to;
    /// A unit vector.
    Vec2 direction;
    /// Metres along the line, as are all places on a wall.
    double start = 0;
    double end = 0;

    double size() const { return end - start; }
    bool isAlongAxis() const { return direction.x == 0 || direction.z == 0; }
    Vec2 pointAt(double place) const { return from + direction * (place - start); }
    double placeNearest(Vec2 point) const {
        return std::clamp(start + dot(point - from, direction), start, end);
    }
};

/// On the nearest of the runs, of which there must be one.
double placeNearest(std::span<const WallRun> runs, Vec2 point);

/// A gap between two solid parts of a wall. Openings that overlap make one doorway.
struct Doorway {
    /// On a closed wall it may go on past the line's end.
    Interval span;
    /// The flat ends on either side.
    std::array<LineSegment, 2> jambs;

    Aabb bounds() const {
        return Aabb::between(jambs[0].from, jambs[0].to).merged(Aabb::between(jambs[1].from, jambs[1].to));
    }
};

/// A wall's centre line, without its repeated points and those that lie in a straight line.
class CentreLine {
public:
    explicit CentreLine(const WallShape& wall);

    /// Empty if all the points are the same. Then nothing below may be asked.
    std::span<const WallRun> runs() const { return runs_; }
    /// Metres.
    double size() const { return runs_.back().end; }

    /// The same place from 0 to size(). A closed line goes round, and an open one stops at its ends.
    double within(double place) const;
    const WallRun& runAt(double place) const;
    Vec2 pointAt(double place) const { return runAt(place).pointAt(within(place)); }
    double placeNearest(Vec2 point) const { return carom::placeNearest(runs_, point); }
    /// From face to face of a wall of this thickness.
    LineSegment across(double place, double thickness) const;

    /// The runs that lie in a span, cut to it. On a closed line, the span may pass either end once.
    std::vector<WallRun> runsIn(Interval span) const;
    /// What the openings leave, in order. On a closed line the last may go on past the end.
    std::vector<Interval> solidSpans(std::span<const WallOpening> openings) const;

private:
    void addRun(Vec2 from, Vec2 to);

    std::vector<WallRun> runs_;
    bool isClosed_;
};

/// About the wall's origin. An opening at a free end only shortens the wall, and is no doorway.
std::vector<Doorway> doorwaysOf(const WallShape& wall);

} // namespace carom
