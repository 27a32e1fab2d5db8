#pragma once

#include "core/sim/step/solver/constraint_lanes.h"
#include "core/sim/step/solver/islands.h"
#include "core/sim/step/solver/solver_bodies.h"

namespace carom {

/// Works out the shifts that ease overlapping bodies apart. They add no velocity.
class PositionCorrection {
public:
    /// The standings must already tell which bodies are stacked. It marks the movers that are tangled.
    void solve(const Step& step, std::span<const Manifold> manifolds, const SolverBodies& bodies,
               solver::ConstraintLanes& lanes);

    /// Metres, for a solver body.
    Vec2 shiftOf(std::uint32_t body) const { return corrections_[body].motion; }
    /// Metres: the deepest overlap that was corrected in its island.
    double deepestAround(std::uint32_t body) const { return overlapsOfBody_[body].deepest; }
    /// The overlaps between bodies that bear no load, so that no resting contact reports them.
    std::span<const Manifold* const> pushOuts() const { return pushOuts_; }

private:
    /// What there is to do for some bodies.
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

    void makeConstraints(const Step& step, std::span<const Manifold> manifolds, const SolverBodies& bodies);

    std::vector<solver::SolverBody> corrections_;
    /// For each solver body: its own, and after the solve its island's.
    std::vector<Overlaps> overlapsOfBody_;
    std::vector<solver::ContactConstraint> constraints_;
    solver::Islands islands_;
    std::vector<const Manifold*> pushOuts_;
};

} // namespace carom
