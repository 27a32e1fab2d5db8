#pragma once

#include "core/base/group_sort.h"
#include "core/sim/step/broad_phase/swept_bounds.h"
#include "core/sim/step/movers.h"
#include "core/sim/trace.h"

namespace carom {

/// Finds the candidates: the pairs whose swept bounds overlap and whose layers collide. Times are in seconds
/// into the step.
class BroadPhase {
public:
    /// `trace` may be null. Both must last until the step ends.
    void begin(const Movers& movers, Trace* trace, bool keepsJoins);

    SweptBounds sweptBounds;
    /// The time up to which the swept bounds hold.
    double horizon() const { return horizon_; }
    /// Whether the movers had so many pairs that a part of them alone could be treated differently.
    bool isDense() const { return isDense_; }
    /// Candidates to test for overlap when the moves are done: sensors, and all where touching counts.
    std::vector<Pair> watched;
    /// If they are kept: the pairs of movers in which one has looked at the other, outside of an impact.
    std::span<const ItemPair> joins() const { return joins_; }
    void join(Pair pair) {
        if (keepsJoins_ && !pair.b.isFixed) {
            joins_.push_back(ItemPair::of(pair.a, pair.b.index));
        }
    }

    /// Sweeps every mover's bounds up to `time`, and indexes them.
    void update(double time);
    /// Sweeps the bounds of these movers again, and indexes all.
    void update(std::span<const MoverIndex> movers);
    /// Lists all candidates. Pairs with fixed pieces come first and in order; the rest are in no set order.
    /// It may bring the horizon nearer to `now`.
    void findCandidates(std::vector<Pair>& pairs, double now);
    /// Sweeps the bounds of two movers that lie side by side again, or of one given twice, and collects their
    /// neighbours.
    void updateAround(MoverIndex one, MoverIndex other);
    /// Like findCandidates, for one of the movers last given to updateAround.
    void findCandidatesOf(MoverIndex mover, std::vector<Pair>& pairs);

    /// Appends those of `bodies` that lie near a fixed piece now, in no set order, and some more than once.
    void findNearFixed(std::span<const MoverIndex> bodies, std::vector<MoverIndex>& near);
    /// Appends the solids that a body may hit in an area: fixed pieces, then movers, each in order.
    void findSolids(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& solids);
    /// The same without the bodies.
    void findWalls(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& walls);

private:
    void findMoverPairs(double now);
    void matchBodiesWithFixedPieces();
    void addFixedCandidates(MoverIndex body, std::vector<Pair>& pairs);
    void addFoundSolids(MoverIndex body, bool areFixed, std::vector<ColliderRef>& solids);
    /// Whether addCandidate would only append each pair of movers.
    bool admitsAll() const;
    void addCandidate(Pair pair, std::vector<Pair>& pairs);
    void traceCandidates(std::span<Pair> admitted);

    const Movers* movers_ = nullptr;
    const World* world_ = nullptr;
    Trace* trace_ = nullptr;
    double horizon_ = 0;
    bool isDense_ = false;
    bool keepsJoins_ = false;
    std::vector<ItemPair> joins_;

    std::vector<ItemIndex> found_;
    /// What updateAround found.
    std::vector<ItemIndex> moversAround_;
    bool mayHaveFixedAround_ = false;
    std::vector<Aabb> areas_;
    std::vector<Match> matches_;
    GroupSort<Match> matchSort_;
    std::vector<ItemPair> foundPairs_;
    /// Pairs that the layers filtered out; kept only for the trace.
    std::vector<Pair> filtered_;
};

} // namespace carom
