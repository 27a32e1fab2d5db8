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
    gravity = length(world->settings().gravity);
    report.contacts.clear();
    report.sensorEvents.clear();
    report.stoppedShort.clear();
    report.pairsTested = 0;
    report.tunnelled.clear();
    report.times = {};
    roundEnds.clear();
    isSolvedAsOne = false;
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

void Step::traceContact(Pair pair, trace::Outcome outcome, const trace::Pose& beforeA,
                        const trace::Pose& beforeB) const {
    trace->emplace_back(trace::Responded{report.contacts.back(), outcome, beforeA,
                                         poseOf(Other::mover(pair.a)), beforeB, poseOf(pair.b)});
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
