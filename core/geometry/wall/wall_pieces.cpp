#include "core/geometry/wall/wall_pieces.h"

#include "core/geometry/wall/centre_line.h"
#include "core/geometry/wall/fewest_boxes.h"

#include <algorithm>

namespace carom {
namespace {

/// A convex piece of a wall. A run's has the corners start right, end right, end left and start left.
struct WallSlab {
    /// Counter-clockwise. A triangle repeats one.
    std::array<Vec2, 4> corners;
    bool isBox = false;

    void setStart(Vec2 middle, Vec2 toLeft) {
        corners[0] = middle - toLeft;
        corners[3] = middle + toLeft;
    }
    void setEnd(Vec2 middle, Vec2 toLeft) {
        corners[1] = middle - toLeft;
        corners[2] = middle + toLeft;
    }
};

/// Fills the outside of the corner between two runs. It reshapes their slabs where they are long enough for
/// that, and otherwise gives a slab for the corner alone.
std::optional<WallSlab> joinRuns(const WallRun& a, WallSlab& slabOfA, const WallRun& b, WallSlab& slabOfB,
                                 double half) {
    const double sine = cross(a.direction, b.direction);
    const double cosine = dot(a.direction, b.direction);
    const Vec2 leftOfA = perpendicular(a.direction) * half;
    const Vec2 leftOfB = perpendicular(b.direction) * half;
    const bool isMitred = 1 + cosine >= 1 / (2 * mitreLimit * mitreLimit);
    const Vec2 mitre = isMitred ? (leftOfA + leftOfB) / (1 + cosine) : leftOfA;
    const bool isSquare = a.isAlongAxis() && b.isAlongAxis();
    if (isSquare && cosine == 0 && b.size() >= half) {
        slabOfA.setEnd(a.to + a.direction * half, leftOfA);
        return std::nullopt;
    }
    if (isSquare && cosine == 0 && a.size() >= half) {
        slabOfB.setStart(b.from - b.direction * half, leftOfB);
        return std::nullopt;
    }
    // What a cut along the mitre takes from each run must lie in the nearer half of the other.
    if (!isSquare && isMitred &&
        std::min(a.size(), b.size()) > 2 * half * std::abs(sine) / std::min(1.0, 1 + cosine) + wallRounding) {
        slabOfA.setEnd(a.to, mitre);
        slabOfB.setStart(a.to, mitre);
        slabOfA.isBox = slabOfB.isBox = false;
        return std::nullopt;
    }
    // Metres. The sides of a thinner wedge would have no reliable normals.
    constexpr double thinnestWedge = 1e-7;
    if (half * std::abs(sine) < thinnestWedge) {
        return std::nullopt;
    }
    return sine > 0 ? WallSlab{{a.to, a.to - leftOfA, a.to - mitre, a.to - leftOfB}, isSquare}
                    : WallSlab{{a.to, a.to + leftOfB, a.to + mitre, a.to + leftOfA}, isSquare};
}

std::vector<WallSlab> slabsAlong(std::span<const WallRun> runs, bool isLoop, double thickness) {
    std::vector<WallSlab> slabs;
    slabs.reserve(runs.size());
    for (const WallRun& run : runs) {
        const Vec2 left = perpendicular(run.direction) * (thickness / 2);
        slabs.push_back(
            {{run.from - left, run.to - left, run.to + left, run.from + left}, run.isAlongAxis()});
    }
    for (std::size_t i = 0; i + (isLoop ? 0 : 1) < runs.size(); ++i) {
        const std::size_t next = (i + 1) % runs.size();
        if (const auto wedge = joinRuns(runs[i], slabs[i], runs[next], slabs[next], thickness / 2)) {
            slabs.push_back(*wedge);
        }
    }
    return slabs;
}

Aabb wallBoxAt(const Aabb& box, Vec2 origin) {
    return {withoutNoise(origin + box.min), withoutNoise(origin + box.max)};
}

} // namespace

Vec2 withoutNoise(Vec2 point) {
    constexpr double steps = 1e9;
    return {std::round(point.x * steps) / steps + 0.0, std::round(point.z * steps) / steps + 0.0};
}

Aabb boundsOfWall(const WallShape& wall, Vec2 origin) {
    const CentreLine line(wall);
    Aabb bounds = line.runs().empty() ? Aabb{} : Aabb::none();
    for (const WallSlab& slab : slabsAlong(line.runs(), wall.closed, wall.thickness)) {
        for (const Vec2 corner : slab.corners) {
            bounds = bounds.merged(corner);
        }
    }
    return wallBoxAt(bounds, origin);
}

void appendWallPieces(const WallShape& wall, Vec2 origin, std::vector<Convex>& pieces) {
    const CentreLine line(wall);
    if (line.runs().empty()) {
        return;
    }
    std::vector<Aabb> boxes;
    for (const Interval span : line.solidSpans(wall.openings)) {
        for (const WallSlab& slab :
             slabsAlong(line.runsIn(span), wall.closed && wall.openings.empty(), wall.thickness)) {
            if (slab.isBox) {
                boxes.push_back(wallBoxAt(Aabb::between(slab.corners[0], slab.corners[2]), {}));
            } else {
                pieces.emplace_back(Hull(slab.corners, origin));
            }
        }
    }
    for (const Aabb& box : fewestBoxes(std::move(boxes), wallRounding)) {
        pieces.emplace_back(wallBoxAt(box, origin));
    }
}

} // namespace carom
