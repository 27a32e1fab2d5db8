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

/// By how its carrier moved in the last step, or is about to. Drivers::begin corrects it.
Vec2 carrierVelocity(const Step& step, CharacterState& stance) {
    const bool isCarried = step.movers[stance.body].walking && stance.carrier != noMover;
    if (!isCarried || stance.carrier >= step.bodyCount()) {
        const bool moves = isCarried && !step.state->platforms[stance.carrier - step.bodyCount()].waiting;
        stance.base = moves ? step.movers[stance.carrier].velocity : Vec2{};
        stance.bodyCarry = 0;
    }
    return stance.base + Vec2{stance.bodyCarry, 0};
}

void steerPlatformer(Step& step, CharacterState& stance, Vec2 move, bool jump) {
    Mover& mover = step.movers[stance.body];
    const Controller& controller = mover.body->controller;
    const Wall ground{stance.groundNormal, carrierVelocity(step, stance)};
    const Vec2 wanted{std::clamp(move.x, -1.0, 1.0) * controller.speed, mover.velocity.z};
    mover.velocity = towards(mover.velocity, wanted, controller.acceleration, step.duration);

    if (jump && (mover.walking || stance.coyoteFrames > 0)) {
        mover.velocity.z = controller.jumpSpeed + std::max(ground.velocity.z, 0.0);
        mover.walking = false;
        stance.coyoteFrames = 0;
    } else if (mover.walking) {
        stance.coyoteFrames = static_cast<std::int32_t>(std::round(controller.coyoteTime / step.duration));
    } else if (stance.coyoteFrames > 0) {
        --stance.coyoteFrames;
    }
    mover.velocity.z += step.gravityOn(mover).z * step.duration;
    mover.walking = mover.walking && mover.velocity.z <= 0;

    if (mover.walking) {
        mover.velocity.z = 0;
        step.moveOf(stance.body).ground = ground;
        step.moveOf(stance.body).carried = ground.velocity.x;
    } else {
        stance.base = {};
        stance.bodyCarry = 0;
    }
}

} // namespace

void steerCharacters(Step& step, const Input& input) {
    const bool jump = input.jump && !step.state->jumpHeld;
    for (CharacterState& stance : step.state->characters) {
        Mover& mover = step.movers[stance.body];
        if (mover.body->controller.kind == ControllerKind::TopDown) {
            steerTopDown(step, mover, input.move);
        } else {
            steerPlatformer(step, stance, input.move, jump);
        }
        CharacterMove& move = step.moveOf(stance.body);
        move.wanted = mover.velocity + Vec2{move.carried, 0};
        mover.path.velocity = wantedVelocity(step, stance.body);
    }
}

} // namespace carom
