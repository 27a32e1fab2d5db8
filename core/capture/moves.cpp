#include "core/capture/moves.h"

#include <functional>
#include <limits>
#include <numeric>
#include <utility>

namespace carom {
namespace {

constexpr double noGap = std::numeric_limits<double>::infinity();

/// What both ends of a side moved at least.
double sharedMove(double low, double high) {
    return std::clamp(0.0, std::min(low, high), std::max(low, high));
}

double signedDistanceOfPieces(const Convex& a, Vec2 offset, const Convex& b) {
    const double gap = separation(a, offset, b).gap;
    return gap > 0 ? distance(a, offset, b) : gap;
}

/// Between convex pieces the gap falls and then rises, so a golden-section search finds its least.
NearestMoment nearestMomentOfPieces(const Convex& a, Vec2 from, Vec2 to, const Convex& b) {
    constexpr double golden = 0.6180339887498949;
    constexpr int steps = 44;
    const double noise = length(to - from) * 1e-12;
    const auto at = [&](double share) {
        return NearestMoment{share, signedDistanceOfPieces(a, from + (to - from) * share, b)};
    };
    Interval range{0, 1};
    NearestMoment early = at(1 - golden);
    NearestMoment late = at(golden);
    for (int step = 0; step < steps && from != to; ++step) {
        if (early.gap <= late.gap + noise) {
            range.high = late.share;
            late = std::exchange(early, at(range.high - (range.high - range.low) * golden));
        } else {
            range.low = early.share;
            early = std::exchange(late, at(range.low + (range.high - range.low) * golden));
        }
    }
    const NearestMoment start = at(0);
    const NearestMoment end = at(1);
    if (start.gap <= std::min(early.gap, end.gap) + noise) {
        return start;
    }
    return end.gap < early.gap ? end : early;
}

} // namespace

Vec2 moveBetween(const Hitbox& before, const Hitbox& after) {
    // The mean of the corners stays in place as a polygon turns, where its bounds do not.
    if (!after.points.empty() && before.points.size() == after.points.size()) {
        const Vec2 sum = std::inner_product(after.points.begin(), after.points.end(), before.points.begin(),
                                            Vec2{}, std::plus<>(), std::minus<>());
        return sum / static_cast<double>(after.points.size());
    }
    const Vec2 low = after.bounds.min - before.bounds.min;
    const Vec2 high = after.bounds.max - before.bounds.max;
    return {sharedMove(low.x, high.x), sharedMove(low.z, high.z)};
}

Separation leastSeparation(Pieces a, Vec2 offset, Pieces b) {
    Separation least;
    least.gap = noGap;
    for (const Convex& one : a) {
        for (const Convex& other : b) {
            const Separation found = separation(one, offset, other);
            least = found.gap < least.gap ? found : least;
        }
    }
    return least;
}

double signedDistance(Pieces a, Vec2 offset, Pieces b) {
    double least = noGap;
    for (const Convex& one : a) {
        for (const Convex& other : b) {
            least = std::min(least, signedDistanceOfPieces(one, offset, other));
        }
    }
    return least;
}

double gapAlong(Pieces a, Vec2 offset, Pieces b, Vec2 normal) {
    double least = noGap;
    for (const Convex& one : a) {
        for (const Convex& other : b) {
            least = std::min(least, gapAlong(one, offset, other, normal));
        }
    }
    return least;
}

std::optional<Impact> firstImpact(Pieces a, Vec2 from, Vec2 to, Pieces b, double tolerance) {
    std::optional<Impact> first;
    for (const Convex& one : a) {
        for (const Convex& other : b) {
            const std::optional<Impact> impact = sweep(one, {from, to - from}, other, 1, tolerance);
            first = impact && (!first || impact->time < first->time) ? impact : first;
        }
    }
    return first;
}

NearestMoment nearestMoment(Pieces a, Vec2 from, Vec2 to, Pieces b) {
    NearestMoment nearest{0, noGap};
    for (const Convex& one : a) {
        const Aabb swept = boundsOf(one).movedOver(Aabb::between(from, to));
        for (const Convex& other : b) {
            if (-boxOverlap(swept, boundsOf(other)) < nearest.gap) {
                const NearestMoment moment = nearestMomentOfPieces(one, from, to, other);
                nearest = moment.gap < nearest.gap ? moment : nearest;
            }
        }
    }
    return nearest;
}

} // namespace carom
