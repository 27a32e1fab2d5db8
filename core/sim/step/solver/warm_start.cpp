#include "core/sim/step/solver/warm_start.h"

#include "core/base/scratch.h"

#include <algorithm>

namespace carom::solver {

void trimWarmStart(std::span<const SolverBody> bodies, std::span<ContactConstraint> constraints,
                   IslandMembers island) {
    Scratch<Vec2> onBodies;
    onBodies.resize(island.bodies.size());
    const auto give = [&](std::uint32_t body, Vec2 impulse) {
        if (bodies[body].inverseMass > 0) {
            onBodies[std::ranges::find(island.bodies, body) - island.bodies.begin()] += impulse;
        }
    };
    double needed = 0;
    for (const std::uint32_t index : island.constraints) {
        const ContactConstraint& constraint = constraints[index];
        const Vec2 impulse = constraint.normal * constraint.impulse.normal +
                             perpendicular(constraint.normal) * constraint.impulse.tangent;
        give(constraint.a, impulse);
        give(constraint.b, -impulse);
        needed += constraint.bias * constraint.impulse.normal -
                  dot(bodies[constraint.a].motion - bodies[constraint.b].motion, impulse);
    }
    double given = 0;
    for (std::size_t i = 0; i < onBodies.size(); ++i) {
        given += lengthSquared(onBodies[i]) * bodies[island.bodies[i]].inverseMass;
    }
    if (needed < given * (1 - stillness)) {
        const double share = needed > 0 ? needed / given : 0;
        for (const std::uint32_t index : island.constraints) {
            Impulse& impulse = constraints[index].impulse;
            impulse = {impulse.normal * share, impulse.tangent * share};
        }
    }
}

void ColdStart::guess(std::span<const SolverBody> bodies, std::span<ContactConstraint> constraints,
                      std::span<Tier> tiers, Vec2 up) {
    burdens_.resize(bodies.size());
    std::ranges::sort(tiers);
    const auto isFirm = [&](std::uint32_t body) {
        return bodies[body].inverseMass == 0 || burdens_[body].supports > 0;
    };
    for (const Tier& tier : tiers) {
        if (!isFirm(tier.lower)) {
            continue;
        }
        const SolverBody& lower = bodies[tier.lower];
        const Vec2 ground = lower.inverseMass == 0 ? lower.motion : burdens_[tier.lower].ground;
        if (Burden& upper = burdens_[tier.upper];
            ++upper.supports == 1 || dot(ground - upper.ground, up) < 0) {
            upper.ground = ground;
        }
    }
    std::ranges::reverse(tiers);
    for (const Tier& tier : tiers) {
        const SolverBody& upper = bodies[tier.upper];
        if (const auto [supports, load, ground] = burdens_[tier.upper]; supports > 0 && isFirm(tier.lower)) {
            const double share =
                std::max(load - dot(upper.motion - ground, up) / upper.inverseMass, 0.0) / supports;
            constraints[tier.constraint].impulse.normal = share;
            burdens_[tier.lower].load += share;
        }
    }
    for (const Tier& tier : tiers) {
        burdens_[tier.upper] = burdens_[tier.lower] = {};
    }
}

} // namespace carom::solver
