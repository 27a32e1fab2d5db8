#pragma once

#include "core/checks/findings.h"
#include "core/sim/world.h"

namespace carom {

/// Finds bodies that start inside each other. The body check calls it, so that the world is compiled once.
void checkCrowding(const Map& map, const World& world, Findings& findings);

} // namespace carom
