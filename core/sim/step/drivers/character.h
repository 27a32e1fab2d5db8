#pragma once

#include "core/sim/inputs.h"
#include "core/sim/step/step.h"

namespace carom {

/// Sets each character's velocity and path from its input.
void steerCharacters(Step& step, const Inputs& inputs);

/// Finds the ground under each platformer once all have moved, snaps a walking one to it, and takes it up
/// any step that has stopped it. The swept bounds must cover where the movers now are.
void groundCharacters(Step& step);

} // namespace carom
