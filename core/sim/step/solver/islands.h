#pragma once

#include "core/sim/step/solver/contact_solver.h"

#include <vector>

namespace carom::solver {

/// Islands: groups of bodies that constraints join, other than through something immovable.
class Islands {
public:
    struct Island {
        std::uint32_t bodies = 0;
        bool hasConstraints = false;
        /// Whether it touches something immovable, and how that moves.
        bool anchored = false;
        Vec2 anchorMotion = {};
    };

    void find(std::span<const SolverBody> bodies, std::span<const ContactConstraint> constraints);
    /// The body that stands for its island.
    std::uint32_t rootOf(std::uint32_t body) const { return root_[body]; }
    const Island& of(std::uint32_t body) const { return islands_[root_[body]]; }

    /// Scales down the warm start of each island of fewer bodies than `smallerThan`, to the share that leaves
    /// it the least motion. The impulse that stopped an impact would otherwise throw the bodies back.
    void trimWarmStart(std::span<const SolverBody> bodies, std::span<ContactConstraint> constraints,
                       std::uint32_t smallerThan);

private:
    struct Trim {
        double needed = 0;
        double given = 0;
    };

    std::uint32_t findRoot(std::uint32_t body);

    std::vector<std::uint32_t> root_;
    /// Both by root.
    std::vector<Island> islands_;
    std::vector<Trim> trims_;
    std::vector<Vec2> impulses_;
};

} // namespace carom::solver
