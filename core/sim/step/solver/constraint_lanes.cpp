#include "core/sim/step/solver/constraint_lanes.h"

#include <algorithm>
#include <utility>

namespace carom::solver {

/// Graph colouring: each constraint joins the first wave after those of its bodies' earlier constraints.
/// Waves fill whole bundles.
std::uint32_t ConstraintLanes::assignLanes(std::span<const SolverBody> bodies,
                                           std::span<const ContactConstraint> constraints) {
    // Waves are kept short, so that the bundles being filled, and the bodies in use, stay in the cache.
    constexpr std::uint32_t mostInWave = 4 * ConstraintBundle::width;
    freeWave_.assign(bodies.size(), 0);
    nextLaneOfWave_.assign(constraints.size() + 1, 0);
    lanes_.resize(constraints.size());
    std::uint32_t waves = 0;
    std::uint32_t firstOpen = 0;
    auto place = lanes_.begin();
    for (const ContactConstraint& constraint : constraints) {
        const std::uint32_t wave = std::max({freeWave_[constraint.a], freeWave_[constraint.b], firstOpen});
        freeWave_[constraint.a] = bodies[constraint.a].inverseMass > 0 ? wave + 1 : 0;
        freeWave_[constraint.b] = bodies[constraint.b].inverseMass > 0 ? wave + 1 : 0;
        if (++nextLaneOfWave_[wave] == mostInWave) {
            firstOpen = wave + 1;
        }
        waves = std::max(waves, wave + 1);
        *place++ = wave;
    }
    std::uint32_t bundles = 0;
    for (std::uint32_t& next : std::span(nextLaneOfWave_).first(waves)) {
        bundles += (std::exchange(next, bundles * ConstraintBundle::width) + ConstraintBundle::width - 1) /
                   ConstraintBundle::width;
    }
    for (std::uint32_t& waveThenLane : lanes_) {
        waveThenLane = nextLaneOfWave_[waveThenLane]++;
    }
    return bundles;
}

void ConstraintLanes::load(std::span<const SolverBody> bodies,
                           std::span<const ContactConstraint> constraints) {
    ConstraintBundle empty{};
    empty.a.fill(static_cast<std::uint32_t>(bodies.size() - 1));
    empty.b = empty.a;
    bundles_.assign(assignLanes(bodies, constraints), empty);
    auto next = lanes_.begin();
    for (const ContactConstraint& constraint : constraints) {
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
    }
}

bool ConstraintLanes::relax(std::span<SolverBody> bodies, double momentum) {
    return relaxBundles(bodies, bundles_, momentum);
}

void ConstraintLanes::storeImpulses(std::span<ContactConstraint> constraints) const {
    auto next = lanes_.begin();
    for (ContactConstraint& constraint : constraints) {
        const ConstraintBundle& bundle = bundles_[*next / ConstraintBundle::width];
        const std::uint32_t lane = *next++ % ConstraintBundle::width;
        constraint.impulse = {bundle.normalImpulse[lane], bundle.tangentImpulse[lane]};
    }
}

} // namespace carom::solver
