#include "core/sim/step/solver/position_correction.h"

namespace carom {

void PositionCorrection::makeConstraints(const Step& step, std::span<const Manifold> manifolds,
                                         const SolverBodies& bodies) {
    pushOuts_.clear();
    corrections_.clear();
    for (std::size_t slot = 0; slot < bodies.velocities.size(); ++slot) {
        // Bodies under load count as equally heavy, which the solve gets right in few passes.
        const double inverseMass = bodies.velocities[slot].inverseMass;
        corrections_.push_back({{}, bodies.standings[slot].stacked && inverseMass > 0 ? 1 : inverseMass});
    }
    overlapsOfBody_.assign(corrections_.size(), {});
    constraints_.clear();
    for (const Manifold& manifold : manifolds) {
        solver::ContactConstraint& constraint =
            constraints_.emplace_back(bodies.constraintFor(manifold, corrections_));
        if (constraint.mass == 0) {
            constraints_.pop_back();
            continue;
        }
        const Standing& a = bodies.standings[constraint.a];
        const Standing& b = bodies.standings[constraint.b];
        const bool betweenBodies = step.movers.isBody(manifold.pair.b);
        const double scale = std::min(a.halfThickness, b.halfThickness);
        const double depth = -manifold.separation.gap;
        const bool isTangled = betweenBodies && depth > tuning::tangled * scale;
        const bool isJammed = anyOf(a.isSettled, b.isSettled) && a.isFree && b.isFree && !isTangled;
        if (!betweenBodies || isJammed) {
            constraint.bias = std::min(depth, 0.0);
        } else if (a.stacked || b.stacked) {
            // Under load some penetration is allowed, or the correction would never end.
            const double excess = depth - tuning::allowedPenetration * scale;
            constraint.bias = std::min(excess, excess * tuning::pileRate);
        } else if (constraint.bias = depth; depth > 10 * tuning::slop) {
            pushOuts_.push_back(&manifold);
        }
        Overlaps& overlaps =
            overlapsOfBody_[corrections_[constraint.a].inverseMass > 0 ? constraint.a : constraint.b];
        overlaps.add({constraint.bias > 0 ? depth : 0, constraint.bias > tuning::embedded, isTangled});
    }
}

void PositionCorrection::solve(const Step& step, std::span<const Manifold> manifolds,
                               const SolverBodies& bodies, solver::ConstraintLanes& lanes) {
    makeConstraints(step, manifolds, bodies);
    if (std::ranges::none_of(overlapsOfBody_, &Overlaps::needsSolve)) {
        return;
    }
    islands_.find(corrections_, constraints_);
    for (const solver::Islands::Island& island : islands_.all()) {
        const solver::IslandMembers members = islands_.membersOf(island);
        Overlaps all;
        for (const std::uint32_t slot : members.bodies) {
            all.add(overlapsOfBody_[slot]);
        }
        if (!all.needsSolve) {
            continue;
        }
        solver::solve(corrections_, constraints_, members, solver::passesFor(island.constraints) / 2, lanes);
        for (const std::uint32_t slot : members.bodies) {
            overlapsOfBody_[slot] = all;
            step.movers.load(bodies.movers[slot]).isTangled = all.isTangled;
        }
    }
}

} // namespace carom
