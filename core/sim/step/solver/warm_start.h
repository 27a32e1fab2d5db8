#pragma once

#include "core/sim/step/solver/contact_solver.h"

#include <vector>

/// The impulses from which an island's solve starts.
namespace carom::solver {

/// Scales them down to the share that leaves the island the least motion. The impulse that stopped an impact
/// would otherwise throw the bodies back.
void trimWarmStart(std::span<const SolverBody> bodies, std::span<ContactConstraint> constraints,
                   IslandMembers island);

/// A constraint in which one body lies flat on another.
struct Tier {
    /// Metres against gravity.
    double height = 0;
    std::uint32_t constraint = 0;
    std::uint32_t upper = 0;
    std::uint32_t lower = 0;

    friend auto operator<=>(const Tier&, const Tier&) = default;
};

/// Gives an island that has no warm start one that carries the weights down its stacks, to the ground. The
/// solve alone would take hundreds of steps for a tall stack, which would sag meanwhile.
class ColdStart {
public:
    /// It sorts the tiers.
    void guess(std::span<const SolverBody> bodies, std::span<ContactConstraint> constraints,
               std::span<Tier> tiers, Vec2 up);

private:
    struct Burden {
        /// The tiers under it that lead down to the ground.
        int supports = 0;
        /// Newton seconds from the bodies on it.
        double load = 0;
        /// The velocity of that ground. Of several, the one that rises least, so that no guess throws it.
        Vec2 ground;
    };

    /// For each body; blank between calls.
    std::vector<Burden> burdens_;
};

} // namespace carom::solver
