#pragma once

#include "core/sim/step/solver/contact_solver.h"

#include <vector>

namespace carom::solver {

/// Groups of nodes that are linked, other than through something immovable.
class Islands {
public:
    struct Island {
        std::uint32_t nodes = 0;
        bool hasConstraints = false;
        /// Whether it is linked to something immovable, and how that moves.
        bool anchored = false;
        Vec2 anchorMotion = {};
    };

    void find(std::span<const SolverBody> nodes, std::span<const ContactConstraint> constraints);
    /// The node that stands for its island.
    std::uint32_t rootOf(std::uint32_t node) const { return root_[node]; }
    const Island& of(std::uint32_t node) const { return islands_[root_[node]]; }

    /// Scales down the first guess of each island with fewer nodes than `smallerThan`, to the share that
    /// leaves it the least motion. A load that stopped an impact would otherwise throw the bodies back.
    void trimWarmStart(std::span<const SolverBody> nodes, std::span<ContactConstraint> constraints,
                       std::uint32_t smallerThan);

private:
    struct Trim {
        double needed = 0;
        double given = 0;
    };

    std::uint32_t findRoot(std::uint32_t node);

    std::vector<std::uint32_t> root_;
    /// Both by root.
    std::vector<Island> islands_;
    std::vector<Trim> trims_;
    std::vector<Vec2> impulses_;
};

} // namespace carom::solver
