#pragma once

#include "core/sim/report.h"

namespace carom {

/// Appends the resting contacts of some of the state's sleepers, which are in order. It leaves out those that
/// have only just fallen asleep, since the step that led to this state has reported theirs.
void appendSleepingContacts(const State& state, const World& world, std::span<const Sleeper> sleepers,
                            std::vector<Contact>& contacts);

} // namespace carom
