#pragma once

#include "core/sim/step/step.h"

#include <optional>

/// Tests between the pieces of a pair. They find and trace, and move nothing.
namespace carom {

/// Calls `visit(pieceA, pieceB, part)` for the pieces that may meet while A's position, in B's frame,
/// is within `offsets`.
template <class Visit>
void forPiecePairs(const Movers& movers, Pair pair, const Aabb& offsets, const Visit& visit) {
    const Collider& a = *movers.load(pair.a).collider;
    const Aabb backwards{-offsets.max, -offsets.min};
    if (pair.b.isFixed) {
        const Convex& fixed = movers.world().pieces()[pair.b.index].convex;
        if (a.pieces().size() == 1) {
            visit(a.pieces().front(), fixed, 0U);
            return;
        }
        a.forPiecesNear(boundsOf(fixed).movedOver(backwards),
                        [&](ItemIndex i) { visit(a.pieces()[i], fixed, i); });
        return;
    }
    const Collider& b = *movers.load(pair.b.index).collider;
    if (a.pieces().size() == 1 && b.pieces().size() == 1) {
        visit(a.pieces().front(), b.pieces().front(), 0U);
        return;
    }
    a.forPiecesNear(b.bounds().movedOver(backwards), [&](ItemIndex i) {
        b.forPiecesNear(boundsOf(a.pieces()[i]).movedOver(offsets), [&](ItemIndex j) {
            visit(a.pieces()[i], b.pieces()[j], i * static_cast<std::uint32_t>(b.pieces().size()) + j);
        });
    });
}

/// The pieces of A and B that forPiecePairs calls `part`.
inline std::pair<const Convex*, const Convex*> piecePairOf(const Movers& movers, Pair pair,
                                                           std::uint32_t part) {
    const std::span a = movers.load(pair.a).collider->pieces();
    if (pair.b.isFixed) {
        return {&a[part], &movers.world().pieces()[pair.b.index].convex};
    }
    const std::span b = movers.load(pair.b.index).collider->pieces();
    return {&a[part / b.size()], &b[part % b.size()]};
}

/// The sum of the radii when both are plain balls, for which the tests are much shorter; else 0.
inline double radiusSum(const Movers& movers, Pair pair) {
    if (pair.b.isFixed) {
        return 0;
    }
    const double a = movers.ballRadiusOf(pair.a);
    const double b = movers.ballRadiusOf(pair.b.index);
    return a > 0 && b > 0 ? a + b : 0;
}

/// Balls in a pile flow around a push. Other shapes would only be squashed, so they pass it on.
inline bool flowsAroundPush(const Movers& movers, Pair pair) {
    return movers.isInPile(pair) && radiusSum(movers, pair) > 0;
}

/// Whether the gap between two balls is within a share of the smaller radius.
inline bool ballsAreNear(Vec2 offset, double radiusA, double radiusB, double share) {
    const double near = radiusA + radiusB + share * std::min(radiusA, radiusB) + tuning::slop;
    return lengthSquared(offset) <= near * near;
}

/// False when one ball, on this path as the other sees it, is sure not to come within `reach` in time.
inline bool ballsMayHit(const Trajectory& path, double reach, double seconds) {
    const double speedSquared = lengthSquared(path.velocity);
    const double approach = -dot(path.start, path.velocity);
    const double aside = cross(path.start, path.velocity);
    const bool endsWithin = lengthSquared(path.start + path.velocity * seconds) <= reach * reach;
    const bool passesWithin =
        allOf(approach <= speedSquared * seconds, aside * aside <= speedSquared * reach * reach);
    return anyOf(allOf(approach > 0, anyOf(endsWithin, passesWithin)), lengthSquared(path.acceleration) > 0);
}

/// Quick rejections. They are false only for two balls, and load neither.
inline bool mayBeNear(const Movers& movers, Pair pair, double share) {
    return radiusSum(movers, pair) == 0 ||
           ballsAreNear(movers.positionOf(pair.a) - movers.positionOf(pair.b.index),
                        movers.ballRadiusOf(pair.a), movers.ballRadiusOf(pair.b.index), share);
}

inline bool mayHit(const Step& step, Pair pair, double now) {
    const double reach = radiusSum(step.movers, pair);
    return reach == 0 ||
           ballsMayHit(step.movers.pathOf(pair.a, now).relativeTo(step.movers.pathOf(pair.b.index, now)),
                       reach, step.duration - now);
}

/// Appends the pairs of pieces that are no more than `within` metres apart, where the movers' paths
/// start.
void findManifolds(Step& step, Pair pair, double within, std::vector<Manifold>& manifolds);

/// False when two movers that lie as in this manifold at the start of the step are sure to have no impact.
bool maySinkTooDeep(const Step& step, const Manifold& manifold);

struct Hit {
    /// From the start of the sweep.
    double time = 0;
    Manifold manifold;
};

/// Keeps the earliest of the hits offered to it. Of simultaneous hits it keeps the one with the most footing
/// (see Separation), so that a floor wins over the seams in it.
class FirstHit {
public:
    /// `speed` bounds how fast the swept body moves.
    explicit FirstHit(double speed) : window_(speed > 0 ? tuning::simultaneous / speed : 0) {}

    void offer(const std::optional<Hit>& hit) {
        if (hit && (!first_ || hit->time < first_->time - window_ ||
                    (hit->time <= first_->time + window_ &&
                     hit->manifold.separation.footing > first_->manifold.separation.footing))) {
            first_ = hit;
        }
    }

    const std::optional<Hit>& get() const { return first_; }

private:
    double window_;
    std::optional<Hit> first_;
};

/// The time of impact of A on B, with both on the given paths for `duration`. `now` is for the trace only.
std::optional<Hit> timeOfImpact(Step& step, Pair pair, const Trajectory& pathA, const Trajectory& pathB,
                                double duration, double now);

/// Metres: the thinner one's half thickness, which scales the pair's skin and allowed penetration.
inline double scaleOf(const Movers& movers, Pair pair) {
    const double own = movers.load(pair.a).halfThickness();
    return pair.b.isFixed ? own : std::min(own, movers.load(pair.b.index).halfThickness());
}

} // namespace carom
