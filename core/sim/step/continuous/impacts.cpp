#include "core/sim/step/continuous/impacts.h"

#include "core/sim/step/response.h"

#include <hwy/cache_control.h>

namespace carom {
namespace {

std::uint16_t revisionOf(const Movers& movers, ColliderRef other) {
    return other.isFixed ? 0 : movers.load(other.index).revision;
}

} // namespace

void Impacts::run(Step& step, std::vector<Pair>& candidates, Drivers& drivers) {
    outOfBounds_.clear();
    for (const MoverIndex i : step.redirected) {
        const Mover& mover = step.movers.load(i);
        if (!step.broadPhase.sweptBounds.of(i).contains(
                mover.boundsOver(mover.path.bounds(step.broadPhase.horizon())))) {
            outOfBounds_.push_back(i);
        }
    }
    step.redirected.clear();
    // When so many have left their bounds, one new broad phase is quicker than a query for each.
    if (outOfBounds_.size() > step.movers.size() / 8) {
        step.broadPhase.update(outOfBounds_);
        outOfBounds_.clear();
        step.broadPhase.findCandidates(candidates, 0);
    }
    step.lap(&PhaseTimes::response);
    predictImpacts(step, candidates, 0);
    step.lap(&PhaseTimes::narrow);
    for (const MoverIndex mover : outOfBounds_) {
        ++step.movers.load(mover).revision;
        step.broadPhase.updateAround(mover, mover);
        predictImpactsOf(step, mover, 0);
    }
    resolveUpToHorizon(step, drivers);

    // Each slice is as long as the last, or shorter.
    for (double slice = step.broadPhase.horizon(); step.broadPhase.horizon() < step.duration;) {
        const double now = step.broadPhase.horizon();
        step.movers.advanceTo(now);
        step.broadPhase.update(now + 1.5 * slice > step.duration ? step.duration : now + slice);
        step.broadPhase.findCandidates(candidates, now);
        slice = step.broadPhase.horizon() - now;
        predictImpacts(step, candidates, now);
        resolveUpToHorizon(step, drivers);
    }
    step.movers.advanceTo(step.duration);
}

void Impacts::resolveUpToHorizon(Step& step, Drivers& drivers) {
    while (!queue_.empty() && queue_.front().time <= step.broadPhase.horizon()) {
        std::ranges::pop_heap(queue_, std::greater());
        const PredictedImpact next = predicted_[queue_.back().impact];
        queue_.pop_back();
        if (!queue_.empty()) {
            prefetch(step, queue_.front());
        }
        const auto [a, b] = next.manifold.pair;
        if (step.movers.load(a).revision == next.revisionA && revisionOf(step.movers, b) == next.revisionB) {
            resolve(step, drivers, next);
        }
    }
    queue_.clear();
    predicted_.clear();
}

/// Impacts come in order of time, so their data lies scattered in memory.
void Impacts::prefetch(const Step& step, const Queued& next) const {
    hwy::Prefetch(&predicted_[next.impact].time);
    hwy::Prefetch(&predicted_[next.impact].revisionB);
    const Pair pair = Pair::ofRank(next.pairRank);
    for (const MoverIndex index : {pair.a, pair.b.isFixed ? pair.a : pair.b.index}) {
        const Mover& mover = step.movers.load(index);
        hwy::Prefetch(&mover.path);
        hwy::Prefetch(&mover.ballRadius);
        hwy::Prefetch(&mover.body);
        hwy::Prefetch(&mover.leans);
        step.broadPhase.sweptBounds.prefetch(index);
    }
}

void Impacts::predictImpacts(Step& step, std::span<const Pair> pairs, double now) {
    const double remaining = step.duration - now;
    for (std::size_t i = 0; i < pairs.size();) {
        const Pair pair = pairs[i];
        if (!step.trace && !mayHit(step, pair, now)) {
            ++step.report.pairsTested;
            ++i;
            continue;
        }
        const Trajectory path = step.movers.pathOf(pair.a, now);
        if (!pair.b.isFixed) {
            enqueue(step, timeOfImpact(step, pair, path, step.movers.pathOf(pair.b, now), remaining, now),
                    now);
            ++i;
            continue;
        }
        // Only the first hit among a body's fixed pieces counts, so that it hits a face and never a seam in
        // it.
        FirstHit first(length(path.velocity) + length(path.acceleration) * remaining);
        for (; i < pairs.size() && pairs[i].a == pair.a && pairs[i].b.isFixed; ++i) {
            const auto hit = timeOfImpact(step, pairs[i], path, {}, remaining, now);
            if (step.movers.isSensor(pairs[i])) {
                enqueue(step, hit, now);
            } else {
                first.offer(hit);
            }
        }
        enqueue(step, first.get(), now);
    }
}

void Impacts::predictImpactsOf(Step& step, MoverIndex mover, double now) {
    step.broadPhase.findCandidatesOf(mover, neighbours_);
    predictImpacts(step, neighbours_, now);
}

void Impacts::predictForRedirected(Step& step, double now) {
    std::vector<MoverIndex>& movers = step.redirected;
    std::ranges::sort(movers);
    movers.erase(std::ranges::unique(movers).begin(), movers.end());
    for (const MoverIndex mover : movers) {
        ++step.movers.load(mover).revision;
    }
    for (const MoverIndex mover : movers) {
        step.broadPhase.updateAround(mover, mover);
        predictImpactsOf(step, mover, now);
    }
    movers.clear();
}

void Impacts::enqueue(const Step& step, const std::optional<Hit>& hit, double now) {
    if (hit) {
        const auto [a, b] = hit->manifold.pair;
        predicted_.push_back({std::min(now + hit->time, step.duration), hit->manifold,
                              step.movers.load(a).revision, revisionOf(step.movers, b)});
        queue_.push_back({predicted_.back().time, hit->manifold.pair.rank(), predicted_.size() - 1});
        std::ranges::push_heap(queue_, std::greater());
    }
}

void Impacts::resolve(Step& step, Drivers& drivers, const PredictedImpact& impact) {
    const auto [a, b] = impact.manifold.pair;
    if (step.movers.isSensor(impact.manifold.pair)) {
        step.noteCrossed(impact.manifold.pair, impact.time);
        return;
    }
    step.noteCause(impact.time, impact.manifold.pair);
    if (step.crossingLog.wantsTurns()) {
        step.crossingLog.noteTurn(step.movers, impact.manifold.pair, impact.time);
    }
    step.movers.load(a).advanceTo(impact.time);
    if (step.movers.isBody(b)) {
        step.movers.load(b.index).advanceTo(impact.time);
    }
    respond(step, drivers, impact.manifold, ContactKind::Impact);
    if (!step.redirected.empty()) {
        step.redirected.push_back(a);
        if (revisionOf(step.movers, b) != impact.revisionB) {
            step.redirected.push_back(b.index);
        }
        predictForRedirected(step, impact.time);
        return;
    }
    const bool turnedA = step.movers.load(a).revision != impact.revisionA;
    const bool turnedB = revisionOf(step.movers, b) != impact.revisionB;
    if (turnedA || turnedB) {
        step.broadPhase.updateAround(turnedA ? a : b.index, turnedB ? b.index : a);
    }
    if (turnedA) {
        predictImpactsOf(step, a, impact.time);
    }
    if (turnedB) {
        predictImpactsOf(step, b.index, impact.time);
    }
}

} // namespace carom
