#include "core/sim/step/solver/islands.h"

#include <algorithm>
#include <numeric>

namespace carom::solver {
namespace {

std::uint32_t movableEnd(std::span<const SolverBody> bodies, const ContactConstraint& constraint) {
    return bodies[constraint.a].inverseMass > 0 ? constraint.a : constraint.b;
}

} // namespace

std::uint32_t Islands::findRoot(std::uint32_t body) {
    while (root_[body] != body) {
        body = root_[body] = root_[root_[body]];
    }
    return body;
}

void Islands::find(std::span<const SolverBody> bodies, std::span<const ContactConstraint> constraints) {
    root_.resize(bodies.size());
    std::iota(root_.begin(), root_.end(), 0);
    for (const ContactConstraint& constraint : constraints) {
        if (bodies[constraint.a].inverseMass > 0 && bodies[constraint.b].inverseMass > 0) {
            const std::uint32_t a = findRoot(constraint.a);
            const std::uint32_t b = findRoot(constraint.b);
            root_[std::max(a, b)] = std::min(a, b);
        }
    }
    islands_.assign(bodies.size(), {});
    for (std::uint32_t body = 0; body < bodies.size(); ++body) {
        root_[body] = findRoot(body);
        ++islands_[root_[body]].bodies;
    }
    for (const ContactConstraint& constraint : constraints) {
        const std::uint32_t movable = movableEnd(bodies, constraint);
        const SolverBody& other = bodies[movable == constraint.a ? constraint.b : constraint.a];
        Island& island = islands_[root_[movable]];
        island.hasConstraints = true;
        if (other.inverseMass == 0 && !island.anchored) {
            island.anchored = true;
            island.anchorMotion = other.motion;
        }
    }
}

void Islands::trimWarmStart(std::span<const SolverBody> bodies, std::span<ContactConstraint> constraints,
                            std::uint32_t smallerThan) {
    if (std::ranges::none_of(islands_, [&](const Island& island) {
            return island.bodies < smallerThan && island.hasConstraints;
        })) {
        return;
    }
    trims_.assign(bodies.size(), {});
    impulses_.assign(bodies.size(), {});
    for (const ContactConstraint& constraint : constraints) {
        if (const std::uint32_t root = root_[movableEnd(bodies, constraint)];
            islands_[root].bodies < smallerThan) {
            const Vec2 impulse = constraint.normal * constraint.impulse.normal +
                                 perpendicular(constraint.normal) * constraint.impulse.tangent;
            impulses_[constraint.a] += impulse;
            impulses_[constraint.b] -= impulse;
            trims_[root].needed += constraint.bias * constraint.impulse.normal -
                                   dot(bodies[constraint.a].motion - bodies[constraint.b].motion, impulse);
        }
    }
    for (std::uint32_t body = 0; body < bodies.size(); ++body) {
        trims_[root_[body]].given += lengthSquared(impulses_[body]) * bodies[body].inverseMass;
    }
    for (ContactConstraint& constraint : constraints) {
        if (const auto [needed, given] = trims_[root_[movableEnd(bodies, constraint)]];
            needed < given * (1 - stillness)) {
            const double share = needed > 0 ? needed / given : 0;
            constraint.impulse = {constraint.impulse.normal * share, constraint.impulse.tangent * share};
        }
    }
}

} // namespace carom::solver
