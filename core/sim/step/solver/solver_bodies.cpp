#include "core/sim/step/solver/solver_bodies.h"

namespace carom {

/// A character drags a body on its head no faster than it or its carrier moves alone. At their sum, that body
/// could push the carrier ever faster.
Vec2 motionOf(const Step& step, MoverIndex index) {
    const Mover& mover = step.movers.load(index);
    Vec2 motion = mover.path.velocityAt(step.duration);
    if (mover.drive == Drive::Character) {
        if (const CharacterState& characterState = step.characterStateOf(index);
            characterState.bodyCarry != 0) {
            const double most = std::max(std::abs(characterState.bodyCarry), mover.body->controller.speed);
            motion.x = std::clamp(motion.x, characterState.base.x - most, characterState.base.x + most);
        }
    }
    return motion;
}

void SolverBodies::load(const Step& step, std::span<const Manifold> manifolds) {
    constexpr std::uint32_t noSolverBody = ~std::uint32_t{0};
    for (const MoverIndex mover : movers) {
        indexes_[mover] = noSolverBody;
    }
    indexes_.resize(step.movers.size(), noSolverBody);
    movers.clear();
    velocities.clear();
    standings.clear();
    const auto add = [&](MoverIndex mover, bool isCrowded) {
        if (indexes_[mover] == noSolverBody) {
            indexes_[mover] = static_cast<std::uint32_t>(movers.size());
            movers.push_back(mover);
            const Mover& added = step.movers.load(mover);
            velocities.push_back({motionOf(step, mover), added.inverseMass});
            standings.push_back({.pull = step.movers.pullOn(added),
                                 .halfThickness = added.halfThickness(),
                                 .friction = added.surface->friction,
                                 .isLoose = added.piled && added.isFree() &&
                                            added.response == Response::Bounce && added.driver == noMover &&
                                            added.surface->restitution < 1,
                                 .isFree = added.isFree(),
                                 .isSettled = added.settledFrames == tuning::framesToSettle});
        }
        standings[indexes_[mover]].crowded |= isCrowded;
    };
    for (const Manifold& manifold : manifolds) {
        add(manifold.pair.a, step.movers.isBody(manifold.pair.b));
        if (!manifold.pair.b.isFixed) {
            add(manifold.pair.b.index, step.movers.isBody(manifold.pair.b));
        }
    }
    velocities.emplace_back();
    standings.emplace_back();
}

solver::ContactConstraint
SolverBodies::constraintFor(const Manifold& manifold,
                            std::span<const solver::SolverBody> solverBodies) const {
    const std::uint32_t a = indexes_[manifold.pair.a];
    const std::uint32_t b = indexOf(manifold.pair.b);
    const double inverseMass = solverBodies[a].inverseMass + solverBodies[b].inverseMass;
    return {a, b, manifold.separation.normal, inverseMass > 0 ? 1 / inverseMass : 0};
}

} // namespace carom
