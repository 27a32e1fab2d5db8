#include "core/sim/step/continuous/continuous.h"

#include "core/base/keep_if.h"
#include "core/sim/step/broad_phase/overcrowding.h"
#include "core/sim/step/continuous/depenetrate.h"
#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/one_way.h"

namespace carom {
namespace {

/// A body that lies just ahead of one that a platform pushes is under that push too, and so does not give.
void markRows(const Step& step, std::span<const Manifold> manifolds) {
    const auto passOn = [&](MoverIndex from, MoverIndex to, Vec2 way) {
        const MoverIndex platform = from < step.bodyCount() ? step.movers[from].driver : from;
        if (platform == noMover || platform < step.bodyCount() || to >= step.bodyCount() ||
            step.movers[to].driver != noMover || dot(step.movers[platform].velocity, way) <= 0) {
            return false;
        }
        step.movers[to].driver = platform;
        return true;
    };
    bool anyNew = !step.world->platforms().empty();
    for (unsigned pass = 0; pass < tuning::pileSize && std::exchange(anyNew, false); ++pass) {
        for (const auto& [pair, part, found] : manifolds) {
            if (!pair.b.isFixed && !flowsAroundPush(step, pair)) {
                anyNew = passOn(pair.a, pair.b.index, -found.normal) ||
                         passOn(pair.b.index, pair.a, found.normal) || anyNew;
            }
        }
    }
}

void spreadOvercrowded(Step& step) {
    for (const MoverIndex body : step.reaches.overcrowded()) {
        if (Mover& mover = step.movers[body]; !mover.held) {
            mover.path.velocity += driftOf(step, mover) / step.duration;
            step.redirected.push_back(body);
        }
    }
}

} // namespace

void ContinuousMotion::move(Step& step) {
    survey(step);
    if (freeEmbeddedBodies(step)) {
        survey(step);
    }
    dropGhostManifolds(step);
    listCharacters(step);
    drivers_.begin(step, characters_);
    markRows(step, manifolds_);
    resting_.solve(step, manifolds_);
    step.endRound();
    spreadOvercrowded(step);
    dropMisses(step);
    step.redirected.insert(step.redirected.end(), resting_.movers().begin(), resting_.movers().end());
    impacts_.run(step, candidates_, drivers_);
    step.endRound();
}

void ContinuousMotion::survey(Step& step) {
    step.indexSweptBounds(step.duration);
    step.findCandidates(candidates_, 0);
    sieveCandidates(step);
    pairSort_.sort(near_, step.bodyCount(), [](Pair pair) { return pair.a; }, std::identity());
    manifolds_.clear();
    for (const Pair pair : near_) {
        if (!step.isSensor(pair)) {
            findManifolds(step, pair,
                          (step.isInPile(pair) ? tuning::pileSkin : tuning::skin) * scaleOf(step, pair),
                          manifolds_);
        }
    }
    step.lap(&PhaseTimes::narrow);
}

/// One pass with no branch on what it finds, so that the bodies of many pairs are fetched at once.
void ContinuousMotion::sieveCandidates(Step& step) {
    const Movers& movers = step.movers;
    const std::span<const Body> bodies = step.state->bodies;
    const double widestSkin = step.state->warmStart.empty() ? tuning::skin : tuning::pileSkin;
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
            isNear = anyOf(isOtherShape, ballsAreNear(path.start, radiusA, radiusB, widestSkin));
            isOnCourse = anyOf(isOtherShape, ballsMayHit(path, radiusA + radiusB, step.duration));
        }
        *near = pair;
        near += static_cast<std::ptrdiff_t>(isNear);
        *course++ = static_cast<Course>(isOnCourse);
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
            if (!b.isFixed && step.movers[mover].drive == Drive::Character) {
                characters_.push_back(mover);
            }
        }
    }
    std::ranges::sort(characters_, {},
                      [&](MoverIndex mover) { return std::pair(step.movers[mover].path.start.z, mover); });
    characters_.erase(std::ranges::unique(characters_).begin(), characters_.end());
}

void ContinuousMotion::dropMisses(Step& step) {
    const std::size_t all = candidates_.size();
    auto course = courses_.begin();
    keepIf(candidates_, 0,
           [&](Pair pair) { return anyOf(*course++ == Course::MayHit, !step.movers.areIdle(pair)); });
    step.report.pairsTested += all - candidates_.size();
}

bool ContinuousMotion::freeEmbeddedBodies(Step& step) const {
    bool anyMoved = false;
    MoverIndex done = noMover;
    for (const Manifold& manifold : manifolds_) {
        const auto [body, solid] = manifold.pair;
        if (manifold.separation.gap >= -tuning::embedded || body == done || !isImpenetrable(step, solid)) {
            continue;
        }
        done = body;
        Mover& mover = step.movers[body];
        const trace::Pose before = step.poseOf(ColliderRef::mover(body));
        const auto shift = depenetrate(step, body);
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
        // What rounding and grazing leave behind is put right without a word.
        if (manifold.separation.gap < -10 * tuning::slop) {
            step.addContact(resolved, ContactKind::Overlap, 0,
                            shift ? trace::Outcome::PushOut : trace::Outcome::Stop, before,
                            step.poseOf(solid));
        }
    }
    return anyMoved;
}

/// Pieces that are near each other need not be in each other's way.
void ContinuousMotion::dropGhostManifolds(const Step& step) {
    auto kept = manifolds_.begin();
    for (auto first = manifolds_.begin(); first != manifolds_.end();) {
        bool anyFace = false;
        auto last = first;
        for (; last != manifolds_.end() && last->pair.a == first->pair.a; ++last) {
            anyFace = anyFace || last->separation.footing != noFooting;
        }
        if (!anyFace && !step.world->hasOneWays()) {
            kept = kept == first ? last : std::copy(first, last, kept);
            first = last;
            continue;
        }
        ofOneBody_.assign(first, last);
        for (const Manifold& manifold : ofOneBody_) {
            if (!isGhost(step, manifold, ofOneBody_) && holdsTraced(step, landingOf(step, manifold))) {
                *kept++ = manifold;
            }
        }
        first = last;
    }
    manifolds_.erase(kept, manifolds_.end());
}

} // namespace carom
