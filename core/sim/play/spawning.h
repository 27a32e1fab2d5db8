#pragma once

#include "core/sim/inputs.h"
#include "core/sim/state.h"

namespace carom {

/// Adds the bodies that spawners have at frame 0.
void spawnFirstBodies(State& state, const World& world);

/// Adds the bodies that are due at the state's frame, and the shots that the inputs ask for.
void spawnDueBodies(State& state, const World& world, const Inputs& inputs);

/// Degrees by which a spawned body's hue differs from its pattern's.
double hueShiftOf(const World& world, ObjectId body);

} // namespace carom
