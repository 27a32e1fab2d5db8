#pragma once

#include "core/sim/report.h"

namespace carom {

/// Appends the resting contacts of the bodies that slept through the step that led to this state. That step
/// did not report them.
void appendSleepingContacts(const State& state, const World& world, std::vector<Contact>& contacts);

} // namespace carom
