#pragma once

#include "core/explain/explanation.h"
#include "core/explain/pair_trace.h"

namespace carom {

/// What a platformer of the pair did in the step: steps, ladders, drops, and buffered or cut jumps. Empty if
/// it did none of these.
std::optional<Stage> controllerStage(const Map& map, const PairTrace& pair);

/// The verdict on a one-way object that a platformer dropped or climbed through, or on a ladder that it
/// climbed; empty for any other pair.
std::optional<Message> controllerVerdict(const Map& map, const PairTrace& pair);

} // namespace carom
