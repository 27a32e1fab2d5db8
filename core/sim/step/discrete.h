#pragma once

#include "core/sim/step/tunnelling_audit.h"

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
    void resolveBodyPairs(Step& step);
    void holdCharactersBack(Step& step);
    void resolveAgainstWalls(Step& step, MoverIndex body);
    /// The deepest overlap of a pair, as this mode would part it.
    std::optional<Meeting> overlapOf(Step& step, Pair pair);

    TunnellingAudit audit_;
    bool oneAxis_ = false;
    /// Each mover's last move.
    std::vector<Vec2> moves_;
    std::vector<Pair> candidates_;
    std::vector<Pair> bodyPairs_;
    GroupSort<Pair> pairSort_;
    std::vector<bool> responded_;
    std::vector<bool> nearWall_;
    std::vector<Meeting> meetings_;
    std::vector<Other> solids_;
};

} // namespace carom
