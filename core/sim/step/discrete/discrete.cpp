#include "core/sim/step/discrete/discrete.h"

#include "core/base/keep_if.h"
#include "core/sim/step/broad_phase/overcrowding.h"
#include "core/sim/step/discrete/corner_guard.h"
#include "core/sim/step/discrete/idle_balls.h"
#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/one_way.h"
#include "core/sim/step/response.h"
#include "core/sim/step/sensors.h"

namespace carom {
namespace {

/// Metres. Pushing a body out leaves it this deep at most, by rounding.
constexpr double leftByRounding = 2.5e-10;

/// Metres. A prefab counts only while a body that was made from it is alive.
double thinnestBodyIn(const Step& step) {
    double thinnest = step.world->thinnestBody();
    for (const Body& body : step.state->bodies) {
        if (body.definition >= step.world->firstPrefab()) {
            thinnest = std::min(thinnest, step.world->bodies()[body.definition].collider.thickness());
        }
    }
    return thinnest;
}

/// A body is pushed out of the far side once its centre has passed the middle of a shape, so it may
/// move less than half of both thicknesses. Two bodies that meet head on share that.
void clampSpeeds(Step& step) {
    constexpr double safeShare = 0.49;
    const double thinnestBody = step.state->made > 0 ? thinnestBodyIn(step) : step.world->thinnestBody();
    for (MoverIndex body = 0; body < step.movers.bodyCount(); ++body) {
        Mover& mover = step.movers.load(body);
        const double own = 2 * mover.halfThickness();
        double room = own + step.world->thinnestObstacle();
        if (step.movers.bodyCount() > 1) {
            room = std::min(room, (own + thinnestBody) / 2);
        }
        const double limit = safeShare * room / step.duration;
        // The move is made at the velocity of the middle of the step.
        const Vec2 mean = mover.path.velocityAt(step.duration / 2);
        if (const double speed = length(mean); speed > limit) {
            const Vec2 excess = mean * (1 - limit / speed);
            mover.path.velocity -= excess;
            mover.velocity = mover.isFree() ? mover.path.velocity : mover.velocity * (limit / speed);
            if (!mover.isFree()) {
                step.moveOf(body).wanted = step.moveOf(body).wanted * (limit / speed);
                step.moveOf(body).stride *= limit / speed;
            }
            if (step.trace) {
                step.trace->emplace_back(trace::Clamped{mover.id, speed, limit});
            }
        }
    }
}

void noteCrushes(Step& step, MoverIndex body) {
    for (const Touch& touch : findTouching(step, body, step.movers.load(body).since)) {
        if (!touch.other.isFixed && !step.movers.isBody(touch.other)) {
            step.noteCrushed(body, touch.other.index, step.movers.load(body).since);
        }
    }
}

} // namespace

void DiscreteMotion::move(Step& step) {
    oneAxis_ = step.motion == Motion::SplitAxis;
    step.state->warmStart.clear();
    if (oneAxis_) {
        guardCorners(step, drivers_, 0, step.duration);
        moveAndResolve(step, 0, step.duration, {1, 0});
        moveAndResolve(step, 0, step.duration, {0, 1});
        return;
    }
    if (step.motion == Motion::Clamped) {
        clampSpeeds(step);
    }
    const int count = step.motion == Motion::Substeps ? step.world->settings().substeps : 1;
    for (int i = 1; i <= count; ++i) {
        const double from = step.duration * (i - 1) / count;
        const double to = i == count ? step.duration : step.duration * i / count;
        guardCorners(step, drivers_, from, to);
        moveAndResolve(step, from, to, {1, 1});
    }
}

void DiscreteMotion::moveAndResolve(Step& step, double from, double to, Axes axes) {
    if (step.audits) {
        audit_.noteStarts(step);
    }
    moves_.resize(oneAxis_ || step.world->hasOneWays() ? step.movers.size() : 0);
    step.movers.leapTo(to, to - from, axes,
                       step.broadPhase.sweptBounds.reset(step.world->settings(), step.movers.size()), moves_);
    step.lap(&PhaseTimes::response);
    step.broadPhase.sweptBounds.index();
    step.broadPhase.findCandidates(pairs_, to);
    step.lap(&PhaseTimes::broad);
    sortCandidates(step);
    step.lap(&PhaseTimes::narrow);
    resolveBodyPairs(step, to);
    for (const MoverIndex body : step.broadPhase.sweptBounds.overcrowded()) {
        step.movers.load(body).path.start += driftOf(step.movers, step.movers.load(body));
        pushed_.push_back(body);
    }
    // Walls are resolved last, so that no body ends the move inside one.
    resolveWalls(step);
    holdCharactersBack(step);
    step.endRound();
    if (step.audits) {
        audit_.inspect(step, from, to);
    }
}

void DiscreteMotion::sortCandidates(Step& step) {
    nearWall_.clear();
    keepIf(pairs_, 0, [&](Pair pair) {
        if (step.movers.isSensor(pair)) {
            if (isOverlapping(step, pair, manifolds_)) {
                step.noteCrossed(pair, step.movers.load(pair.a).since);
            }
            return false;
        }
        if (!step.movers.isBody(pair.b)) {
            nearWall_.push_back(pair.a);
            return false;
        }
        return mayBeNear(step.movers, pair, tuning::pileSkin);
    });
    pairSort_.sort(pairs_, step.movers.bodyCount(), [](Pair pair) { return pair.a; }, std::identity());
}

void DiscreteMotion::resolveBodyPairs(Step& step, double time) {
    constexpr int mostPasses = 3;
    const IdleBalls idleBalls(step, time, leftByRounding);
    const bool takesShortCut = step.trace == nullptr && !oneAxis_;
    responded_.assign(pairs_.size(), 0);
    pushed_.clear();
    bool anyOverlap = true;
    for (int pass = 0; pass < mostPasses; ++pass, step.endRound()) {
        if (!std::exchange(anyOverlap, false)) {
            continue;
        }
        step.report.pairsTested += pairs_.size();
        auto responded = responded_.begin();
        for (const Pair pair : pairs_) {
            using enum IdleBalls::Outcome;
            const bool again = *responded != 0;
            const auto outcome = takesShortCut ? idleBalls.resolve(pair, again) : NeedsMovers;
            if (outcome == Parted || (outcome == NeedsMovers && resolvePair(step, pair, again))) {
                anyOverlap = true;
                *responded = 1;
                pushed_.push_back(pair.a);
                pushed_.push_back(pair.b.index);
            }
            ++responded;
        }
    }
}

bool DiscreteMotion::resolvePair(Step& step, Pair pair, bool again) {
    // The pass has counted this test.
    --step.report.pairsTested;
    const auto overlap = overlapOf(step, pair);
    if (overlap && again) {
        pushApart(step, *overlap);
    } else if (overlap) {
        respond(step, drivers_, *overlap, ContactKind::Overlap);
    }
    return overlap.has_value();
}

void DiscreteMotion::resolveWalls(Step& step) {
    if (step.world->platforms().empty()) {
        step.broadPhase.findNearFixed(pushed_, nearWall_);
    } else {
        nearWall_.insert(nearWall_.end(), pushed_.begin(), pushed_.end());
    }
    bodySort_.sort(nearWall_, step.movers.bodyCount(), std::identity(), std::identity());
    nearWall_.erase(std::ranges::unique(nearWall_).begin(), nearWall_.end());
    for (const MoverIndex body : nearWall_) {
        resolveAgainstWalls(step, body);
    }
}

/// A wall may have pushed a body back into the character that pushed it there.
void DiscreteMotion::holdCharactersBack(Step& step) {
    for (std::size_t i = 0; i < pairs_.size() && !step.state->characters.empty(); ++i) {
        const auto [a, b] = pairs_[i];
        if (step.movers.areIdle(pairs_[i]) ||
            step.movers.load(a).isFree() == step.movers.load(b.index).isFree()) {
            continue;
        }
        if (const auto overlap = overlapOf(step, pairs_[i])) {
            const Vec2 normal = overlap->separation.normal;
            step.movers.load(a).isFree() ? step.walls.leanOn(a, {-normal, {}})
                                         : step.walls.leanOn(b.index, {normal, {}});
            respond(step, drivers_, *overlap, ContactKind::Overlap);
            resolveAgainstWalls(step, step.movers.load(a).isFree() ? b.index : a);
        }
    }
}

void DiscreteMotion::resolveAgainstWalls(Step& step, MoverIndex body) {
    constexpr int mostPushes = 8;
    const Mover& mover = step.movers.load(body);
    for (int pushes = 0;; ++pushes) {
        solids_.clear();
        step.broadPhase.findWalls(body, mover.boundsOver({mover.path.start, mover.path.start}), solids_);
        std::optional<Manifold> deepest;
        for (const ColliderRef solid : solids_) {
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
                noteCrushes(step, body);
            }
            return;
        }
        respond(step, drivers_, *deepest, ContactKind::Overlap);
    }
}

