#include "core/sim/step/solver/contact_solver.h"

#include "core/base/scratch.h"
#include "core/sim/step/solver/constraint_lanes.h"

#include <algorithm>
#include <limits>

namespace carom::solver {
namespace {

/// Returns the residual: about twice the kinetic energy of the change, or 0 if that was only rounding.
double relax(std::span<SolverBody> bodies, ContactConstraint& constraint, Impulse& last, double momentum) {
    const Impulse ahead{constraint.impulse.normal + (constraint.impulse.normal - last.normal) * momentum,
                        constraint.impulse.tangent + (constraint.impulse.tangent - last.tangent) * momentum};
    const Vec2 relative = bodies[constraint.a].motion - bodies[constraint.b].motion;
    const double normal =
        std::max(ahead.normal + (constraint.bias - dot(relative, constraint.normal)) * constraint.mass, 0.0);
    const double grip = constraint.friction * normal;
    const double tangent =
        std::min(std::max(ahead.tangent - cross(constraint.normal, relative) * constraint.mass, -grip), grip);
    last = constraint.impulse;
    constraint.impulse = {normal, tangent};
    const double change = apply(bodies, constraint, {normal - ahead.normal, tangent - ahead.tangent});
    const double excess = std::max(change - constraint.mass * leastChange, 0.0);
    return excess * excess * (bodies[constraint.a].inverseMass + bodies[constraint.b].inverseMass);
}

/// Sequential impulses with Nesterov's momentum: each pass starts a little further along the way that the
/// last one went. Without it, a load takes about n² passes to reach the foot of a pile n bodies high.
/// Momentum can make the passes diverge, as among staggered crates, so it restarts when the residual grows.
template <class RelaxAll>
void iterate(std::span<SolverBody> bodies, IslandMembers island, int passes, const RelaxAll& relaxAll) {
    constexpr double mostMomentum = 0.9;
    constexpr double mostGrowth = 1.2;
    double leastResidual = std::numeric_limits<double>::infinity();
    int restart = 0;
    for (int pass = 0; pass < passes && leastResidual > 0; ++pass) {
        const int run = pass - restart;
        const double momentum =
            run > 1 && pass < passes - 1 ? std::min((run - 1.0) / (run + 2), mostMomentum) : 0;
        for (const std::uint32_t index : island.bodies) {
            SolverBody& body = bodies[index];
            const Vec2 reached = body.motion;
            body.motion += (reached - body.lastMotion) * momentum;
            body.lastMotion = reached;
        }
        const double residual = relaxAll(momentum);
        const bool diverges = residual > mostGrowth * leastResidual;
        restart = diverges ? pass : restart;
        leastResidual = diverges ? residual : std::min(leastResidual, residual);
    }
}

} // namespace

void solveInTurn(std::span<SolverBody> bodies, std::span<ContactConstraint> constraints, IslandMembers island,
                 int passes) {
    for (const std::uint32_t index : island.constraints) {
        apply(bodies, constraints[index], constraints[index].impulse);
    }
    Scratch<Impulse> lastImpulses;
    lastImpulses.resize(island.constraints.size());
    iterate(bodies, island, passes, [&](double momentum) {
        double residual = 0;
        auto last = lastImpulses.begin();
        for (const std::uint32_t index : island.constraints) {
            residual += relax(bodies, constraints[index], *last++, momentum);
        }
        return residual;
    });
}

void solve(std::span<SolverBody> bodies, std::span<ContactConstraint> constraints, IslandMembers island,
           int passes, ConstraintLanes& lanes) {
    constexpr std::size_t few = 32;
    if (island.constraints.size() < few) {
        solveInTurn(bodies, constraints, island, passes);
        return;
    }
    lanes.load(bodies, constraints, island);
    iterate(bodies, island, passes, [&](double momentum) { return lanes.relax(bodies, momentum); });
    lanes.storeImpulses(constraints, island);
}

} // namespace carom::solver
