#pragma once

#include "core/sim/step/continuous/continuous.h"
#include "core/sim/step/discrete/discrete.h"
#include "core/sim/step/drivers/character.h"
#include "core/sim/step/sensors.h"

namespace carom {

/// All the stages that move things, with their working memory.
class Stages {
public:
    Step step;

    /// Takes the bodies through one step. It leaves the frame and the game as they are.
    void move(State& state, const World& world, const Inputs& inputs, const StepOptions& options) {
        step.begin(state, world, options);
        steerCharacters(step, inputs);
        if (step.motion == Motion::Continuous) {
            continuous_.move(step);
        } else {
            discrete_.move(step);
        }
        groundCharacters(step);
        sensors_.report(step);
        step.end();
        step.lap(&PhaseTimes::response);
    }

private:
    ContinuousMotion continuous_;
    DiscreteMotion discrete_;
    Sensors sensors_;
};

} // namespace carom