std::optional<Manifold> DiscreteMotion::overlapOf(Step& step, Pair pair) {
    manifolds_.clear();
    findManifolds(step, pair, -leftByRounding, manifolds_);
    if (manifolds_.empty()) {
        return std::nullopt;
    }
    Manifold deepest = *std::ranges::min_element(
        manifolds_, {}, [](const Manifold& manifold) { return manifold.separation.gap; });
    const bool oneWay = step.movers.surfaceOf(pair.b).oneWay;
    if (!oneWay && !oneAxis_) {
        return deepest;
    }

    // Split-axis motion and one-way objects push a body back the way it came, so they need the point of
    // entry.
    const Mover& mover = step.movers.load(pair.a);
    const Vec2 move = moves_[pair.a] - (pair.b.isFixed ? Vec2{} : moves_[pair.b.index]);
    const auto entry = step.untraced([&] {
        return timeOfImpact(step, pair, {mover.path.start - move, move},
                            {step.movers.pathOf(pair.b, mover.since).start, {}}, 1, 0);
    });
    if (!entry || entry->manifold.separation.gap < -2 * tuning::slop) {
        const bool isClear = deepest.separation.gap > -tuning::touchGap;
        return isClear || !holdsTraced(step, landingOf(step.movers, deepest)) ? std::nullopt
                                                                              : std::optional(deepest);
    }
    deepest.separation.normal = oneAxis_ ? -move / length(move) : entry->manifold.separation.normal;
    deepest.separation.gap = dot(move, deepest.separation.normal) * (1 - entry->time);
    return deepest;
}

} // namespace carom
