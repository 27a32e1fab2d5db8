#pragma once

#include "core/sim/step/drivers/drivers.h"

namespace carom {

/// Changes the velocities of a pair that has met, and reports the contact. An overlap is pushed apart
/// first. The movers must be at the moment of contact.
void respond(Step& step, Drivers& drivers, const Manifold& manifold, ContactKind kind);

/// Moves a pair out of its overlap, leaving the velocities as they are.
void pushApart(Step& step, const Manifold& manifold);

} // namespace carom
