#include "core/sim/step/character.h"

#include "core/sim/step/response.h"

namespace carom {
namespace {

Vec2 towards(Vec2 current, Vec2 wanted, double acceleration, double seconds) {
    const double apart = length(wanted - current);
    const double most = acceleration * seconds;
    return acceleration == 0 || apart <= most ? wanted : current + (wanted - current) * (most / apart);
}

/// Keeps the speed along X, and takes from the surface the speed along Z.
Vec2 following(Vec2 velocity, const Wall& surface) {
    return {velocity.x,
            surface.velocity.z - (velocity.x - surface.velocity.x) * surface.normal.x / surface.normal.z};
}

Vec2 withoutWayInto(Vec2 velocity, Vec2 normal) {
    return velocity - normal * std::min(dot(velocity, normal), 0.0);
}

void steerTopDown(const Step& step, Mover& mover, Vec2 move) {
    const Controller& controller = mover.body->controller;
    // Two keys at once are no faster than one.
    const Vec2 direction = move / std::max(length(move), 1.0);
    mover.velocity =
        towards(mover.velocity, direction * controller.speed, controller.acceleration, step.duration);
    mover.path.velocity = mover.velocity;
}

void steerPlatformer(Step& step, Stance& stance, Vec2 move, bool jump) {
    Mover& mover = step.movers[stance.body];
    const Controller& controller = mover.body->controller;
    const Wall ground{stance.groundNormal, mover.walking && stance.carrier != noMover
                                               ? step.movers[stance.carrier].velocity
                                               : Vec2{}};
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

    mover.path.velocity = mover.velocity;
    if (mover.walking) {
        mover.velocity.z = 0;
        mover.path.velocity = following(mover.velocity + ground.velocity, ground);
        step.meetWall(stance.body, ground);
    }
}

/// A platformer's velocity, relative to a surface too steep to stand on. Walking into it never lifts.
Vec2 alongSteep(Vec2 relative, Vec2 normal) {
    if (relative.z * normal.z >= 0) {
        return {-relative.z * normal.z / normal.x, relative.z};
    }
    return withoutWayInto({relative.x * normal.x < 0 ? 0 : relative.x, relative.z}, normal);
}

} // namespace

void steerCharacters(Step& step, const Input& input) {
    const bool jump = input.jump && !step.state->jumpHeld;
    for (Stance& stance : step.state->stances) {
        Mover& mover = step.movers[stance.body];
        if (mover.body->controller.kind == ControllerKind::TopDown) {
            steerTopDown(step, mover, input.move);
        } else {
            steerPlatformer(step, stance, input.move, jump);
        }
    }
}

bool standsOn(const Mover& mover, Vec2 normal) {
    // So that a slope of exactly the limit is ground.
    constexpr double rounding = 1e-9;
    return mover.drive == Drive::Character && mover.body->controller.kind == ControllerKind::Platformer &&
           normal.z >= directionAt(mover.body->controller.maxSlope).x - rounding;
}

trace::Outcome slideAlong(Step& step, MoverIndex character, const Wall& wall) {
    constexpr double ceilingNormal = -0.7;
    Mover& mover = step.movers[character];
    const Vec2 relative = mover.path.velocity - wall.velocity;
    if (dot(relative, wall.normal) >= 0) {
        return trace::Outcome::Slide;
    }
    const bool lands = standsOn(mover, wall.normal);
    Vec2 velocity;
    if (mover.body->controller.kind == ControllerKind::TopDown) {
        velocity = wall.velocity + withoutWayInto(relative, wall.normal);
        mover.velocity = withoutWayInto(mover.velocity, wall.normal);
    } else if (lands || wall.normal.z < ceilingNormal) {
        velocity = following(mover.path.velocity, wall);
        mover.velocity.z = lands ? 0 : std::min(mover.velocity.z, 0.0);
        step.state->bodies[character].atCeiling = step.state->bodies[character].atCeiling || !lands;
    } else {
        velocity = wall.velocity + alongSteep(relative, wall.normal);
        mover.velocity.x = mover.velocity.x * wall.normal.x < 0 ? 0 : mover.velocity.x;
    }

    // One who walks stays on the ground, unless this is new ground.
    const Wall* other = lands && mover.walking ? nullptr : wallBehind(step, character, velocity);
    other = mover.walking && !lands ? &step.lastWallOf(character).wall : other;
    if (other) {
        const auto inCorner = velocityInCorner(wall, *other);
        velocity = inCorner.value_or(Vec2{});
        mover.velocity = {
            0, mover.body->controller.kind == ControllerKind::TopDown ? 0 : std::min(mover.velocity.z, 0.0)};
        if (!inCorner) {
            step.stopShort(character, trace::StopReason::Pinned);
        }
    }
    mover.path.velocity = velocity;
    if (lands) {
        mover.walking = true;
        step.meetWall(character, wall);
    }
    return other ? trace::Outcome::Stop : trace::Outcome::Slide;
}

} // namespace carom
