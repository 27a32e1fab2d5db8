#include "core/sim/step/narrow_phase.h"

#include "core/base/random.h"
#include "core/sim/step/contact_material.h"
#include "core/sim/step/one_way.h"

namespace carom {
namespace {

/// Metres.
constexpr double leastTolerance = tuning::slop / 100;

/// Each pair gets its own random direction, so that bodies on one point spread into a disc and not a line.
Vec2 wayApart(const Movers& movers, const Mover& a, const Mover& b) {
    Random random(mixBits(static_cast<std::uint64_t>(movers.world().settings().seed) +
                          static_cast<std::uint64_t>(a.id)) +
                  static_cast<std::uint64_t>(b.id));
    return directionAt(random.between(0, 360));
}

inline Separation separationOfBalls(const Movers& movers, Pair pair, Vec2 offset) {
    const Mover& a = movers.load(pair.a);
    const Mover& b = movers.load(pair.b.index);
    Separation found = separation(Disc{{}, a.ballRadius}, offset, Disc{{}, b.ballRadius});
    if (offset == Vec2{}) {
        found.normal = wayApart(movers, a, b);
        found.point = found.normal * b.ballRadius;
    }
    return found;
}

Separation inMap(Separation separation, Vec2 origin) {
    separation.point += origin;
    return separation;
}

void traceTest(const Step& step, Pair pair, trace::Tested test) {
    test.a = step.movers.load(pair.a).id;
    test.b = step.movers.partyOf(pair.b);
    test.time /= step.duration;
    if (test.impactTime) {
        *test.impactTime = test.time + *test.impactTime / step.duration;
    }
    step.trace->emplace_back(std::move(test));
}

/// Two slow bodies of a tangle have no impact, which would end the drift that pushes the tangle apart.
bool driftTogether(const Step& step, Pair pair) {
    const Mover& a = step.movers.load(pair.a);
    const Mover& b = step.movers.load(pair.b.index);
    return a.isTangled && b.isTangled && a.isFree() && b.isFree() &&
           length(a.velocity - b.velocity) * step.duration <
               tuning::maxPenetration * scaleOf(step.movers, pair);
}

/// Metres that two bodies may penetrate each other before it counts as an impact. Without that, every nudge
/// to a pile would ripple through it as countless impacts.
double toleranceBetweenBodies(const Step& step, Pair pair, std::uint32_t part, const Separation& before,
                              Vec2 velocity) {
    constexpr double anyDepth = 1e12;
    const double scale = scaleOf(step.movers, pair);
    const bool inPile = step.movers.isInPile(pair);
    if (driftTogether(step, pair)) {
        return anyDepth;
    }
    if ((before.gap > tuning::skin * scale && !inPile) || step.movers.isSensor(pair)) {
        return tuning::slop;
    }
    const bool isFreeA = step.movers.load(pair.a).isFree();
    const bool isFreeB = step.movers.load(pair.b.index).isFree();
    if ((isFreeA || isFreeB) && before.gap < -tuning::tangled * scale) {
        return anyDepth;
    }
    if (!isFreeA || !isFreeB) {
        // In a jam nothing corrects an overlap with a character, so a new slop in each step would add up.
        return before.gap < -10 * tuning::slop ? leastTolerance : tuning::slop;
    }
    const ContactMaterial material = materialOf(step.movers, pair);
    const bool gives = material.restitution < 1 &&
                       material.settles(-dot(velocity, before.normal), step.gravity, step.duration);
    const bool isPushed =
        step.movers.load(pair.a).driver != noMover || step.movers.load(pair.b.index).driver != noMover;
    if (!gives || (isPushed && !flowsAroundPush(step.movers, pair))) {
        return tuning::slop;
    }
    // A thin piece, such as the side of a cart, allows less penetration than its body's size would.
    double thinnest = scale;
    if (!step.movers.load(pair.a).collider->isBallOrBox() ||
        !step.movers.load(pair.b.index).collider->isBallOrBox()) {
        const auto [a, b] = piecePairOf(step.movers, pair, part);
        thinnest = std::min({scale, thicknessOf(*a) / 2, thicknessOf(*b) / 2});
    }
    if (before.gap <= -tuning::maxPenetration * thinnest) {
        return tuning::slop;
    }
    const bool clings = std::max(step.movers.load(pair.a).effort, step.movers.load(pair.b.index).effort) >=
                        tuning::effortLimit / 2;
    const bool yields = (inPile || clings) && !step.walls.isBackedInLine(pair, before.normal);
    return std::max(tuning::allowedPenetration * thinnest,
                    yields ? tuning::maxPenetration * thinnest + std::min(before.gap, 0.0) : 0);
}

std::optional<Hit> sweepBalls(const Step& step, Pair pair, const Trajectory& path, const Trajectory& pathB,
                              double duration, double now) {
    const double reach = radiusSum(step.movers, pair);
    const double near = reach * (1 + tuning::skin);
    const double tolerance =
        lengthSquared(path.start) > near * near && !step.movers.isInPile(pair) &&
                !step.movers.load(pair.a).isTangled
            ? tuning::slop
            : toleranceBetweenBodies(step, pair, 0, separationOfBalls(step.movers, pair, path.start),
                                     path.velocity);
    const auto time = sweepCircles(path, reach, duration, tolerance);
    if (step.trace) {
        traceTest(step, pair,
                  {.kind = trace::TestKind::Sweep,
                   .pieceA = Disc{{}, step.movers.load(pair.a).ballRadius},
                   .pieceB = Disc{{}, step.movers.load(pair.b.index).ballRadius},
                   .path = path,
                   .time = now,
                   .found = inMap(separationOfBalls(step.movers, pair, path.start), pathB.start),
                   .impactTime = time});
    }
    if (!time) {
        return std::nullopt;
    }
    return Hit{*time,
               {pair, 0, inMap(separationOfBalls(step.movers, pair, path.at(*time)), pathB.at(*time))}};
}

} // namespace

void findManifolds(Step& step, Pair pair, double within, std::vector<Manifold>& manifolds) {
    ++step.report.pairsTested;
    if (within <= 0 && !step.trace && !mayBeNear(step.movers, pair, 0)) {
        return;
    }
    const Mover& a = step.movers.load(pair.a);
    const Vec2 origin = step.movers.pathOf(pair.b, a.since).start;
    const Vec2 offset = a.path.start - origin;
    const auto add = [&](const Separation& found, std::uint32_t part, const auto& pieceA,
                         const auto& pieceB) {
        if (step.trace) {
            traceTest(step, pair,
                      {.pieceA = pieceA,
                       .pieceB = pieceB,
                       .path = {offset, {}},
                       .time = a.since,
                       .found = inMap(found, origin)});
        }
        if (found.gap <= within) {
            // Sets each field alone, because copying a whole Manifold through the stack is far slower.
            Manifold& manifold = manifolds.emplace_back();
            manifold.pair = pair;
            manifold.part = part;
            manifold.separation.gap = found.gap;
            manifold.separation.normal = found.normal;
            manifold.separation.point = found.point + origin;
            manifold.separation.footing = found.footing;
        }
    };
    if (a.ballRadius > 0 && !pair.b.isFixed && step.movers.load(pair.b.index).ballRadius > 0) {
        add(separationOfBalls(step.movers, pair, offset), 0, Disc{{}, a.ballRadius},
            Disc{{}, step.movers.load(pair.b.index).ballRadius});
        return;
    }
    forPiecePairs(step.movers, pair, Aabb{offset, offset}.grown(std::max(within, 0.0) + tuning::slop),
                  [&](const Convex& pieceA, const Convex& pieceB, std::uint32_t part) {
                      add(separation(pieceA, offset, pieceB), part, pieceA, pieceB);
                  });
}

bool maySinkTooDeep(const Step& step, const Manifold& manifold) {
    const Mover& a = step.movers.load(manifold.pair.a);
    const Mover& b = step.movers.load(manifold.pair.b.index);
    if (a.collider->pieces().size() > 1 || b.collider->pieces().size() > 1) {
        return true;
    }
    // Convex pieces are never deeper in each other than they are along any one normal.
    const Separation& found = manifold.separation;
    const Trajectory path = a.path.relativeTo(b.path);
    const double closing = std::max(-dot(path.velocity, found.normal), 0.0) +
                           std::max(-dot(path.acceleration, found.normal), 0.0) * step.duration / 2;
    // Twice as deep, to allow for rounding.
    const double sinking = 2 * (closing * step.duration - std::max(found.gap, 0.0));
    return sinking > leastTolerance &&
           (!step.movers.isBody(manifold.pair.b) ||
            sinking > toleranceBetweenBodies(step, manifold.pair, 0, found, path.velocity));
}

std::optional<Hit> timeOfImpact(Step& step, Pair pair, const Trajectory& pathA, const Trajectory& pathB,
                                double duration, double now) {
    ++step.report.pairsTested;
    const Trajectory path = pathA.relativeTo(pathB);
    if (radiusSum(step.movers, pair) > 0) {
        return sweepBalls(step, pair, path, pathB, duration, now);
    }
    if (path.velocity == Vec2{} && path.acceleration == Vec2{} && step.trace == nullptr) {
        return std::nullopt;
    }
    const bool betweenBodies = step.movers.isBody(pair.b);
    const bool needsStart = betweenBodies || step.trace != nullptr || step.movers.surfaceOf(pair.b).oneWay;
    FirstHit first(length(path.velocity) + length(path.acceleration) * duration);
    forPiecePairs(
        step.movers, pair, path.bounds(duration).grown(tuning::slop),
        [&](const Convex& a, const Convex& b, std::uint32_t part) {
            const Separation before = needsStart ? separation(a, path.start, b) : Separation{};
            const double tolerance = betweenBodies
                                         ? toleranceBetweenBodies(step, pair, part, before, path.velocity)
                                         : tuning::slop;
            const auto impact = sweep(a, path, b, duration, tolerance);
            if (step.trace) {
                traceTest(step, pair,
                          {.kind = trace::TestKind::Sweep,
                           .pieceA = a,
                           .pieceB = b,
                           .path = path,
                           .time = now,
                           .found = inMap(before, pathB.start),
                           .impactTime = impact ? std::optional(impact->time) : std::nullopt});
            }
            if (impact &&
                holdsTraced(step, {pair, part, path.at(impact->time), impact->contact.normal, before.gap})) {
                first.offer(Hit{impact->time, {pair, part, inMap(impact->contact, pathB.at(impact->time))}});
            }
        });
    return first.get();
}

} // namespace carom
