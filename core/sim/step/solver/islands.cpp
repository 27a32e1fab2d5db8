#include "core/sim/step/solver/islands.h"

#include <algorithm>
#include <numeric>

namespace carom::solver {
namespace {

std::uint32_t movableEnd(std::span<const SolverBody> nodes, const ContactConstraint& constraint) {
    return nodes[constraint.a].inverseMass > 0 ? constraint.a : constraint.b;
}

} // namespace

std::uint32_t Islands::findRoot(std::uint32_t node) {
    while (root_[node] != node) {
        node = root_[node] = root_[root_[node]];
    }
    return node;
}

void Islands::find(std::span<const SolverBody> nodes, std::span<const ContactConstraint> constraints) {
    root_.resize(nodes.size());
    std::iota(root_.begin(), root_.end(), 0);
    for (const ContactConstraint& constraint : constraints) {
        if (nodes[constraint.a].inverseMass > 0 && nodes[constraint.b].inverseMass > 0) {
            const std::uint32_t a = findRoot(constraint.a);
            const std::uint32_t b = findRoot(constraint.b);
            root_[std::max(a, b)] = std::min(a, b);
        }
    }
    islands_.assign(nodes.size(), {});
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        root_[node] = findRoot(node);
        ++islands_[root_[node]].nodes;
    }
    for (const ContactConstraint& constraint : constraints) {
        const std::uint32_t movable = movableEnd(nodes, constraint);
        const SolverBody& other = nodes[movable == constraint.a ? constraint.b : constraint.a];
        Island& island = islands_[root_[movable]];
        island.hasConstraints = true;
        if (other.inverseMass == 0 && !island.anchored) {
            island.anchored = true;
            island.anchorMotion = other.motion;
        }
    }
}

void Islands::trimWarmStart(std::span<const SolverBody> nodes, std::span<ContactConstraint> constraints,
                            std::uint32_t smallerThan) {
    if (std::ranges::none_of(islands_, [&](const Island& island) {
            return island.nodes < smallerThan && island.hasConstraints;
        })) {
        return;
    }
    trims_.assign(nodes.size(), {});
    impulses_.assign(nodes.size(), {});
    for (const ContactConstraint& constraint : constraints) {
        if (const std::uint32_t root = root_[movableEnd(nodes, constraint)];
            islands_[root].nodes < smallerThan) {
            const Vec2 impulse = constraint.normal * constraint.impulse.normal +
                                 perpendicular(constraint.normal) * constraint.impulse.tangent;
            impulses_[constraint.a] += impulse;
            impulses_[constraint.b] -= impulse;
            trims_[root].needed += constraint.least * constraint.impulse.normal -
                                   dot(nodes[constraint.a].motion - nodes[constraint.b].motion, impulse);
        }
    }
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        trims_[root_[node]].given += lengthSquared(impulses_[node]) * nodes[node].inverseMass;
    }
    for (ContactConstraint& constraint : constraints) {
        if (const auto [needed, given] = trims_[root_[movableEnd(nodes, constraint)]];
            needed < given * (1 - stillness)) {
            const double share = needed > 0 ? needed / given : 0;
            constraint.impulse = {constraint.impulse.normal * share, constraint.impulse.tangent * share};
        }
    }
}

} // namespace carom::solver
