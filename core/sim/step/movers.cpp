#include "core/sim/step/movers.h"

namespace carom {
namespace {

/// That of a platform that is switched off. It goes on along its path, and meets nothing.
constexpr Surface absentSurface{.layer = 0, .collidesWith = 0};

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
    world_ = &world;
    bodies_ = state.bodies;
    characters_ = state.characters;
    definitions_ = world.bodies();
    briefs_ = world.briefs();
    briefOfDefinition_ = world.briefOfBody();
    switchedOff_ = state.switchedOff;
    hasSensors_ = hasSensors(state, world);
    hasFilters_ = world.hasLayers() || state.made > 0 || !switchedOff_.empty();
    gravity_ = world.settings().gravity;
    idleSince_ = 0;
    movers_.resize(bodies_.size() + world.platforms().size());
    placeOf_.assign(movers_.size(), noMover);
    anyToCleanUp_ = false;
    loaded_.clear();

    for (const CharacterState& characterState : state.characters) {
        loadIdle(characterState.body);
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
                                .surface = state.isOff(platform.id) ? &absentSurface : &platform.surface,
                                .id = platform.id,
                                .drive = Drive::Platform};
    }
}

bool Movers::isOff(const Fixture& fixture) const {
    const auto* id = std::get_if<ObjectId>(&fixture.party);
    return id != nullptr && std::ranges::binary_search(switchedOff_, *id);
}

Mover& Movers::makeRoomFor(MoverIndex index) const {
    placeOf_[index] = static_cast<std::uint32_t>(loaded_.size());
    loaded_.push_back(index);
    return loaded(index);
}

Mover& Movers::loadIdle(MoverIndex index) const {
    Body& body = bodies_[index];
    const BodyBrief& brief = briefOf(body);
    const bool isFree = brief.inverseMass > 0;
    // Sets each field alone, because assigning a whole Mover copies it through the stack, which is five times
    // as slow.
    Mover& mover = makeRoomFor(index);
    mover.path.start = body.position;
    mover.path.velocity = mover.velocity = body.velocity;
    mover.path.acceleration = gravity_ * (isFree ? brief.gravityScale : 0);
    mover.since = idleSince_;
    mover.ballRadius = brief.ballRadius;
    mover.inverseMass = brief.inverseMass;
    mover.gravityScale = brief.gravityScale;
    mover.body = &definitions_[body.definition];
    mover.collider = brief.collider;
    mover.surface = brief.surface;
    mover.id = body.id;
    mover.revision = mover.effort = 0;
    mover.calmFrames = body.calmFrames;
    mover.settledFrames = body.settledFrames;
    mover.drive = isFree ? Drive::Free : Drive::Character;
    mover.response = brief.response;
    mover.hasHitWall = mover.hasHitBarrier = mover.held = mover.leans = false;
    mover.piled = body.piled;
    mover.isCarried = mover.isTangled = mover.isStirred = false;
    mover.driver = noMover;
    mover.walking = !isFree && body.grounded;
    forgetSupport(body);
    return mover;
}

/// Calls `onIdle` for every body, loaded or not, since a branch would cost more. `onLoaded` then overwrites
/// the loaded ones.
template <class OnIdle, class OnLoaded>
void Movers::forEach(const OnIdle& onIdle, const OnLoaded& onLoaded) const {
    const std::span<Body> bodies = bodies_;
    for (MoverIndex index = 0; index < bodies.size(); ++index) {
        onIdle(index, bodies[index]);
    }
    for (const MoverIndex index : loaded_) {
        onLoaded(index, loaded(index));
    }
}

void Movers::findSweptBounds(double time, std::span<FloatAabb> sweptBounds) const {
    const bool isWeightless = gravity_ == Vec2{};
    const double seconds = time - idleSince_;
    forEach(
        [&](MoverIndex index, const Body& body) {
            const Aabb positions = isWeightless
                                       ? Aabb::between(body.position, body.position + body.velocity * seconds)
                                       : idlePathOf(body).bounds(seconds);
            sweptBounds[index] = FloatAabb::around(fatBoundsOf(body, positions));
        },
        [&](MoverIndex index, const Mover& mover) {
            sweptBounds[index] = FloatAabb::around(mover.sweptBoundsUntil(time));
        });
}

void Movers::advanceTo(double time) {
    const bool isWeightless = gravity_ == Vec2{};
    bool anyToCleanUp = false;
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
            anyToCleanUp |= needsCleanUp(body);
        },
        [&](MoverIndex, Mover& mover) { mover.advanceTo(time); });
    anyToCleanUp_ |= anyToCleanUp;
    idleSince_ = time;
}

void Movers::leapTo(double time, double seconds, Vec2 axes, std::span<FloatAabb> sweptBounds,
                    std::span<Vec2> moves) {
    const auto moveOn = [&](const Trajectory& path) {
        return alongAxes(path.velocityAt(seconds / 2) * seconds, axes);
    };
    const auto gainOn = [&](const Trajectory& path) { return alongAxes(path.acceleration * seconds, axes); };
    const bool isWeightless = gravity_ == Vec2{};
    bool anyToCleanUp = false;
    const auto note = [&](MoverIndex index, Vec2 move, const Aabb& reach) {
        sweptBounds[index] = FloatAabb::around(reach);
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
            anyToCleanUp |= needsCleanUp(body);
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
    anyToCleanUp_ |= anyToCleanUp;
    idleSince_ = time;
}

bool Movers::end(bool maySleep) {
    bool anyReady = false;
    const auto countRest = [&](Body& body, bool hasRested, bool wasCalm) {
        // One that has just been woken waits a frame, so that a rule can keep it awake.
        const bool hasWaited = body.calmFrames == tuning::framesToCalm && (!wasCalm || body.restFrames > 0);
        const int frames = hasWaited ? tuning::framesToSleep : body.restFrames + 1;
        body.restFrames =
            static_cast<std::uint8_t>(maySleep && hasRested ? std::min(frames, tuning::framesToSleep) : 0);
        anyReady |= body.restFrames == tuning::framesToSleep;
    };
    for (MoverIndex index = 0; anyToCleanUp_ && index < bodies_.size(); ++index) {
        if (Body& body = bodies_[index]; isIdle(index) && needsCleanUp(body)) {
            body.velocity = withinSpeedLimit(body.velocity);
            forgetSupport(body);
            countRest(body, body.velocity == Vec2{} && idlePathOf(body).acceleration == Vec2{}, false);
        }
    }
    for (const MoverIndex index : loaded_) {
        if (index < bodies_.size()) {
            bodies_[index].position = loaded(index).path.start;
            bodies_[index].velocity = withinSpeedLimit(loaded(index).velocity);
            countRest(bodies_[index], loaded(index).hasRested() && !bodies_[index].stuck,
                      loaded(index).calmFrames == tuning::framesToCalm);
        }
    }
    return anyReady;
}

} // namespace carom
