#pragma once

#include "core/base/disjoint_sets.h"
#include "core/sim/step/solver/contact_solver.h"

#include <vector>

namespace carom::solver {

/// Islands: groups of bodies that constraints join, other than through something immovable. Each is solved
/// alone, so its result never depends on the others.
class Islands {
public:
    struct Island {
        std::uint32_t bodies = 0;
        std::uint32_t constraints = 0;
        /// Where its members end in the lists of all.
        std::uint32_t endOfBodies = 0;
        std::uint32_t endOfConstraints = 0;
        /// Whether it touches something immovable, and how that moves.
        bool anchored = false;
        Vec2 anchorMotion = {};
    };

    /// A body with no constraints, and an immovable one, is an island of its own.
    void find(std::span<const SolverBody> bodies, std::span<const ContactConstraint> constraints);
    std::span<const Island> all() const { return islands_; }
    const Island& of(std::uint32_t body) const { return islands_[islandOfBody_[body]]; }
    IslandMembers membersOf(const Island& island) const {
        return {std::span(bodyOrder_).first(island.endOfBodies).last(island.bodies),
                std::span(constraintOrder_).first(island.endOfConstraints).last(island.constraints)};
    }

private:
    void listMembers();

    DisjointSets sets_;
    std::vector<Island> islands_;
    std::vector<std::uint32_t> islandOfBody_;
    std::vector<std::uint32_t> islandOfConstraint_;
    /// Island by island.
    std::vector<std::uint32_t> bodyOrder_;
    std::vector<std::uint32_t> constraintOrder_;
};

} // namespace carom::solver
