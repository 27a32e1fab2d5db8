#include "core/sim/step/solver/constraint_lanes.h"

#include <algorithm>
#include <utility>

namespace carom::solver {

/// Graph colouring: each constraint joins the first wave after those of its bodies' earlier constraints.
/// Waves fill whole bundles.
void ConstraintLanes::assignLanes(std::span<const SolverBody> bodies,
                                  std::span<const ContactConstraint> constraints, IslandMembers island) {
    // Waves are kept short, so that the bundles being filled, and the bodies in use, stay in the cache.
    constexpr std::uint32_t mostInWave = 4 * ConstraintBundle::width;
    // An immovable body's entry stays 0.
    freeWave_.resize(bodies.size());
    nextLaneOfWave_.assign(island.constraints.size() + 1, 0);
    lanes_.resize(island.constraints.size());
    std::uint32_t waves = 0;
    std::uint32_t firstOpen = 0;
    auto place = lanes_.begin();
    for (const std::uint32_t index : island.constraints) {
        const ContactConstraint& constraint = constraints[index];
        const std::uint32_t wave = std::max({freeWave_[constraint.a], freeWave_[constraint.b], firstOpen});
        freeWave_[constraint.a] = bodies[constraint.a].inverseMass > 0 ? wave + 1 : 0;
        freeWave_[constraint.b] = bodies[constraint.b].inverseMass > 0 ? wave + 1 : 0;
        if (++nextLaneOfWave_[wave] == mostInWave) {
            firstOpen = wave + 1;
        }
        waves = std::max(waves, wave + 1);
        *place++ = wave;
    }
    for (const std::uint32_t body : island.bodies) {
        freeWave_[body] = 0;
    }

    ConstraintBundle empty{};
    empty.a.fill(static_cast<std::uint32_t>(bodies.size() - 1));
    empty.b = empty.a;
    bundlesInUse_ = 0;
    for (std::uint32_t& next : std::span(nextLaneOfWave_).first(waves)) {
        const std::uint32_t count =
            std::exchange(next, static_cast<std::uint32_t>(bundlesInUse_) * ConstraintBundle::width);
        bundlesInUse_ += (count + ConstraintBundle::width - 1) / ConstraintBundle::width;
        bundles_.resize(std::max(bundles_.size(), bundlesInUse_));
        if (count % ConstraintBundle::width != 0) {
            bundles_[bundlesInUse_ - 1] = empty;
        }
    }
    for (std::uint32_t& waveThenLane : lanes_) {
        waveThenLane = nextLaneOfWave_[waveThenLane]++;
    }
}

void ConstraintLanes::load(std::span<SolverBody> bodies, std::span<const ContactConstraint> constraints,
                           IslandMembers island) {
    assignLanes(bodies, constraints, island);
    auto next = lanes_.begin();
    for (const std::uint32_t index : island.constraints) {
        const ContactConstraint& constraint = constraints[index];
        if (constraint.impulse.normal != 0) {
            apply(bodies, constraint, constraint.impulse);
        }
        ConstraintBundle& bundle = bundles_[*next / ConstraintBundle::width];
        const std::uint32_t lane = *next++ % ConstraintBundle::width;
        bundle.a[lane] = constraint.a;
        bundle.b[lane] = constraint.b;
        bundle.normalX[lane] = constraint.normal.x;
        bundle.normalZ[lane] = constraint.normal.z;
        bundle.mass[lane] = constraint.mass;
        bundle.bias[lane] = constraint.bias;
        bundle.friction[lane] = constraint.friction;
        bundle.normalImpulse[lane] = constraint.impulse.normal;
        bundle.tangentImpulse[lane] = constraint.impulse.tangent;
        bundle.lastNormalImpulse[lane] = bundle.lastTangentImpulse[lane] = 0;
    }
}

double ConstraintLanes::relax(std::span<SolverBody> bodies, double momentum) {
    return relaxBundles(bodies, std::span(bundles_).first(bundlesInUse_), momentum);
}

void ConstraintLanes::storeImpulses(std::span<ContactConstraint> constraints, IslandMembers island) const {
    auto next = lanes_.begin();
    for (const std::uint32_t index : island.constraints) {
        const ConstraintBundle& bundle = bundles_[*next / ConstraintBundle::width];
        const std::uint32_t lane = *next++ % ConstraintBundle::width;
        constraints[index].impulse = {bundle.normalImpulse[lane], bundle.tangentImpulse[lane]};
    }
}

} // namespace carom::solver
