#pragma once

#include "core/sim/step/solver/contact_solver.h"

#include <array>
#include <vector>

namespace carom::solver {

/// Four constraints that share no movable body, an array for each field. Lanes without a constraint have no
/// mass, and join the last body to itself.
struct alignas(32) ConstraintBundle {
    static constexpr std::uint32_t width = 4;
    using Lanes = std::array<double, width>;

    std::array<std::uint32_t, width> a;
    std::array<std::uint32_t, width> b;
    Lanes normalX;
    Lanes normalZ;
    Lanes mass;
    Lanes bias;
    Lanes friction;
    Lanes normalImpulse;
    Lanes tangentImpulse;
    Lanes lastNormalImpulse;
    Lanes lastTangentImpulse;
};

/// Constraints, bundled to be solved side by side with SIMD. Any two that share a movable body keep their
/// order, so a pass gives the same impulses as solving them one by one.
class ConstraintLanes {
public:
    /// Also applies the warm start. The last body must be immovable.
    void load(std::span<SolverBody> bodies, std::span<const ContactConstraint> constraints,
              IslandMembers island);
    /// One pass over all. Returns the residual.
    double relax(std::span<SolverBody> bodies, double momentum);
    void storeImpulses(std::span<ContactConstraint> constraints, IslandMembers island) const;

private:
    void assignLanes(std::span<const SolverBody> bodies, std::span<const ContactConstraint> constraints,
                     IslandMembers island);

    /// For each body, the first wave that has none of its constraints so far.
    std::vector<std::uint32_t> freeWave_;
    std::vector<std::uint32_t> nextLaneOfWave_;
    /// For each constraint, counting the lanes of all bundles.
    std::vector<std::uint32_t> lanes_;
    /// It never shrinks, since growing again would clear it.
    std::vector<ConstraintBundle> bundles_;
    std::size_t bundlesInUse_ = 0;
};

/// With the widest SIMD instructions that the processor has.
double relaxBundles(std::span<SolverBody> bodies, std::span<ConstraintBundle> bundles, double momentum);

} // namespace carom::solver
