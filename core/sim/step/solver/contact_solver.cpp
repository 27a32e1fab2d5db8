#include "core/sim/step/solver/contact_solver.h"

#include "core/base/scratch.h"
#include "core/sim/step/solver/constraint_lanes.h"

#include <algorithm>

namespace carom::solver {
namespace {

/// Returns whether the constraint needed any change.
bool relax(std::span<SolverBody> bodies, ContactConstraint& constraint, Impulse& last, double momentum) {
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
    return apply(bodies, constraint, {normal - ahead.normal, tangent - ahead.tangent}) >
           constraint.mass * leastChange;
}

/// Sequential impulses with Nesterov's momentum: each pass starts a little further along the way that the
/// last one went. Without it, a load takes about n² passes to reach the foot of a pile n bodies high.
template <class RelaxAll>
void iterate(std::span<SolverBody> bodies, IslandMembers island, int passes, const RelaxAll& relaxAll) {
    constexpr double mostMomentum = 0.9;
    bool changed = true;
    for (int pass = 0; pass < passes && changed; ++pass) {
        const double momentum =
            pass > 1 && pass < passes - 1 ? std::min((pass - 1.0) / (pass + 2), mostMomentum) : 0;
        for (const std::uint32_t index : island.bodies) {
            SolverBody& body = bodies[index];
            const Vec2 reached = body.motion;
            body.motion += (reached - body.lastMotion) * momentum;
            body.lastMotion = reached;
        }
        changed = relaxAll(momentum);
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
        bool changed = false;
        auto last = lastImpulses.begin();
        for (const std::uint32_t index : island.constraints) {
            changed = relax(bodies, constraints[index], *last++, momentum) || changed;
        }
        return changed;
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
