#include "core/sim/step/step.h"

namespace carom {

void Step::begin(State& toAdvance, const World& of, const StepOptions& options, Bookkeeping keeps) {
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
    report.crossingDetails.clear();
    report.stoppedShort.clear();
    report.crushes.clear();
    report.pairsTested = 0;
    report.tunnelled.clear();
    report.times = {};
    roundEnds.clear();
    causes.clear();
    needsAllBodies = false;
    crossed.clear();
    crossingLog.begin(options.locatesCrossings, !state->insideSensors.empty());
    reported.clear();
    redirected.clear();

    movers.begin(*state, *world);
    broadPhase.begin(movers, trace, keeps == Bookkeeping::TravelsAndJoins);
    broadPhase.sweptBounds.keepTravels(keeps != Bookkeeping::None);
    walls.begin(movers);
    characterMoves.clear();
    for (const CharacterState& characterState : state->characters) {
        characterMoves.push_back({state->bodies[characterState.body].position});
    }
}

Moved Step::end() {
    const bool anyReady = movers.end(motion == Motion::Continuous);
    std::ranges::sort(report.stoppedShort);
    MoverIndex index = movers.bodyCount();
    for (const PlatformDefinition& platform : world->platforms()) {
        PlatformState& lag = state->platforms[index - movers.bodyCount()];
        const Mover& mover = movers.load(index++);
        const Vec2 onPath = world->offsetAfter(platform, state->frame - lag.framesWaited);
        lag = {lag.framesWaited + (mover.held ? 1 : 0), mover.held ? mover.path.start - onPath : Vec2{},
               mover.velocity, mover.held};
    }
    lap(&PhaseTimes::response);
    return {&report, broadPhase.sweptBounds.travels(), anyReady};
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
                                         movers.poseOf(ColliderRef::mover(pair.a)), beforeB,
                                         movers.poseOf(pair.b)});
}

void Step::noteStuck(Pair pair) const {
    state->bodies[pair.a].stuck = true;
    if (trace) {
        trace->emplace_back(trace::Stuck{movers.load(pair.a).id, movers.partyOf(pair.b)});
    }
}

void Step::noteCrushed(MoverIndex body, MoverIndex platform, double time) {
    state->bodies[body].stuck = true;
    report.crushes.push_back({movers.load(body).id, movers.load(platform).id, time / duration});
    if (trace && motion == Motion::Continuous) {
        trace->emplace_back(trace::Stuck{movers.load(body).id, movers.load(platform).id, true});
    }
}

void Step::stopShort(MoverIndex mover, trace::StopReason reason) {
    Mover& stopped = movers.load(mover);
    if (stopped.held) {
        return;
    }
    stopped.hold();
    if (stopped.drive == Drive::Character) {
        stopped.velocity = {};
    }
    if (stopped.effort < tuning::effortLimit + tuning::clingEffort) {
        report.stoppedShort.push_back(stopped.id);
    }
    if (trace) {
        trace->emplace_back(trace::StoppedShort{stopped.id, stopped.since / duration, reason});
    }
}

} // namespace carom
