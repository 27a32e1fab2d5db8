#include "core/sim/step/broad_phase/overcrowding.h"

namespace carom {

void Step::indexSweptBounds(double time) {
    lap(&PhaseTimes::response);
    horizon = time;
    movers.findSweptBounds(time, reaches.reset(world->settings(), movers.size()));
    reaches.index();
}

/// Too many pairs come from bodies on one point, which are set aside, or from long moves, which are cut up.
void Step::findMoverPairs(double now) {
    const std::size_t usual = tuning::usualPairs * movers.size();
    const bool areFew = reaches.findPairs(foundPairs_, usual + tuning::sparePairs);
    // The bands hold each mover at most twice, so each keeps to half of its share.
    isSolvedAsOne = isSolvedAsOne || 2 * foundPairs_.size() > usual;
    if (areFew) {
        return;
    }
    reaches.setOvercrowded(findOvercrowded(*this, now));
    reaches.index();
    const std::size_t limit = tuning::mostPairs * movers.size() + tuning::sparePairs;
    for (;;) {
        const bool canCut = horizon - now > 1.5 * duration / tuning::mostSlices;
        if (reaches.findPairs(foundPairs_, canCut ? limit : noPairLimit)) {
            return;
        }
        indexSweptBounds(now + (horizon - now) / 2);
    }
}

void Step::findCandidates(std::vector<Pair>& pairs, double now) {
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
    lap(&PhaseTimes::broad);
}

void Step::lookAround(MoverIndex one, MoverIndex other) {
    reaches.change(one, movers[one].sweptBoundsUntil(horizon));
    if (other != one) {
        reaches.change(other, movers[other].sweptBoundsUntil(horizon));
    }
    const Aabb area = reaches.of(one).merged(reaches.of(other));
    moversAround_.clear();
    reaches.query(area, moversAround_, reaches.isOvercrowded(one) ? other : one);
    found_.clear();
    if (other != one) {
        world->pieceIndex().query(area, found_);
    }
    mayHaveFixedAround_ = other == one || !found_.empty();
}

void Step::findCandidatesOf(MoverIndex mover, std::vector<Pair>& pairs) {
    pairs.clear();
    if (mayHaveFixedAround_ && !movers[mover].held) {
        addFixedCandidates(mover, pairs);
    }
    for (const MoverIndex other : moversAround_) {
        if (allOf(other != mover, reaches.meet(mover, other)) &&
            !(reaches.isOvercrowded(mover) && reaches.isOvercrowded(other))) {
            addCandidate(Pair::ofMovers(mover, other), pairs);
        }
    }
    traceCandidates(pairs);
}

void Step::findNearFixed(std::span<const MoverIndex> bodies, std::vector<MoverIndex>& near) {
    areas_.resize(bodies.size());
    std::ranges::transform(bodies, areas_.begin(),
                           [this](MoverIndex body) { return movers.fatBoundsAt(body); });
    matches_.clear();
    world->pieceIndex().queryEach(areas_, matches_);
    for (const Match match : matches_) {
        near.push_back(bodies[match.area]);
    }
}

void Step::findSolids(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& solids) {
    found_.clear();
    world->pieceIndex().query(area, found_);
    addFoundSolids(body, true, solids);
    reaches.query(area, found_, body);
    addFoundSolids(body, false, solids);
}

void Step::findWalls(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& walls) {
    found_.clear();
    world->pieceIndex().query(area, found_);
    addFoundSolids(body, true, walls);
    if (!world->platforms().empty()) {
        reaches.query(area, found_, body);
        std::erase_if(found_, [this](MoverIndex mover) { return mover < bodyCount(); });
        addFoundSolids(body, false, walls);
    }
}

void Step::addFoundSolids(MoverIndex body, bool areFixed, std::vector<ColliderRef>& solids) {
    std::ranges::sort(found_);
    for (const ItemIndex index : found_) {
        const ColliderRef other{areFixed, index};
        if (other != ColliderRef::mover(body) && !surfaceOf(other).sensor &&
            surfaceOf(other).meets(*movers[body].surface)) {
            solids.push_back(other);
        }
    }
    found_.clear();
}

void Step::matchBodiesWithFixedPieces() {
    matches_.clear();
    // A few pieces are quicker to look up among many bodies than the reverse.
    constexpr std::size_t farFewer = 16;
    if (world->pieces().size() * farFewer < movers.size()) {
        for (ItemIndex piece = 0; piece < world->pieces().size(); ++piece) {
            found_.clear();
            reaches.query(boundsOf(world->pieces()[piece].convex), found_);
            for (const MoverIndex mover : found_) {
                matches_.push_back({mover, piece});
            }
        }
    } else {
        areas_.resize(bodyCount());
        for (MoverIndex body = 0; body < bodyCount(); ++body) {
            areas_[body] = reaches.of(body);
        }
        world->pieceIndex().queryEach(areas_, matches_);
    }
    matchSort_.sort(matches_, movers.size(), [](Match match) { return match.area; }, std::identity());
}

void Step::addFixedCandidates(MoverIndex body, std::vector<Pair>& pairs) {
    found_.clear();
    world->pieceIndex().query(reaches.of(body), found_);
    if (found_.size() > 1) {
        std::ranges::sort(found_);
    }
    for (const ItemIndex piece : found_) {
        addCandidate({body, ColliderRef::fixed(piece)}, pairs);
    }
}

bool Step::admitsAll() const {
    return world->platforms().size() < 2 && !world->hasLayers() && !world->hasSensors() &&
           !world->settings().touchingCounts;
}

void Step::addCandidate(Pair pair, std::vector<Pair>& pairs) {
    // Platforms come last, so two of them are the only pair without a body.
    if (pair.a >= bodyCount()) {
        return;
    }
    if (world->hasLayers() && !movers.surfaceOf(pair.a).meets(surfaceOf(pair.b))) {
        if (trace) {
            refused_.push_back(pair);
        }
        return;
    }
    pairs.push_back(pair);
    if (isSensor(pair) || world->settings().touchingCounts) {
        watched.push_back(pair);
    }
}

void Step::traceCandidates(std::span<Pair> admitted) {
    if (!trace) {
        return;
    }
    // No result depends on this order, but a trace should read the same for every broad phase.
    std::ranges::sort(admitted, {}, [](Pair pair) { return std::pair(!pair.b.isFixed, pair); });
    std::ranges::sort(refused_);
    const auto add = [&](Pair pair) {
        const Aabb other =
            pair.b.isFixed ? boundsOf(world->pieces()[pair.b.index].convex) : reaches.of(pair.b.index);
        trace->emplace_back(trace::Candidate{movers[pair.a].id, partyOf(pair.b), reaches.of(pair.a), other});
    };
    for (const Pair pair : refused_) {
        add(pair);
        trace->emplace_back(trace::Filtered{movers[pair.a].id, partyOf(pair.b), trace::FilterReason::Layers});
    }
    std::ranges::for_each(admitted, add);
    refused_.clear();
}

} // namespace carom
