#include "core/sim/stepper.h"

#include "core/sim/play/referee.h"
#include "core/sim/step/character.h"
#include "core/sim/step/continuous.h"
#include "core/sim/step/discrete.h"
#include "core/sim/step/sensors.h"

namespace carom {

struct Stepper::Stages {
    Step step;
    ContinuousMotion continuous;
    DiscreteMotion discrete;
    Sensors sensors;
};

State startState(const World& world) {
    State state;
    state.bodies.reserve(world.drawnBodies().size());
    for (std::uint32_t i = 0; i < world.drawnBodies().size(); ++i) {
        const BodyDefinition& body = world.bodies()[i];
        state.bodies.push_back({body.position, body.velocity, body.id, i});
        if (body.controller.kind != ControllerKind::None) {
            state.stances.push_back({i});
        }
    }
    if (world.game()) {
        beginGame(state, world);
    }
    if (!state.stances.empty()) {
        // A character that is drawn on the ground can jump in the very first step.
        Step step;
        step.begin(state, world, {});
        step.indexReaches(step.duration);
        groundCharacters(step);
    }
    return state;
}

Stepper::Stepper() : stages_(std::make_unique<Stages>()) {}
Stepper::Stepper(Stepper&& other) noexcept = default;
Stepper& Stepper::operator=(Stepper&& other) noexcept = default;
Stepper::~Stepper() = default;

const StepReport& Stepper::step(State& state, const World& world, const Input& input,
                                const StepOptions& options) {
    Step& step = stages_->step;
    if (state.game.isOver()) {
        ++state.frame;
        return step.report = {};
    }
    step.begin(state, world, options);
    steerCharacters(step, input);
    if (step.motion == Motion::Continuous) {
        stages_->continuous.move(step);
    } else {
        stages_->discrete.move(step);
    }
    groundCharacters(step);
    stages_->sensors.report(step);
    step.movers.end();
    ++state.frame;
    referee(state, world, input, step.report);
    step.lap(&PhaseTimes::response);
    return step.report;
}

BroadphaseCells broadphaseCells(const State& state, const World& world, const Aabb& area) {
    State copy = state;
    Step step;
    step.begin(copy, world, {});
    step.indexReaches(step.duration);
    return {world.pieceIndex().cells(area), step.reaches.indexed().cells(area)};
}

} // namespace carom
