#include "core/sim/step/narrow_phase.h"

#include "core/base/random.h"
#include "core/sim/step/blend.h"

namespace carom {
namespace {

/// Each pair parts its own way, so that a crowd on one point spreads out and not into a line.
Vec2 wayApart(const Step& step, const Mover& a, const Mover& b) {
    Random random(
        mixBits(static_cast<std::uint64_t>(step.world->settings().seed) + static_cast<std::uint64_t>(a.id)) +
        static_cast<std::uint64_t>(b.id));
    return directionAt(random.between(0, 360));
}

inline Separation separationOfBalls(const Step& step, Pair pair, Vec2 offset) {
    const Mover& a = step.movers[pair.a];
    const Mover& b = step.movers[pair.b.index];
    Separation found = separation(Disc{{}, a.ballRadius}, offset, Disc{{}, b.ballRadius});
    if (offset == Vec2{}) {
        found.normal = wayApart(step, a, b);
        found.point = found.normal * b.ballRadius;
    }
    return found;
}

Separation inMap(Separation separation, Vec2 origin) {
    separation.point += origin;
    return separation;
}

void traceTest(const Step& step, Pair pair, trace::Tested test) {
    test.a = step.movers[pair.a].id;
    test.b = step.partyOf(pair.b);
    test.time /= step.duration;
    if (test.impactTime) {
        *test.impactTime = test.time + *test.impactTime / step.duration;
    }
    step.trace->emplace_back(std::move(test));
}

/// Metres that two bodies may sink into each other before it counts as an impact. Without such give,
/// every nudge to a pile would ripple through it as countless impacts.
double toleranceBetweenBodies(const Step& step, Pair pair, const Separation& before, Vec2 velocity) {
    const double scale = scaleOf(step, pair);
    const bool inPile = step.isInPile(pair);
    if ((before.gap > tuning::skin * scale && !inPile) || step.isSensor(pair)) {
        return tuning::slop;
    }
    if (!step.movers[pair.a].isFree() && !step.movers[pair.b.index].isFree()) {
        return tuning::slop;
    }
    if (before.gap < -tuning::tangled * scale) {
        constexpr double anyDepth = 1e12;
        return anyDepth;
    }
    const Blend blend = blendOf(step, pair);
    const bool gives = step.movers[pair.a].isFree() && step.movers[pair.b.index].isFree() &&
                       blend.restitution < 1 && before.gap > -tuning::hardCore * scale &&
                       blend.settles(-dot(velocity, before.normal), step.gravity, step.duration);
    if (!gives) {
        return tuning::slop;
    }
    if (step.isBackedInLine(pair, before.normal)) {
        return tuning::give * scale;
    }
    const bool clings =
        std::max(step.movers[pair.a].effort, step.movers[pair.b.index].effort) >= tuning::effortLimit / 2;
    return std::max(tuning::give * scale,
                    inPile || clings ? tuning::hardCore * scale + std::min(before.gap, 0.0) : 0);
}

std::optional<Hit> sweepBalls(const Step& step, Pair pair, const Trajectory& path, const Trajectory& pathB,
                              double duration, double now) {
    const double reach = ballReach(step, pair);
    const double near = reach * (1 + tuning::skin);
    const double tolerance =
        lengthSquared(path.start) > near * near && !step.isInPile(pair)
            ? tuning::slop
            : toleranceBetweenBodies(step, pair, separationOfBalls(step, pair, path.start), path.velocity);
    const auto time = sweepCircles(path, reach, duration, tolerance);
    if (step.trace) {
        traceTest(step, pair,
                  {.kind = trace::TestKind::Sweep,
                   .pieceA = Disc{{}, step.movers[pair.a].ballRadius},
                   .pieceB = Disc{{}, step.movers[pair.b.index].ballRadius},
                   .path = path,
                   .time = now,
                   .found = inMap(separationOfBalls(step, pair, path.start), pathB.start),
                   .impactTime = time});
    }
    if (!time) {
        return std::nullopt;
    }
    return Hit{*time, {pair, 0, inMap(separationOfBalls(step, pair, path.at(*time)), pathB.at(*time))}};
}

} // namespace

void findMeetings(Step& step, Pair pair, double within, std::vector<Meeting>& meetings) {
    ++step.report.pairsTested;
    if (within <= 0 && !step.trace && !mayBeNear(step, pair, 0)) {
        return;
    }
    const Mover& a = step.movers[pair.a];
    const Vec2 origin = step.pathOf(pair.b, a.since).start;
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
            // Field by field: a whole Meeting goes through the stack, and takes far longer.
            Meeting& meeting = meetings.emplace_back();
            meeting.pair = pair;
            meeting.part = part;
            meeting.separation.gap = found.gap;
            meeting.separation.normal = found.normal;
            meeting.separation.point = found.point + origin;
            meeting.separation.footing = found.footing;
        }
    };
    if (a.ballRadius > 0 && !pair.b.isFixed && step.movers[pair.b.index].ballRadius > 0) {
        add(separationOfBalls(step, pair, offset), 0, Disc{{}, a.ballRadius},
            Disc{{}, step.movers[pair.b.index].ballRadius});
        return;
    }
    forPiecePairs(step, pair, Aabb{offset, offset}.grown(std::max(within, 0.0) + tuning::slop),
                  [&](const Convex& pieceA, const Convex& pieceB, std::uint32_t part) {
                      add(separation(pieceA, offset, pieceB), part, pieceA, pieceB);
                  });
}

bool holdsFrom(const Step& step, Pair pair, const Separation& before, Vec2 normal) {
    if (!step.surfaceOf(pair.b).oneWay || step.isSensor(pair) || oneWayHolds(before, normal)) {
        return true;
    }
    if (step.trace) {
        step.trace->emplace_back(
            trace::Filtered{step.movers[pair.a].id, step.partyOf(pair.b), trace::FilterReason::OneWay});
    }
    return false;
}

std::optional<Hit> sweepPair(Step& step, Pair pair, const Trajectory& pathA, const Trajectory& pathB,
                             double duration, double now) {
    ++step.report.pairsTested;
    const Trajectory path = pathA.relativeTo(pathB);
    if (ballReach(step, pair) > 0) {
        return sweepBalls(step, pair, path, pathB, duration, now);
    }
    const bool betweenBodies = step.isBody(pair.b);
    const bool needsStart = betweenBodies || step.trace != nullptr || step.surfaceOf(pair.b).oneWay;
    FirstHit first(length(path.velocity) + length(path.acceleration) * duration);
    forPiecePairs(
        step, pair, path.bounds(duration).grown(tuning::slop),
        [&](const Convex& a, const Convex& b, std::uint32_t part) {
            const Separation before = needsStart ? separation(a, path.start, b) : Separation{};
            const double tolerance =
                betweenBodies ? toleranceBetweenBodies(step, pair, before, path.velocity) : tuning::slop;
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
            if (impact && holdsFrom(step, pair, before, impact->contact.normal)) {
                first.offer(Hit{impact->time, {pair, part, inMap(impact->contact, pathB.at(impact->time))}});
            }
        });
    return first.get();
}

} // namespace carom
