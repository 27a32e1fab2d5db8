#include "core/sim/step/drivers/character.h"

#include "core/sim/step/drivers/platformer.h"
#include "core/sim/step/drivers/slide.h"

namespace carom {
namespace {

Vec2 towards(Vec2 current, Vec2 wanted, double acceleration, double seconds) {
    const double apart = length(wanted - current);
    const double most = acceleration * seconds;
    return acceleration == 0 || apart <= most ? wanted : current + (wanted - current) * (most / apart);
}

void steerTopDown(const Step& step, Mover& mover, Vec2 move) {
    const Controller& controller = mover.body->controller;
    // Two keys at once are no faster than one.
    const Vec2 direction = move / std::max(length(move), 1.0);
    mover.velocity =
        towards(mover.velocity, direction * controller.speed, controller.acceleration, step.duration);
}

} // namespace

void steerCharacters(Step& step, const Inputs& inputs) {
    for (CharacterState& characterState : step.state->characters) {
        Mover& mover = step.movers.load(characterState.body);
        const Input& input = inputs.of(mover.id);
        const bool jump = input.jump && !characterState.jumpHeld;
        if (mover.body->controller.kind == ControllerKind::TopDown) {
            steerTopDown(step, mover, input.move);
        } else {
            const Controller& controller = mover.body->controller;
            const Vec2 wanted{std::clamp(input.move.x, -1.0, 1.0) * controller.speed, mover.velocity.z};
            mover.velocity = towards(mover.velocity, wanted, controller.acceleration, step.duration);
            steerPlatformer(step, characterState, input, jump);
        }
        CharacterMove& move = step.moveOf(characterState.body);
        move.wanted = mover.velocity + Vec2{move.carried, 0};
        mover.path.velocity = wantedVelocity(step, characterState.body);
        characterState.jumpHeld = input.jump;
    }
}

} // namespace carom
