#pragma once

#include "core/sim/step/solver/constraint_lanes.h"
#include "core/sim/step/solver/islands.h"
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
    std::span<const MoverIndex> movers() const { return movers_; }

private:
    /// How a mover lies among the others.
    struct Standing {
        /// Copied from the mover, which is slower to reach. See Movers::pullOn and Mover::halfThickness.
        Vec2 pull;
        double halfThickness = 0;
        double friction = 0;
        /// A free body in a pile, with no bounce and no push. Two of these always rest on each other.
        bool isLoose = false;
        bool isFree = false;
        /// See tuning::framesToSettle.
        bool isSettled = false;

        /// It lies against another body.
        bool crowded = false;
        /// Some contact bears a load; some contact with a body does.
        bool supported = false;
        bool stacked = false;
        Bearing bearing = {};
    };

    /// What the position correction has to do for some bodies.
    struct Overlaps {
        /// Metres: the deepest that is to be corrected.
        double deepest = 0;
        bool needsSolve = false;
        /// Some of them began deep in each other.
        bool isTangled = false;

        void add(const Overlaps& more) {
            deepest = std::max(deepest, more.deepest);
            needsSolve |= more.needsSolve;
            isTangled |= more.isTangled;
        }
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
    void solveVelocities(const Step& step);
    void startCold(const Step& step, const solver::Islands::Island& island);
    void limitPushedSpeeds(const Step& step, solver::IslandMembers island);
    void storeWarmStart(Step& step);
    void findBackings(Step& step);
    void noteContact(const Step& step, const Manifold& manifold);
    void makeCorrections(const Step& step, std::span<const Manifold> manifolds);
    void solvePositions(const Step& step);
    void setPaths(Step& step) const;
    void reportContacts(Step& step) const;

    std::vector<MoverIndex> movers_;
    std::vector<std::uint32_t> solverIndexes_;
    std::vector<Standing> standings_;
    /// Velocities at the end of the step.
    std::vector<solver::SolverBody> velocities_;
    /// Position corrections, which add no velocity.
    std::vector<solver::SolverBody> corrections_;
    /// For each solver body: its own, and after the solve its island's.
    std::vector<Overlaps> overlapsOfBody_;
    std::vector<solver::ContactConstraint> constraints_;
    std::vector<solver::ContactConstraint> correctionConstraints_;
    /// The constraints that may back a body; see findBackings.
    std::vector<std::uint32_t> backings_;
    solver::ConstraintLanes lanes_;
    solver::ColdStart coldStart_;
    solver::Islands islands_;
    solver::Islands correctionIslands_;
    /// The manifold of each velocity constraint.
    std::vector<const Manifold*> constraintManifolds_;
    /// The contacts to report: those with an impulse, then those with a position correction alone.
    std::vector<const Manifold*> contacts_;
    /// For the trace: the poses of each of those before the solve.
    std::vector<std::pair<trace::Pose, trace::Pose>> before_;
};

} // namespace carom
