#pragma once

#include "tests/bench/step_bench.h"

/// Scenes like real levels, most of which is at rest.
namespace carom::bench {

/// Against both versions of Box2D.
void raceLevels(Peers peers);
/// Carom alone: ten times the sleepers, and the town on two threads.
void raceLevelScaling();

} // namespace carom::bench
