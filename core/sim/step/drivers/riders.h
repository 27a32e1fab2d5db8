#pragma once

#include "core/base/scratch.h"
#include "core/sim/step/step.h"

namespace carom {

/// What rests on a platform, or on its riders, starts, turns and stops with it, whatever the friction.
///
/// Adds the platform's `change` of velocity to the free bodies among them, so many seconds into the step.
/// Returns the characters among them, lowest first, which follow their ground by themselves.
Scratch<MoverIndex> carryRiders(Step& step, MoverIndex platform, Vec2 change, double time);

} // namespace carom
