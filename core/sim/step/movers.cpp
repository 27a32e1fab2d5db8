#include "core/sim/step/movers.h"

namespace carom {
namespace {

void forgetSupport(Body& body) {
    body.calmFrames = body.settledFrames = 0;
    body.piled = body.grounded = body.atCeiling = body.stuck = false;
}

Vec2 withinSpeedLimit(Vec2 velocity) {
    return {std::clamp(velocity.x, -limits::speed, limits::speed),
            std::clamp(velocity.z, -limits::speed, limits::speed)};
}

Vec2 alongAxes(Vec2 vector, Vec2 axes) {
    return {vector.x * axes.x, vector.z * axes.z};
}

} // namespace

void Movers::begin(State& state, const World& world) {
    bodies_ = state.bodies;
    definitions_ = world.bodies();
    briefs_ = world.briefs();
    briefOfDefinition_ = world.briefOfBody();
    gravity_ = world.settings().gravity;
    idleSince_ = 0;
    movers_.resize(bodies_.size() + world.platforms().size());
    placeOf_.assign(movers_.size(), noMover);
    anyUntidy_ = false;
    awake_.clear();

    for (const CharacterState& stance : state.characters) {
        wake(stance.body);
    }
    auto index = static_cast<MoverIndex>(bodies_.size());
    for (const PlatformDefinition& platform : world.platforms()) {
        const Vec2 offset = offsetOf(platform, state, world);
        const std::int64_t frames = state.frame + 1 - stateOf(platform, state, world).framesWaited;
        const Vec2 velocity =
            (world.offsetAfter(platform, frames) - offset) / world.settings().secondsPerFrame();
        makeRoomFor(index++) = {.path = {offset, velocity},
                                .velocity = velocity,
                                .collider = &platform.collider,
                                .surface = &platform.surface,
                                .id = platform.id,
                                .drive = Drive::Platform};
    }
}

Mover& Movers::makeRoomFor(MoverIndex index) const {
    placeOf_[index] = static_cast<std::uint32_t>(awake_.size());
    awake_.push_back(index);
    return awake(index);
}

Mover& Movers::wake(MoverIndex index) const {
    Body& body = bodies_[index];
    const BodyBrief& brief = briefOf(body);
    const bool isFree = brief.inverseMass > 0;
    // Field by field: assigning a whole Mover goes through the stack, and takes five times as long.
    Mover& mover = makeRoomFor(index);
    mover.path.start = body.position;
    mover.path.velocity = mover.velocity = body.velocity;
    mover.path.acceleration = gravity_ * (isFree ? brief.gravityScale : 0);
    mover.since = idleSince_;
    mover.ballRadius = brief.ballRadius;
    mover.inverseMass = brief.inverseMass;
    mover.gravityScale = brief.gravityScale;
    mover.body = &definitions_[body.definition];
    mover.collider = &mover.body->collider;
    mover.surface = brief.surface;
    mover.id = body.id;
    mover.revision = mover.effort = 0;
    mover.calmFrames = body.calmFrames;
    mover.settledFrames = body.settledFrames;
    mover.drive = isFree ? Drive::Free : Drive::Character;
    mover.response = brief.response;
    mover.hasMetWall = mover.hasMetBarrier = mover.held = mover.leans = false;
    mover.piled = body.piled;
    mover.isCarried = mover.isTangled = false;
    mover.driver = noMover;
    mover.walking = !isFree && body.grounded;
    forgetSupport(body);
    return mover;
}

/// Calls `onIdle` for every body, since choosing would cost more than it saves. `onAwake` comes after,
/// to overrule it.
template <class OnIdle, class OnAwake>
void Movers::forEach(const OnIdle& onIdle, const OnAwake& onAwake) const {
    const std::span<Body> bodies = bodies_;
    for (MoverIndex index = 0; index < bodies.size(); ++index) {
        onIdle(index, bodies[index]);
    }
    for (const MoverIndex index : awake_) {
        onAwake(index, awake(index));
    }
}

void Movers::findSweptBounds(double time, std::span<FloatAabb> reaches) const {
    const bool isWeightless = gravity_ == Vec2{};
    const double seconds = time - idleSince_;
    forEach(
        [&](MoverIndex index, const Body& body) {
            const Aabb positions = isWeightless
                                       ? Aabb::between(body.position, body.position + body.velocity * seconds)
                                       : idlePathOf(body).bounds(seconds);
            reaches[index] = FloatAabb::around(fatBoundsOf(body, positions));
        },
        [&](MoverIndex index, const Mover& mover) {
            reaches[index] = FloatAabb::around(mover.sweptBoundsUntil(time));
        });
}

void Movers::advanceTo(double time) {
    const bool isWeightless = gravity_ == Vec2{};
    bool anyUntidy = false;
    const double seconds = time - idleSince_;
    forEach(
        [&](MoverIndex, Body& body) {
            if (isWeightless) {
                body.position += body.velocity * seconds;
            } else {
                const Trajectory path = idlePathOf(body).from(seconds);
                body.position = path.start;
                body.velocity = path.velocity;
            }
            anyUntidy |= isUntidy(body);
        },
        [&](MoverIndex, Mover& mover) { mover.advanceTo(time); });
    anyUntidy_ |= anyUntidy;
    idleSince_ = time;
}

void Movers::leapTo(double time, double seconds, Vec2 axes, std::span<FloatAabb> reaches,
                    std::span<Vec2> moves) {
    const auto moveOn = [&](const Trajectory& path) {
        return alongAxes(path.velocityAt(seconds / 2) * seconds, axes);
    };
    const auto gainOn = [&](const Trajectory& path) { return alongAxes(path.acceleration * seconds, axes); };
    const bool isWeightless = gravity_ == Vec2{};
    bool anyUntidy = false;
    const auto note = [&](MoverIndex index, Vec2 move, const Aabb& reach) {
        reaches[index] = FloatAabb::around(reach);
        if (!moves.empty()) {
            moves[index] = move;
        }
    };
    forEach(
        [&](MoverIndex index, Body& body) {
            Vec2 move = alongAxes(body.velocity * seconds, axes);
            if (!isWeightless) {
                const Trajectory path = idlePathOf(body);
                move = moveOn(path);
                body.velocity += gainOn(path);
            }
            const Vec2 position = body.position += move;
            anyUntidy |= isUntidy(body);
            note(index, move, fatBoundsOf(body, {position, position}));
        },
        [&](MoverIndex index, Mover& mover) {
            const Vec2 move = moveOn(mover.path);
            mover.path.start += move;
            mover.path.velocity += gainOn(mover.path);
            mover.velocity += gainOn(mover.path);
            mover.since = time;
            note(index, move, fatBoundsAt(index));
        });
    anyUntidy_ |= anyUntidy;
    idleSince_ = time;
}

void Movers::end() {
    for (MoverIndex index = 0; anyUntidy_ && index < bodies_.size(); ++index) {
        if (Body& body = bodies_[index]; isIdle(index) && isUntidy(body)) {
            body.velocity = withinSpeedLimit(body.velocity);
            forgetSupport(body);
        }
    }
    for (const MoverIndex index : awake_) {
        if (index < bodies_.size()) {
            bodies_[index].position = awake(index).path.start;
            bodies_[index].velocity = withinSpeedLimit(awake(index).velocity);
        }
    }
}

} // namespace carom
