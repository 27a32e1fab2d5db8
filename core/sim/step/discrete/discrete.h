#pragma once

#include "core/sim/step/discrete/tunnelling_audit.h"
#include "core/sim/step/drivers/drivers.h"

namespace carom {

/// The motion modes that move first and test afterwards, as many games do. They keep those games'
/// faults on purpose: what is jumped over in one move is never seen.
class DiscreteMotion {
public:
    void move(Step& step);

private:
    /// 1 on each axis that moves, else 0.
    using Axes = Vec2;

    void moveAndResolve(Step& step, double from, double to, Axes axes);
    void sortCandidates(Step& step);
    void resolveBodyPairs(Step& step, double time);
    /// Returns whether they overlapped.
    bool resolvePair(Step& step, Pair pair, bool again);
    void resolveWalls(Step& step);
    void holdCharactersBack(Step& step);
    void resolveAgainstWalls(Step& step, MoverIndex body);
    /// The deepest overlap of a pair, as this mode would part it.
    std::optional<Manifold> overlapOf(Step& step, Pair pair);

    Drivers drivers_;
    TunnellingAudit audit_;
    bool oneAxis_ = false;
    /// Each mover's last move; empty where nothing needs it.
    std::vector<Vec2> moves_;
    /// The candidates, and then those of them that are two bodies close together.
    std::vector<Pair> pairs_;
    GroupSort<Pair> pairSort_;
    std::vector<std::uint8_t> responded_;
    std::vector<MoverIndex> pushed_;
    std::vector<MoverIndex> nearWall_;
    GroupSort<MoverIndex> bodySort_;
    std::vector<Manifold> manifolds_;
    std::vector<ColliderRef> solids_;
};

} // namespace carom
