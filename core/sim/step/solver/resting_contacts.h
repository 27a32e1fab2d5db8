#pragma once

#include "core/sim/step/solver/constraint_lanes.h"
#include "core/sim/step/solver/islands.h"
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
    std::span<const MoverIndex> movers() const { return movers_; }

private:
    /// How a mover lies among the others.
    struct Standing {
        /// It lies against another body.
        bool crowded = false;
        /// Some contact bears a load; some contact with a body does.
        bool supported = false;
        bool stacked = false;
    };

    /// Metres a second: what the bodies had before the solve, and what the drivers may give them.
    struct TopSpeeds {
        double ofBodies = 0;
        double ofDrivers = 0;
    };

    /// Everything fixed shares one solver body, after those of movers_.
    std::uint32_t solverIndexOf(ColliderRef other) const {
        return other.isFixed ? static_cast<std::uint32_t>(movers_.size()) : solverIndexes_[other.index];
    }
    void makeSolverBodies(const Step& step, std::span<const Manifold> manifolds);
    solver::ContactConstraint constraintFor(const Manifold& manifold,
                                            std::span<const solver::SolverBody> solverBodies) const;
    bool rests(const Step& step, const Manifold& manifold, bool isWarmStarted) const;
    void makeConstraints(const Step& step, std::span<const Manifold> manifolds);
    void easeOffCharacter(const Step& step, Pair pair, solver::ContactConstraint& constraint) const;
    void limitPushedSpeeds(const Step& step);
    void storeWarmStart(Step& step);
    void findBackings(Step& step);
    void noteContact(const Step& step, const Manifold& manifold);
    void solvePositions(Step& step, std::span<const Manifold> manifolds);
    void markTangles(const Step& step, std::span<const Manifold> manifolds);
    void setPaths(Step& step) const;
    void reportContacts(Step& step) const;

    std::vector<MoverIndex> movers_;
    std::vector<std::uint32_t> solverIndexes_;
    std::vector<Standing> standings_;
    /// Velocities at the end of the step.
    std::vector<solver::SolverBody> velocities_;
    /// Position corrections, which add no velocity.
    std::vector<solver::SolverBody> corrections_;
    /// Metres: the deepest of those overlaps.
    double deepest_ = 0;
    std::vector<solver::ContactConstraint> constraints_;
    solver::ConstraintLanes lanes_;
    solver::Islands islands_;
    solver::Islands correctionIslands_;
    /// By the root of each island.
    std::vector<TopSpeeds> topSpeeds_;
    /// The manifold of each velocity constraint.
    std::vector<const Manifold*> constraintManifolds_;
    /// The contacts to report: those with an impulse, then those with a position correction alone.
    std::vector<const Manifold*> contacts_;
    /// For the trace: the poses of each of those before the solve.
    std::vector<std::pair<trace::Pose, trace::Pose>> before_;
};

} // namespace carom
