#pragma once

#include "core/sim/state.h"

#include <string_view>

namespace carom {

/// Names a part of the state, such as "bodies", that breaks what the step takes for granted: an index out of
/// range, a list out of order, or a number beyond any run's. Empty when the state is safe to step.
std::string_view impossiblePartOf(const State& state, const World& world);

} // namespace carom
