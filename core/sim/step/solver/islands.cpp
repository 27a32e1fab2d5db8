#include "core/sim/step/solver/islands.h"

#include <utility>

namespace carom::solver {

void Islands::find(std::span<const SolverBody> bodies, std::span<const ContactConstraint> constraints) {
    sets_.reset(bodies.size());
    for (const ContactConstraint& constraint : constraints) {
        if (bodies[constraint.a].inverseMass > 0 && bodies[constraint.b].inverseMass > 0) {
            sets_.join(constraint.a, constraint.b);
        }
    }
    islands_.clear();
    islandOfBody_.resize(bodies.size());
    for (std::uint32_t body = 0; body < bodies.size(); ++body) {
        if (const std::uint32_t root = sets_.rootOf(body); root == body) {
            islandOfBody_[body] = static_cast<std::uint32_t>(islands_.size());
            islands_.emplace_back();
        } else {
            islandOfBody_[body] = islandOfBody_[root];
        }
        ++islands_[islandOfBody_[body]].bodies;
    }
    islandOfConstraint_.resize(constraints.size());
    auto index = islandOfConstraint_.begin();
    for (const ContactConstraint& constraint : constraints) {
        const bool movesA = bodies[constraint.a].inverseMass > 0;
        const SolverBody& other = bodies[movesA ? constraint.b : constraint.a];
        Island& island = islands_[*index++ = islandOfBody_[movesA ? constraint.a : constraint.b]];
        ++island.constraints;
        if (other.inverseMass == 0 && !island.anchored) {
            island.anchored = true;
            island.anchorMotion = other.motion;
        }
    }
    listMembers();
}

void Islands::listMembers() {
    std::uint32_t bodies = 0;
    std::uint32_t constraints = 0;
    for (Island& island : islands_) {
        island.endOfBodies = std::exchange(bodies, bodies + island.bodies);
        island.endOfConstraints = std::exchange(constraints, constraints + island.constraints);
    }
    bodyOrder_.resize(bodies);
    for (std::uint32_t body = 0; body < bodies; ++body) {
        bodyOrder_[islands_[islandOfBody_[body]].endOfBodies++] = body;
    }
    constraintOrder_.resize(constraints);
    for (std::uint32_t constraint = 0; constraint < constraints; ++constraint) {
        constraintOrder_[islands_[islandOfConstraint_[constraint]].endOfConstraints++] = constraint;
    }
}

} // namespace carom::solver
