#include "core/sim/step/continuous/continuous.h"

#include "core/base/keep_if.h"
#include "core/sim/step/broad_phase/overcrowding.h"
#include "core/sim/step/continuous/depenetrate.h"
#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/one_way.h"

namespace carom {
namespace {

/// Marks the bodies just ahead of a pushed one as pushed too, so that a row allows no penetration.
void markRows(const Movers& movers, std::span<const Manifold> manifolds) {
    const auto passOn = [&](MoverIndex from, MoverIndex to, Vec2 way) {
        const MoverIndex platform = from < movers.bodyCount() ? movers.load(from).driver : from;
        if (platform == noMover || platform < movers.bodyCount() || to >= movers.bodyCount() ||
            movers.load(to).driver != noMover || dot(movers.load(platform).velocity, way) <= 0) {
            return false;
        }
        movers.load(to).driver = platform;
        return true;
    };
    bool anyNew = !movers.world().platforms().empty();
    for (unsigned pass = 0; pass < tuning::pileSize && std::exchange(anyNew, false); ++pass) {
        for (const auto& [pair, part, found] : manifolds) {
            if (!pair.b.isFixed && !flowsAroundPush(movers, pair)) {
                anyNew = passOn(pair.a, pair.b.index, -found.normal) ||
                         passOn(pair.b.index, pair.a, found.normal) || anyNew;
            }
        }
    }
}

void spreadOvercrowded(Step& step) {
    for (const MoverIndex body : step.broadPhase.sweptBounds.overcrowded()) {
        if (Mover& mover = step.movers.load(body); !mover.held) {
            mover.path.velocity += driftOf(step.movers, mover) / step.duration;
            step.redirected.push_back(body);
        }
    }
}

} // namespace

void ContinuousMotion::move(Step& step) {
    findContacts(step);
    if (freeEmbeddedBodies(step)) {
        findContacts(step);
    }
    step.endRound();
    dropGhostManifolds(step);
    listCharacters(step);
    drivers_.begin(step, characters_);
    markRows(step.movers, manifolds_);
    resting_.solve(step, manifolds_);
    spreadOvercrowded(step);
    dropMisses(step);
    step.redirected.insert(step.redirected.end(), resting_.movers().begin(), resting_.movers().end());
    impacts_.run(step, candidates_, drivers_);
    step.endRound();
}

void ContinuousMotion::findContacts(Step& step) {
    step.lap(&PhaseTimes::response);
    step.broadPhase.update(step.duration);
    step.broadPhase.findCandidates(candidates_, 0);
    step.lap(&PhaseTimes::broad);
    rejectFarCandidates(step);
    pairSort_.sort(near_, step.movers.bodyCount(), [](Pair pair) { return pair.a; }, std::identity());
    manifolds_.clear();
    for (const Pair pair : near_) {
        if (!step.movers.isSensor(pair)) {
            findManifolds(step, pair,
                          (step.movers.isInPile(pair) ? tuning::pileSkin : tuning::skin) *
                              scaleOf(step.movers, pair),
                          manifolds_);
        }
    }
    for (const Manifold& manifold : manifolds_) {
        step.broadPhase.join(manifold.pair);
    }
    step.lap(&PhaseTimes::narrow);
}

/// Sorts out the pairs of idle balls that are far apart. It has no branches, so memory fetches overlap.
void ContinuousMotion::rejectFarCandidates(Step& step) {
    const Movers& movers = step.movers;
    const std::span<const Body> bodies = step.state->bodies;
    near_.resize(candidates_.size());
    courses_.resize(candidates_.size());
    auto near = near_.begin();
    auto course = courses_.begin();
    for (const Pair pair : candidates_) {
        bool isNear = true;
        bool isOnCourse = true;
        if (step.trace == nullptr && movers.areIdle(pair)) {
            const Body& a = bodies[pair.a];
            const Body& b = bodies[pair.b.index];
            const double radiusA = movers.briefOf(a).ballRadius;
            const double radiusB = movers.briefOf(b).ballRadius;
            const Trajectory path = movers.idlePathOf(a).relativeTo(movers.idlePathOf(b));
            const bool isOtherShape = std::min(radiusA, radiusB) == 0;
            const double skin = allOf(bool{a.piled}, bool{b.piled}) ? tuning::pileSkin : tuning::skin;
            isNear = anyOf(isOtherShape, ballsAreNear(path.start, radiusA, radiusB, skin));
            isOnCourse = anyOf(isOtherShape, ballsMayHit(path, radiusA + radiusB, step.duration));
        }
        *near = pair;
        near += static_cast<std::ptrdiff_t>(isNear);
        *course++ = allOf(isNear, !pair.b.isFixed) ? Course::Near : static_cast<Course>(isOnCourse);
    }
    step.report.pairsTested += near_.end() - near;
    near_.erase(near, near_.end());
}

void ContinuousMotion::listCharacters(const Step& step) {
    characters_.clear();
    if (step.state->characters.empty()) {
        return;
    }
    for (const Manifold& manifold : manifolds_) {
        const auto [a, b] = manifold.pair;
        for (const MoverIndex mover : {a, b.index}) {
            if (!b.isFixed && step.movers.load(mover).drive == Drive::Character) {
                characters_.push_back(mover);
            }
        }
    }
    std::ranges::sort(characters_, {}, [&](MoverIndex mover) {
        return std::pair(step.movers.load(mover).path.start.z, mover);
    });
    characters_.erase(std::ranges::unique(characters_).begin(), characters_.end());
}

void ContinuousMotion::dropMisses(Step& step) {
    if (step.trace) {
        return;
    }
    const std::size_t all = candidates_.size();
    auto course = courses_.begin();
    keepIf(candidates_, 0, [&](Pair pair) {
        const Course taken = *course++;
        return anyOf(taken == Course::MayHit, allOf(taken == Course::Misses, !step.movers.areIdle(pair)));
    });
    auto manifold = manifolds_.begin();
    for (const Pair pair : near_) {
        manifold = std::find_if(manifold, manifolds_.end(),
                                [pair](const Manifold& next) { return next.pair >= pair; });
        if (!pair.b.isFixed &&
            (manifold == manifolds_.end() || manifold->pair != pair || maySinkTooDeep(step, *manifold))) {
            candidates_.push_back(pair);
        }
    }
    step.report.pairsTested += all - candidates_.size();
}

bool ContinuousMotion::freeEmbeddedBodies(Step& step) const {
    bool anyMoved = false;
    MoverIndex done = noMover;
    for (const Manifold& manifold : manifolds_) {
        const auto [body, solid] = manifold.pair;
        if (manifold.separation.gap >= -tuning::embedded || body == done ||
            !isImpenetrable(step.movers, solid)) {
            continue;
        }
        done = body;
        Mover& mover = step.movers.load(body);
        const trace::Pose before = step.movers.poseOf(ColliderRef::mover(body));
        const auto shift = depenetrate(step, body);
        mover.isStirred = true;
        Manifold resolved = manifold;
        if (shift) {
            mover.path.start += *shift;
            anyMoved = true;
            resolved.separation.gap = -length(*shift);
            resolved.separation.normal = *shift / length(*shift);
        } else {
            mover.hold();
            mover.velocity = {};
            mover.inverseMass = 0;
            step.noteStuck(manifold.pair);
        }
        // Correct a penetration under 10 × slop without reporting a contact.
        if (manifold.separation.gap < -10 * tuning::slop) {
            step.addContact(resolved, ContactKind::Overlap, 0,
                            shift ? trace::Outcome::PushOut : trace::Outcome::Stop, before,
                            step.movers.poseOf(solid));
        }
    }
    return anyMoved;
}

/// Drops ghost collisions, and contacts that a one-way object lets through.
void ContinuousMotion::dropGhostManifolds(const Step& step) {
    auto kept = manifolds_.begin();
    for (auto first = manifolds_.begin(); first != manifolds_.end();) {
        bool anyFace = false;
        bool anyCorner = false;
        auto last = first;
        for (; last != manifolds_.end() && last->pair.a == first->pair.a; ++last) {
            anyFace |= last->separation.footing != noFooting;
            anyCorner |= last->separation.footing < tuning::slop;
        }
        if (!(anyFace && anyCorner) && !step.world->hasOneWays()) {
            kept = kept == first ? last : std::copy(first, last, kept);
            first = last;
            continue;
        }
        ofOneBody_.assign(first, last);
        for (const Manifold& manifold : ofOneBody_) {
            if (!isGhost(step.movers, manifold, ofOneBody_) &&
                holdsTraced(step, landingOf(step.movers, manifold))) {
                *kept++ = manifold;
            }
        }
        first = last;
    }
    manifolds_.erase(kept, manifolds_.end());
}

} // namespace carom
