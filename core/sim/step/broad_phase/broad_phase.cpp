#include "core/sim/step/broad_phase/broad_phase.h"

#include "core/sim/step/broad_phase/overcrowding.h"

namespace carom {

void BroadPhase::begin(const Movers& movers, Trace* trace, bool keepsJoins) {
    keepsJoins_ = keepsJoins;
    joins_.clear();
    movers_ = &movers;
    world_ = &movers.world();
    trace_ = trace;
    horizon_ = 0;
    isDense_ = false;
    watched.clear();
    sweptBounds.setOvercrowded({});
}

void BroadPhase::update(double time) {
    horizon_ = time;
    movers_->findSweptBounds(time, sweptBounds.reset(world_->settings(), movers_->size()));
    sweptBounds.index();
}

void BroadPhase::update(std::span<const MoverIndex> movers) {
    const std::span<FloatAabb> boxes = sweptBounds.reset(world_->settings(), movers_->size());
    for (const MoverIndex mover : movers) {
        boxes[mover] = FloatAabb::around(movers_->load(mover).sweptBoundsUntil(horizon_));
    }
    sweptBounds.index();
}

/// Too many pairs come from bodies on one point, which are set aside, or from long moves, which are cut up.
void BroadPhase::findMoverPairs(double now) {
    const std::size_t usual = std::size_t{tuning::usualPairs} * movers_->size();
    const bool areFew = sweptBounds.findPairs(foundPairs_, usual + tuning::sparePairs);
    // A mover lies in at most two bands, so if each band has under half the limit, the whole is under it.
    isDense_ = isDense_ || 2 * foundPairs_.size() > usual;
    if (areFew) {
        return;
    }
    sweptBounds.setOvercrowded(findOvercrowded(*movers_, sweptBounds, now));
    sweptBounds.index();
    const std::size_t limit = tuning::mostPairs * movers_->size() + tuning::sparePairs;
    for (;;) {
        const bool canCut = horizon_ - now > 1.5 * world_->settings().secondsPerFrame() / tuning::mostSlices;
        if (sweptBounds.findPairs(foundPairs_, canCut ? limit : noPairLimit)) {
            return;
        }
        update(now + (horizon_ - now) / 2);
    }
}

void BroadPhase::findCandidates(std::vector<Pair>& pairs, double now) {
    findMoverPairs(now);
    pairs.clear();
    matchBodiesWithFixedPieces();
    for (const auto [body, piece] : matches_) {
        addCandidate({body, ColliderRef::fixed(piece)}, pairs);
    }
    if (admitsAll()) {
        const std::size_t first = pairs.size();
        pairs.resize(first + foundPairs_.size());
        std::ranges::transform(foundPairs_, std::span(pairs).subspan(first).begin(),
                               [](ItemPair pair) { return Pair{pair.low, ColliderRef::mover(pair.high)}; });
    } else {
        for (const auto [low, high] : foundPairs_) {
            addCandidate(Pair::ofMovers(low, high), pairs);
        }
    }
    traceCandidates(pairs);
}

void BroadPhase::updateAround(MoverIndex one, MoverIndex other) {
    sweptBounds.change(one, movers_->load(one).sweptBoundsUntil(horizon_));
    if (other != one) {
        sweptBounds.change(other, movers_->load(other).sweptBoundsUntil(horizon_));
    }
    const Aabb area = sweptBounds.of(one).merged(sweptBounds.of(other));
    moversAround_.clear();
    sweptBounds.query(area, moversAround_, sweptBounds.isOvercrowded(one) ? other : one);
    found_.clear();
    if (other != one) {
        world_->pieceIndex().query(area, found_);
    }
    mayHaveFixedAround_ = other == one || !found_.empty();
}

void BroadPhase::findCandidatesOf(MoverIndex mover, std::vector<Pair>& pairs) {
    pairs.clear();
    if (mayHaveFixedAround_ && !movers_->load(mover).held) {
        addFixedCandidates(mover, pairs);
    }
    for (const MoverIndex other : moversAround_) {
        if (allOf(other != mover, sweptBounds.meet(mover, other)) &&
            !(sweptBounds.isOvercrowded(mover) && sweptBounds.isOvercrowded(other))) {
            addCandidate(Pair::ofMovers(mover, other), pairs);
        }
    }
    traceCandidates(pairs);
}

void BroadPhase::findNearFixed(std::span<const MoverIndex> bodies, std::vector<MoverIndex>& near) {
    areas_.resize(bodies.size());
    std::ranges::transform(bodies, areas_.begin(),
                           [this](MoverIndex body) { return movers_->fatBoundsAt(body); });
    matches_.clear();
    world_->pieceIndex().queryEach(areas_, matches_);
    for (const Match match : matches_) {
        near.push_back(bodies[match.area]);
    }
}

void BroadPhase::findSolids(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& solids) {
    found_.clear();
    world_->pieceIndex().query(area, found_);
    addFoundSolids(body, true, solids);
    sweptBounds.query(area, found_, body);
    sweptBounds.addToTravel(body, area);
    addFoundSolids(body, false, solids);
}

void BroadPhase::findWalls(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& walls) {
    found_.clear();
    world_->pieceIndex().query(area, found_);
    addFoundSolids(body, true, walls);
    if (!world_->platforms().empty()) {
        sweptBounds.query(area, found_, body);
        sweptBounds.addToTravel(body, area);
        std::erase_if(found_, [this](MoverIndex mover) { return mover < movers_->bodyCount(); });
        addFoundSolids(body, false, walls);
    }
}

void BroadPhase::addFoundSolids(MoverIndex body, bool areFixed, std::vector<ColliderRef>& solids) {
    std::ranges::sort(found_);
    for (const ItemIndex index : found_) {
        const ColliderRef other{areFixed, index};
        if (other != ColliderRef::mover(body) && !movers_->surfaceOf(other).sensor &&
            movers_->meet({body, other})) {
            solids.push_back(other);
            join({body, other});
        }
    }
    found_.clear();
}

void BroadPhase::matchBodiesWithFixedPieces() {
    matches_.clear();
    // A few pieces are quicker to look up among many bodies than the reverse.
    constexpr std::size_t farFewer = 16;
    if (world_->pieces().size() * farFewer < movers_->size()) {
        for (ItemIndex piece = 0; piece < world_->pieces().size(); ++piece) {
            found_.clear();
            sweptBounds.query(boundsOf(world_->pieces()[piece].convex), found_);
            for (const MoverIndex mover : found_) {
                matches_.push_back({mover, piece});
            }
        }
    } else {
        areas_.resize(movers_->bodyCount());
        for (MoverIndex body = 0; body < movers_->bodyCount(); ++body) {
            areas_[body] = sweptBounds.of(body);
        }
        world_->pieceIndex().queryEach(areas_, matches_);
    }
    matchSort_.sort(matches_, movers_->size(), [](Match match) { return match.area; }, std::identity());
}

void BroadPhase::addFixedCandidates(MoverIndex body, std::vector<Pair>& pairs) {
    found_.clear();
    world_->pieceIndex().query(sweptBounds.of(body), found_);
    if (found_.size() > 1) {
        std::ranges::sort(found_);
    }
    for (const ItemIndex piece : found_) {
        addCandidate({body, ColliderRef::fixed(piece)}, pairs);
    }
}

bool BroadPhase::admitsAll() const {
    return world_->platforms().size() < 2 && !movers_->mayBeFiltered() && !movers_->mayBeSensors() &&
           !world_->settings().touchingCounts;
}

void BroadPhase::addCandidate(Pair pair, std::vector<Pair>& pairs) {
    // Platforms come last, so two of them are the only pair without a body.
    if (pair.a >= movers_->bodyCount()) {
        return;
    }
    if (movers_->mayBeFiltered() && !movers_->meet(pair)) {
        if (trace_) {
            filtered_.push_back(pair);
        }
        return;
    }
    pairs.push_back(pair);
    if (movers_->isSensor(pair) || world_->settings().touchingCounts) {
        watched.push_back(pair);
    }
}

void BroadPhase::traceCandidates(std::span<Pair> admitted) {
    if (!trace_) {
        return;
    }
    // No result depends on this order, but a trace should read the same for every broad phase.
    std::ranges::sort(admitted, {}, [](Pair pair) { return std::pair(!pair.b.isFixed, pair); });
    std::ranges::sort(filtered_);
    const auto add = [&](Pair pair) {
        const Aabb other =
            pair.b.isFixed ? boundsOf(world_->pieces()[pair.b.index].convex) : sweptBounds.of(pair.b.index);
        trace_->emplace_back(trace::Candidate{movers_->load(pair.a).id, movers_->partyOf(pair.b),
                                              sweptBounds.of(pair.a), other});
    };
    for (const Pair pair : filtered_) {
        add(pair);
        trace_->emplace_back(
            trace::Filtered{movers_->load(pair.a).id, movers_->partyOf(pair.b), trace::FilterReason::Layers});
    }
    std::ranges::for_each(admitted, add);
    filtered_.clear();
}

} // namespace carom
