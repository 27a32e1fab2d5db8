#pragma once

#include "core/sim/step/solver/contact_solver.h"

#include <array>
#include <vector>

namespace carom::solver {

/// Four constraints that share no movable node, an array for each field. Lanes without a constraint have no
/// mass, and join the last node to itself.
struct alignas(32) ConstraintBundle {
    static constexpr std::uint32_t width = 4;
    using Lanes = std::array<double, width>;

    std::array<std::uint32_t, width> a;
    std::array<std::uint32_t, width> b;
    Lanes normalX;
    Lanes normalZ;
    Lanes mass;
    Lanes least;
    Lanes friction;
    Lanes normalImpulse;
    Lanes tangentImpulse;
    Lanes lastNormalImpulse;
    Lanes lastTangentImpulse;
};

/// Links, bundled to be relaxed side by side. Any two that share a movable node keep their order, so the
/// bits are those of taking them one by one.
class ConstraintLanes {
public:
    /// The last node must be immovable.
    void load(std::span<const SolverBody> nodes, std::span<const ContactConstraint> constraints);
    /// One pass over all. Returns whether any needed a change.
    bool relax(std::span<SolverBody> nodes, double momentum);
    void storeImpulses(std::span<ContactConstraint> constraints) const;

private:
    /// Returns the number of bundles.
    std::uint32_t assignLanes(std::span<const SolverBody> nodes,
                              std::span<const ContactConstraint> constraints);

    /// For each node, the first wave that has none of its constraints so far.
    std::vector<std::uint32_t> freeWave_;
    std::vector<std::uint32_t> nextLaneOfWave_;
    /// For each constraint, counting the lanes of all bundles.
    std::vector<std::uint32_t> lanes_;
    std::vector<ConstraintBundle> bundles_;
};

/// With the processor's widest instructions.
bool relaxBundles(std::span<SolverBody> nodes, std::span<ConstraintBundle> bundles, double momentum);

} // namespace carom::solver
