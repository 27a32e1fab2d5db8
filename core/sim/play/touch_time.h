#pragma once

#include "core/sim/report.h"

namespace carom {

/// When a body entered a sensor, or a sensor something else, from 0 to 1 within the step that has just
/// ended. It retraces both from where they are now, so it gives 0 if either is among `turned`: the
/// bodies that ran into something, in order.
double timeOfEntry(const State& state, const World& world, std::span<const ObjectId> turned,
                   const SensorEvent& entry);

} // namespace carom
