#include "core/sim/step/touching.h"

#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/one_way.h"

namespace carom {
namespace {

void addManifolds(const Step& step, Pair pair, double time, std::vector<Manifold>& manifolds) {
    const Vec2 origin = step.movers.pathOf(pair.b, time).start;
    const Vec2 offset = step.movers.pathOf(pair.a, time).start - origin;
    // Bodies that began in each other are only pushed apart.
    const bool mayBeTangled = step.motion == Motion::Continuous && step.movers.isBody(pair.b) &&
                              (step.movers.load(pair.a).isFree() || step.movers.load(pair.b.index).isFree());
    const double deepest = mayBeTangled ? -tuning::tangled * scaleOf(step.movers, pair) : -limits::coordinate;
    forPiecePairs(step.movers, pair, Aabb{offset, offset}.grown(2 * tuning::touchGap),
                  [&](const Convex& a, const Convex& b, std::uint32_t part) {
                      Separation found = separation(a, offset, b);
                      if (found.gap <= tuning::touchGap && found.gap >= deepest &&
                          holds(step.movers, {pair, part, offset, found.normal, found.gap})) {
                          found.point += origin;
                          manifolds.push_back({pair, part, found});
                      }
                  });
}

} // namespace

Scratch<Touch> findTouching(Step& step, MoverIndex mover, double time) {
    const Vec2 position = step.movers.pathOf(mover, time).start;
    Scratch<ColliderRef> solids;
    if (!step.movers.load(mover).surface->sensor) {
        step.broadPhase.findSolids(
            mover, step.movers.load(mover).boundsOver({position, position}).grown(tuning::touchGap), solids);
    }
    Scratch<Manifold> manifolds;
    for (const ColliderRef solid : solids) {
        if (mover < step.movers.bodyCount() || step.movers.isBody(solid)) {
            addManifolds(step, solid.isFixed ? Pair{mover, solid} : Pair::ofMovers(mover, solid.index), time,
                         manifolds);
        }
    }
    Scratch<Touch> touches;
    for (const Manifold& manifold : manifolds) {
        if (!isGhost(step.movers, manifold, manifolds)) {
            touches.push_back(Touch::of(mover, manifold));
        }
    }
    return touches;
}

bool isGhost(const Movers& movers, const Manifold& manifold, std::span<const Manifold> ofSameMover) {
    const Separation& found = manifold.separation;
    if (found.footing != noFooting) {
        if (found.footing >= tuning::slop) {
            return false;
        }
        const auto [a, b] = piecePairOf(movers, manifold.pair, manifold.part);
        return kindOf(*a) != ConvexKind::Circle && kindOf(*b) != ConvexKind::Circle;
    }
    // A circle's contact with a corner, which lies in a face that the circle meets too.
    const bool isRoundA =
        manifold.pair.b.isFixed ||
        kindOf(*piecePairOf(movers, manifold.pair, manifold.part).first) == ConvexKind::Circle;
    const MoverIndex round = isRoundA ? manifold.pair.a : manifold.pair.b.index;
    return std::ranges::any_of(ofSameMover, [&](const Manifold& other) {
        const Separation& face = other.separation;
        return (other.pair.a == round || other.pair.b == ColliderRef::mover(round)) && face.footing >= 0 &&
               face.gap <= found.gap + tuning::slop &&
               std::abs(dot(found.normal, face.normal)) > tuning::seamCosine &&
               std::abs(dot(found.point - face.point, face.normal)) <= tuning::slop;
    });
}

} // namespace carom
