#pragma once

#include "core/sim/step/solver/constraint_lanes.h"
#include "core/sim/step/solver/islands.h"
#include "core/sim/step/solver/position_correction.h"
#include "core/sim/step/solver/warm_start.h"
#include "core/sim/step/step.h"

namespace carom {

/// Works out, for all contacts at once, what holds up the bodies that rest on something. Impacts one
/// by one could not: a resting body would need infinitely many.
///
/// It only sets paths. Those are swept afterwards like any other, so nothing here can put a body
/// through a wall.
class RestingContacts {
public:
    /// `manifolds` are all the pieces within a skin of each other as the step begins, in order of key.
    void solve(Step& step, std::span<const Manifold> manifolds);

    /// Those that were in a manifold.
    std::span<const MoverIndex> movers() const { return bodies_.movers; }

private:
    bool rests(const Step& step, const Manifold& manifold, bool isWarmStarted) const;
    void makeConstraints(const Step& step, std::span<const Manifold> manifolds);
    void easeOffCharacter(const Step& step, Pair pair, solver::ContactConstraint& constraint) const;
    void solveVelocities(const Step& step);
    void startCold(const Step& step, const solver::Islands::Island& island);
    void limitPushedSpeeds(const Step& step, solver::IslandMembers island);
    void storeWarmStart(Step& step);
    void findBackings(Step& step);
    void noteContact(const Step& step, const Manifold& manifold);
    void setPaths(Step& step) const;
    void reportContacts(Step& step) const;

    SolverBodies bodies_;
    PositionCorrection correction_;
    std::vector<solver::ContactConstraint> constraints_;
    /// The constraints that may back a body; see findBackings.
    std::vector<std::uint32_t> backings_;
    solver::ConstraintLanes lanes_;
    solver::ColdStart coldStart_;
    solver::Islands islands_;
    /// The manifold of each velocity constraint.
    std::vector<const Manifold*> constraintManifolds_;
    /// The contacts to report: those with an impulse, then those with a position correction alone.
    std::vector<const Manifold*> contacts_;
    /// For the trace: the poses of each of those before the solve.
    std::vector<std::pair<trace::Pose, trace::Pose>> before_;
};

} // namespace carom
