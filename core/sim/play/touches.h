#pragma once

#include "core/base/scratch.h"
#include "core/sim/report.h"

namespace carom {

/// Two objects that met in a step, and a rule about their types.
struct RuleTouch {
    RuleMatch match;
    const Effects* effects = nullptr;
    /// From 0 to 1 within the step.
    double time = 0;
};

/// Of the step that has just ended, each once: the earliest first, and then in the order of the rules.
Scratch<RuleTouch> findRuleTouches(const State& state, const World& world, const StepReport& report);

} // namespace carom
