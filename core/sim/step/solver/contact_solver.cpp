#include "core/sim/step/solver/contact_solver.h"

#include "core/sim/step/solver/constraint_lanes.h"

#include <algorithm>

namespace carom::solver {
namespace {

/// Returns the size of the impulse.
double apply(std::span<SolverBody> bodies, const ContactConstraint& constraint, Impulse impulse) {
    const Vec2 total =
        constraint.normal * impulse.normal + perpendicular(constraint.normal) * impulse.tangent;
    bodies[constraint.a].motion += total * bodies[constraint.a].inverseMass;
    bodies[constraint.b].motion -= total * bodies[constraint.b].inverseMass;
    return std::abs(impulse.normal) + std::abs(impulse.tangent);
}

/// Returns whether the constraint needed any change.
bool relax(std::span<SolverBody> bodies, ContactConstraint& constraint, double momentum) {
    const Impulse ahead{constraint.impulse.normal +
                            (constraint.impulse.normal - constraint.lastImpulse.normal) * momentum,
                        constraint.impulse.tangent +
                            (constraint.impulse.tangent - constraint.lastImpulse.tangent) * momentum};
    const Vec2 relative = bodies[constraint.a].motion - bodies[constraint.b].motion;
    const double normal =
        std::max(ahead.normal + (constraint.bias - dot(relative, constraint.normal)) * constraint.mass, 0.0);
    const double grip = constraint.friction * normal;
    const double tangent =
        std::min(std::max(ahead.tangent - cross(constraint.normal, relative) * constraint.mass, -grip), grip);
    constraint.lastImpulse = constraint.impulse;
    constraint.impulse = {normal, tangent};
    return apply(bodies, constraint, {normal - ahead.normal, tangent - ahead.tangent}) >
           constraint.mass * leastChange;
}

/// Sequential impulses with Nesterov's momentum: each pass starts a little further along the way that the
/// last one went. Without it, a load takes about n² passes to reach the foot of a pile n bodies high.
template <class RelaxAll>
void iterate(std::span<SolverBody> bodies, std::span<const ContactConstraint> constraints, int passes,
             const RelaxAll& relaxAll) {
    constexpr double mostMomentum = 0.9;
    for (const ContactConstraint& constraint : constraints) {
        if (constraint.impulse.normal != 0) {
            apply(bodies, constraint, constraint.impulse);
        }
    }
    bool changed = true;
    for (int pass = 0; pass < passes && changed; ++pass) {
        const double momentum =
            pass > 1 && pass < passes - 1 ? std::min((pass - 1.0) / (pass + 2), mostMomentum) : 0;
        for (SolverBody& body : bodies) {
            const Vec2 reached = body.motion;
            body.motion += (reached - body.lastMotion) * momentum;
            body.lastMotion = reached;
        }
        changed = relaxAll(momentum);
    }
}

} // namespace

void solveInTurn(std::span<SolverBody> bodies, std::span<ContactConstraint> constraints, int passes) {
    iterate(bodies, constraints, passes, [&](double momentum) {
        bool changed = false;
        for (ContactConstraint& constraint : constraints) {
            changed = relax(bodies, constraint, momentum) || changed;
        }
        return changed;
    });
}

void solve(std::span<SolverBody> bodies, std::span<ContactConstraint> constraints, int passes,
           ConstraintLanes& lanes) {
    constexpr std::size_t few = 32;
    if (constraints.size() < few) {
        solveInTurn(bodies, constraints, passes);
        return;
    }
    lanes.load(bodies, constraints);
    iterate(bodies, constraints, passes, [&](double momentum) { return lanes.relax(bodies, momentum); });
    lanes.storeImpulses(constraints);
}

} // namespace carom::solver
