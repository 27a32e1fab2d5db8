#include "core/sim/step/drivers/character.h"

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

/// An estimate from the carrier's last or planned move. Drivers::begin corrects it.
Vec2 carrierVelocity(const Step& step, CharacterState& characterState) {
    const bool isCarried = step.movers.load(characterState.body).walking && characterState.carrier != noMover;
    if (!isCarried || characterState.carrier >= step.movers.bodyCount()) {
        const bool moves =
            isCarried && !step.state->platforms[characterState.carrier - step.movers.bodyCount()].waiting;
        characterState.base = moves ? step.movers.load(characterState.carrier).velocity : Vec2{};
        characterState.bodyCarry = 0;
    }
    return characterState.base + Vec2{characterState.bodyCarry, 0};
}

void steerPlatformer(Step& step, CharacterState& characterState, Vec2 move, bool jump) {
    Mover& mover = step.movers.load(characterState.body);
    const Controller& controller = mover.body->controller;
    const Wall ground{characterState.groundNormal, carrierVelocity(step, characterState)};
    const Vec2 wanted{std::clamp(move.x, -1.0, 1.0) * controller.speed, mover.velocity.z};
    mover.velocity = towards(mover.velocity, wanted, controller.acceleration, step.duration);

    if (jump && (mover.walking || characterState.coyoteFrames > 0)) {
        mover.velocity.z = controller.jumpSpeed + std::max(ground.velocity.z, 0.0);
        mover.walking = false;
        characterState.coyoteFrames = 0;
    } else if (mover.walking) {
        characterState.coyoteFrames =
            static_cast<std::int32_t>(std::round(controller.coyoteTime / step.duration));
    } else if (characterState.coyoteFrames > 0) {
        --characterState.coyoteFrames;
    }
    mover.velocity.z += step.movers.gravityOn(mover).z * step.duration;
    mover.walking = mover.walking && mover.velocity.z <= 0;

    if (mover.walking) {
        mover.velocity.z = 0;
        step.moveOf(characterState.body).ground = ground;
        step.moveOf(characterState.body).carried = ground.velocity.x;
    } else {
        characterState.base = {};
        characterState.bodyCarry = 0;
    }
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
            steerPlatformer(step, characterState, input.move, jump);
        }
        CharacterMove& move = step.moveOf(characterState.body);
        move.wanted = mover.velocity + Vec2{move.carried, 0};
        mover.path.velocity = wantedVelocity(step, characterState.body);
        characterState.jumpHeld = input.jump;
    }
}

} // namespace carom
