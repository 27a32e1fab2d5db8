#include "core/sim/step/step.h"

#include "core/base/limits.h"

namespace carom {

void Step::begin(State& toAdvance, const World& of, Trace* into) {
    state = &toAdvance;
    world = &of;
    trace = into;
    duration = world->settings().secondsPerFrame();
    report.contacts.clear();
    report.sensorEvents.clear();
    report.stoppedShort.clear();
    report.pairsTested = 0;
    watched.clear();
    crossed.clear();
    reported.clear();

    movers.resize(state->bodies.size() + world->platforms().size());
    auto mover = movers.begin();
    for (Body& body : state->bodies) {
        const BodyDefinition& definition = world->bodies()[body.definition];
        const bool isFree = definition.controller.kind == ControllerKind::None;
        *mover++ = {.path = {body.position, body.velocity,
                             world->settings().gravity * (isFree ? definition.gravityScale : 0)},
                    .velocity = body.velocity,
                    .ballRadius = definition.collider.ballRadius(),
                    .inverseMass = isFree ? 1 / definition.mass : 0,
                    .collider = &definition.collider,
                    .surface = &definition.surface,
                    .body = &definition,
                    .id = definition.id,
                    .drive = isFree ? Drive::Free : Drive::Character,
                    .walking = !isFree && body.grounded};
        body.grounded = body.atCeiling = body.stuck = false;
    }
    for (const PlatformDefinition& platform : world->platforms()) {
        const Vec2 offset = world->offsetOf(platform, state->frame);
        const Vec2 velocity = (world->offsetOf(platform, state->frame + 1) - offset) / duration;
        *mover++ = {.path = {offset, velocity},
                    .velocity = velocity,
                    .collider = &platform.collider,
                    .surface = &platform.surface,
                    .id = platform.id,
                    .drive = Drive::Platform};
    }
    lastWalls.assign(movers.size(), {});
}

void Step::end() {
    const auto limited = [](double speed) { return std::clamp(speed, -limits::speed, limits::speed); };
    for (MoverIndex i = 0; i < bodyCount(); ++i) {
        state->bodies[i].position = movers[i].path.start;
        state->bodies[i].velocity = {limited(movers[i].velocity.x), limited(movers[i].velocity.z)};
    }
}

Contact Step::contactOf(const Meeting& meeting, ContactKind kind, double time) const {
    const Separation& found = meeting.separation;
    return {movers[meeting.pair.a].id,
            partyOf(meeting.pair.b),
            kind,
            time / duration,
            found.point,
            found.normal,
            found.gap < -tuning::simultaneous ? -found.gap : 0};
}

void Step::addContact(Pair pair, const trace::Responded& traced) {
    report.contacts.push_back(traced.contact);
    if (world->settings().touchingCounts) {
        reported.push_back(pair);
    }
    if (trace) {
        trace::Responded event = traced;
        event.afterA = poseOf(Other::mover(pair.a));
        event.afterB = poseOf(pair.b);
        trace->emplace_back(event);
    }
}

void Step::noteSupport(MoverIndex mover, Vec2 normal) const {
    const Vec2 gravity = movers[mover].isFree() ? gravityOn(movers[mover]) : Vec2{};
    const double upward = -dot(normal, gravity);
    // Any slope short of a wall can hold a body up: two of them make a groove.
    constexpr double leastShareSquared = 0.01;
    if (upward * upward > leastShareSquared * lengthSquared(gravity)) {
        (upward > 0 ? state->bodies[mover].grounded : state->bodies[mover].atCeiling) = true;
    }
}

void Step::noteStuck(Pair pair) const {
    state->bodies[pair.a].stuck = true;
    if (trace) {
        trace->emplace_back(trace::Stuck{movers[pair.a].id, partyOf(pair.b)});
    }
}

void Step::stopShort(MoverIndex mover, trace::StopReason reason) {
    Mover& stopped = movers[mover];
    if (stopped.held) {
        return;
    }
    stopped.hold();
    report.stoppedShort.push_back(stopped.id);
    if (trace) {
        trace->emplace_back(trace::StoppedShort{stopped.id, stopped.since / duration, reason});
    }
}

} // namespace carom
