#include "core/sim/step/discrete.h"

#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/response.h"
#include "core/sim/step/sensors.h"

namespace carom {
namespace {

/// Metres. Pushing a body out leaves it this deep at most, by rounding.
constexpr double leftByRounding = 2.5e-10;

/// A body is pushed out of the far side once its centre has passed the middle of a shape, so it may
/// move less than half of both thicknesses. Two bodies that meet head on share that.
void clampSpeeds(Step& step) {
    constexpr double safeShare = 0.49;
    for (MoverIndex body = 0; body < step.bodyCount(); ++body) {
        Mover& mover = step.movers[body];
        const double own = 2 * mover.halfThickness();
        double room = own + step.world->thinnestObstacle();
        if (step.bodyCount() > 1) {
            room = std::min(room, (own + step.world->thinnestBody()) / 2);
        }
        const double limit = safeShare * room / step.duration;
        // The move is made at the velocity of the middle of the step.
        const Vec2 mean = mover.path.velocityAt(step.duration / 2);
        if (const double speed = length(mean); speed > limit) {
            const Vec2 excess = mean * (1 - limit / speed);
            mover.path.velocity -= excess;
            mover.velocity = mover.isFree() ? mover.path.velocity : mover.velocity * (limit / speed);
            if (step.trace) {
                step.trace->emplace_back(trace::Clamped{mover.id, speed, limit});
            }
        }
    }
}

} // namespace

void DiscreteMotion::move(Step& step) {

    oneAxis_ = step.motion == Motion::SplitAxis;
    step.state->loads.clear();
    if (oneAxis_) {
        moveAndResolve(step, 0, step.duration, {1, 0});
        moveAndResolve(step, 0, step.duration, {0, 1});
        return;
    }
    if (step.motion == Motion::Clamped) {
        clampSpeeds(step);
    }
    const int count = step.motion == Motion::Substeps ? step.world->settings().substeps : 1;
    for (int i = 1; i <= count; ++i) {
        moveAndResolve(step, step.duration * (i - 1) / count,
                       i == count ? step.duration : step.duration * i / count, {1, 1});
    }
}

void DiscreteMotion::moveAndResolve(Step& step, double from, double to, Axes axes) {
    if (step.audits) {
        audit_.noteStarts(step);
    }
    moves_.resize(step.movers.size());
    step.movers.leapTo(to, to - from, axes, moves_);
    step.indexReaches(to);
    step.findCandidates(candidates_);

    bodyPairs_.clear();
    nearWall_.assign(step.bodyCount(), false);
    for (const Pair pair : candidates_) {
        if (step.isSensor(pair)) {
            if (isOverlapping(step, pair, meetings_)) {
                step.crossed.push_back(pair);
            }
        } else if (!step.isBody(pair.b)) {
            nearWall_[pair.a] = true;
        } else if (mayBeNear(step, pair, tuning::pileSkin)) {
            bodyPairs_.push_back(pair);
        }
    }
    step.lap(&PhaseTimes::narrow);
    resolveBodyPairs(step);
    // Walls come last, so that it is they that have the last word.
    for (MoverIndex body = 0; body < step.bodyCount(); ++body) {
        if (nearWall_[body]) {
            resolveAgainstWalls(step, body);
        }
    }
    holdCharactersBack(step);
    if (step.audits) {
        audit_.inspect(step, from, to);
    }
}

void DiscreteMotion::resolveBodyPairs(Step& step) {
    constexpr int mostPasses = 3;
    pairSort_.sort(bodyPairs_, step.bodyCount(), [](Pair pair) { return pair.a; }, std::identity());
    responded_.assign(bodyPairs_.size(), false);
    bool anyOverlap = true;
    for (int pass = 0; pass < mostPasses && anyOverlap; ++pass) {
        anyOverlap = false;
        for (std::size_t i = 0; i < bodyPairs_.size(); ++i) {
            const auto overlap = overlapOf(step, bodyPairs_[i]);
            if (!overlap) {
                continue;
            }
            if (responded_[i]) {
                pushApart(step, *overlap);
            } else {
                respond(step, *overlap, ContactKind::Overlap);
            }
            anyOverlap = responded_[i] = nearWall_[bodyPairs_[i].a] = nearWall_[bodyPairs_[i].b.index] = true;
        }
    }
}

/// A wall may have pushed a body back into the character that pushed it there.
void DiscreteMotion::holdCharactersBack(Step& step) {
    for (std::size_t i = 0; i < bodyPairs_.size() && !step.state->stances.empty(); ++i) {
        const auto [a, b] = bodyPairs_[i];
        if (!responded_[i] || step.movers[a].isFree() == step.movers[b.index].isFree()) {
            continue;
        }
        if (const auto overlap = overlapOf(step, bodyPairs_[i])) {
            const Vec2 normal = overlap->separation.normal;
            step.movers[a].isFree() ? step.leanOn(a, {-normal, {}}) : step.leanOn(b.index, {normal, {}});
            respond(step, *overlap, ContactKind::Overlap);
        }
    }
}

void DiscreteMotion::resolveAgainstWalls(Step& step, MoverIndex body) {
    constexpr int mostPushes = 8;
    const Mover& mover = step.movers[body];
    for (int pushes = 0;; ++pushes) {
        solids_.clear();
        step.findWalls(body, mover.boundsOver({mover.path.start, mover.path.start}), solids_);
        std::optional<Meeting> deepest;
        for (const Other solid : solids_) {
            const auto overlap = overlapOf(step, {body, solid});
            if (overlap && (!deepest || overlap->separation.gap < deepest->separation.gap)) {
                deepest = overlap;
            }
        }
        if (!deepest) {
            return;
        }
        if (pushes == mostPushes) {
            if (deepest->separation.gap < -tuning::skin * mover.halfThickness()) {
                step.noteStuck(deepest->pair);
            }
            return;
        }
        respond(step, *deepest, ContactKind::Overlap);
    }
}

std::optional<Meeting> DiscreteMotion::overlapOf(Step& step, Pair pair) {
    meetings_.clear();
    findMeetings(step, pair, -leftByRounding, meetings_);
    if (meetings_.empty()) {
        return std::nullopt;
    }
    Meeting deepest = *std::ranges::min_element(
        meetings_, {}, [](const Meeting& meeting) { return meeting.separation.gap; });
    const bool oneWay = step.surfaceOf(pair.b).oneWay;
    if (!oneWay && !oneAxis_) {
        return deepest;
    }

    // These two push a body back the way it came, so they need to know where the move went in.
    const Mover& mover = step.movers[pair.a];
    const Vec2 move = moves_[pair.a] - (pair.b.isFixed ? Vec2{} : moves_[pair.b.index]);
    const auto entry = step.untraced([&] {
        return sweepPair(step, pair, {mover.path.start - move, move},
                         {step.pathOf(pair.b, mover.since).start, {}}, 1, 0);
    });
    if (!entry || entry->meeting.separation.gap < -2 * tuning::slop) {
        const bool isClear = deepest.separation.gap > -2 * tuning::slop;
        return isClear || !holdsFrom(step, pair, deepest.separation, deepest.separation.normal)
                   ? std::nullopt
                   : std::optional(deepest);
    }
    deepest.separation.normal = oneAxis_ ? -move / length(move) : entry->meeting.separation.normal;
    deepest.separation.gap = dot(move, deepest.separation.normal) * (1 - entry->time);
    return deepest;
}

} // namespace carom
