#include "core/sim/step/step.h"

namespace carom {

void Step::begin(State& toAdvance, const World& of, const StepOptions& options) {
    state = &toAdvance;
    world = &of;
    trace = options.trace;
    motion = options.motion.value_or(world->settings().motion);
    audits = options.audits || trace != nullptr;
    lapStart_ = options.timed ? std::optional(std::chrono::steady_clock::now()) : std::nullopt;
    duration = world->settings().secondsPerFrame();
    report.contacts.clear();
    report.sensorEvents.clear();
    report.stoppedShort.clear();
    report.pairsTested = 0;
    report.tunnelled.clear();
    report.times = {};
    watched.clear();
    crossed.clear();
    reported.clear();

    movers.begin(*state, *world);
    lastWalls_.resize(movers.size());
}

void Step::lap(double PhaseTimes::* phase) {
    if (lapStart_) {
        const auto start = *std::exchange(lapStart_, std::chrono::steady_clock::now());
        report.times.*phase += std::chrono::duration<double>(*lapStart_ - start).count();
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

void Step::addContact(Pair pair, const Contact& contact, trace::Outcome outcome, const trace::Pose& beforeA,
                      const trace::Pose& beforeB) {
    report.contacts.push_back(contact);
    if (world->settings().touchingCounts) {
        reported.push_back(pair);
    }
    if (trace) {
        trace->emplace_back(trace::Responded{contact, outcome, beforeA, poseOf(Other::mover(pair.a)), beforeB,
                                             poseOf(pair.b)});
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
