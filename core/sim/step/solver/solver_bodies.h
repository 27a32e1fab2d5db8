#pragma once

#include "core/sim/step/solver/contact_solver.h"
#include "core/sim/step/step.h"

namespace carom {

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

/// The velocity with which a mover enters the solve.
Vec2 motionOf(const Step& step, MoverIndex index);

/// The movers that are in any manifold, numbered for the solver. Everything fixed shares one more number,
/// after theirs.
class SolverBodies {
public:
    void load(const Step& step, std::span<const Manifold> manifolds);

    std::vector<MoverIndex> movers;
    /// These two also have an item for what is fixed.
    std::vector<Standing> standings;
    /// At the end of the step.
    std::vector<solver::SolverBody> velocities;

    std::uint32_t indexOf(MoverIndex mover) const { return indexes_[mover]; }
    std::uint32_t indexOf(ColliderRef other) const {
        return other.isFixed ? static_cast<std::uint32_t>(movers.size()) : indexes_[other.index];
    }
    /// `solverBodies` are the velocities, or another list with the same numbering.
    solver::ContactConstraint constraintFor(const Manifold& manifold,
                                            std::span<const solver::SolverBody> solverBodies) const;

private:
    /// For each of the step's movers.
    std::vector<std::uint32_t> indexes_;
};

} // namespace carom
