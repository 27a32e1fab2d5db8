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
    Moved move(State& state, const World& world, const Inputs& inputs, const StepOptions& options,
               Bookkeeping keeps) {
        step.begin(state, world, options, keeps);
        steerCharacters(step, inputs);
        if (step.motion == Motion::Continuous) {
            continuous_.move(step);
        } else {
            discrete_.move(step);
        }
        groundCharacters(step);
        step.endRound();
        sensors_.report(step);
        step.endRound();
        return step.end();
    }

private:
    ContinuousMotion continuous_;
    DiscreteMotion discrete_;
    Sensors sensors_;
};

} // namespace carom
