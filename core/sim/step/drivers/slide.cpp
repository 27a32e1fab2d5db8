#include "core/sim/step/drivers/slide.h"

namespace carom {
namespace {

bool isCeiling(const Wall& wall) {
    constexpr double ceilingNormal = -0.7;
    return wall.normal.z < ceilingNormal;
}

bool runsInto(Vec2 velocity, const Wall& wall) {
    return !velocitiesClearOf(wall).contains(velocity, tuning::speedSlop);
}

/// Keeps the speed along X, and takes from the surface the speed along Z.
Vec2 following(Vec2 velocity, const Wall& surface) {
    return {velocity.x,
            surface.velocity.z - (velocity.x - surface.velocity.x) * surface.normal.x / surface.normal.z};
}

/// Along a surface that is too steep to stand on. Walking into it never lifts.
Vec2 alongSteep(Vec2 velocity, const Wall& wall) {
    const Vec2 normal = wall.normal;
    Vec2 relative = velocity - wall.velocity;
    if (relative.z * normal.z >= 0) {
        return wall.velocity + Vec2{-relative.z * normal.z / normal.x, relative.z};
    }
    relative.x = relative.x * normal.x < 0 ? 0 : relative.x;
    return wall.velocity + relative - normal * std::min(dot(relative, normal), 0.0);
}

/// Along whichever ground lets it go furthest.
std::optional<Slide> walk(const Mover& mover, const CharacterMove& move, const VelocityLimits& limits) {
    std::optional<Slide> best;
    const auto lossOf = [&](Vec2 velocity) { return std::abs(velocity.x - move.wanted.x); };
    const auto tryGround = [&](const Wall& ground) {
        const auto velocity = limits.nearestAlong(ground, following(move.wanted, ground));
        if (velocity && (!best || lossOf(*velocity) < lossOf(best->velocity) - tuning::speedSlop)) {
            best = {*velocity, ground, false, lossOf(*velocity) > tuning::speedSlop};
        }
    };
    if (mover.walking) {
        tryGround(move.ground);
    }
    for (const Wall& wall : limits.walls()) {
        if (standsOn(mover, wall.normal)) {
            tryGround(wall);
        }
    }
    return best;
}

std::optional<Slide> fly(const Mover& mover, const CharacterMove& move, const VelocityLimits& limits) {
    if (limits.isClear(move.wanted)) {
        return Slide{move.wanted};
    }
    bool lands = move.wanted.z <= 0;
    for (const Wall& wall : limits.walls()) {
        if (!runsInto(move.wanted, wall)) {
            continue;
        }
        if (standsOn(mover, wall.normal)) {
            lands = true;
        } else if (const Vec2 velocity =
                       isCeiling(wall) ? following(move.wanted, wall) : alongSteep(move.wanted, wall);
                   limits.isClear(velocity)) {
            return Slide{velocity, {}, isCeiling(wall)};
        }
    }
    return lands ? walk(mover, move, limits) : std::nullopt;
}

} // namespace

bool standsOn(const Mover& mover, Vec2 normal) {
    // So that a slope of exactly the limit is ground.
    constexpr double rounding = 1e-9;
    return mover.drive == Drive::Character && mover.body->controller.kind == ControllerKind::Platformer &&
           normal.z >= directionAt(mover.body->controller.maxSlope).x - rounding;
}

Vec2 wantedVelocity(const Step& step, MoverIndex character) {
    const CharacterMove& move = step.moveOf(character);
    return step.movers.load(character).walking ? following(move.wanted, move.ground) : move.wanted;
}

std::optional<Slide> findSlide(const Step& step, MoverIndex character, const VelocityLimits& limits) {
    const Mover& mover = step.movers.load(character);
    const CharacterMove& move = step.moveOf(character);
    if (mover.body->controller.kind == ControllerKind::TopDown) {
        const auto velocity = limits.nearestTo(move.wanted);
        return velocity ? std::optional(Slide{*velocity, {}, false, *velocity == Vec2{}}) : std::nullopt;
    }
    if (auto slide = mover.walking ? walk(mover, move, limits) : fly(mover, move, limits)) {
        return slide;
    }
    // In a corner it keeps to the wall that it ran into.
    const Vec2 wanted = wantedVelocity(step, character);
    const std::span walls = limits.walls();
    const auto hit = std::ranges::find_if(walls, [&](const Wall& wall) { return runsInto(wanted, wall); });
    const auto velocity = limits.nearestTo(hit == walls.end() ? wanted : hit->velocity);
    const bool hitsCeiling = std::ranges::any_of(
        walls, [&](const Wall& wall) { return isCeiling(wall) && runsInto(wanted, wall); });
    return velocity ? std::optional(Slide{*velocity, {}, hitsCeiling, true}) : std::nullopt;
}

void takeSlide(Step& step, MoverIndex character, const Slide& slide) {
    Mover& mover = step.movers.load(character);
    CharacterMove& move = step.moveOf(character);
    mover.path.velocity = slide.velocity;

    // Its own velocity loses what the walls took, but gains nothing from a wall that pushes.
    if (mover.body->controller.kind == ControllerKind::TopDown) {
        const bool isPushed =
            lengthSquared(slide.velocity) > dot(slide.velocity, move.wanted) + tuning::speedSlop;
        const double share =
            std::clamp(dot(slide.velocity, move.wanted) / lengthSquared(slide.velocity), 0.0, 1.0);
        mover.velocity = isPushed ? slide.velocity * share : slide.velocity;
        return;
    }
    const double own = slide.velocity.x - move.carried;
    mover.velocity.x =
        std::abs(slide.velocity.x - move.wanted.x) <= tuning::speedSlop
            ? mover.velocity.x
            : std::clamp(own, std::min(mover.velocity.x, 0.0), std::max(mover.velocity.x, 0.0));
    if (slide.ground) {
        mover.walking = true;
        mover.velocity.z = 0;
        move.ground = *slide.ground;
    } else if (slide.hitsCeiling || slide.isCornered) {
        // One that cannot fall gathers no speed.
        const double fall =
            slide.isCornered ? std::max(mover.velocity.z, slide.velocity.z) : mover.velocity.z;
        mover.velocity.z = std::min(fall, 0.0);
        move.isCornered = move.isCornered || slide.isCornered;
        move.wanted.z = std::min(move.wanted.z, 0.0);
        step.state->bodies[character].atCeiling |= slide.hitsCeiling;
    }
}

} // namespace carom
