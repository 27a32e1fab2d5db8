#pragma once

#include "core/sim/step/drivers/drivers.h"

namespace carom {

/// Before a discrete move, keeps each character that presses against something from being moved into it, or
/// along it into a corner. Pushed out of one side of the corner, it would land on the other for ever.
/// The times are seconds into the step.
void guardCorners(Step& step, Drivers& drivers, double from, double to);

} // namespace carom
