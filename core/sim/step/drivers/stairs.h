#pragma once

#include "core/sim/step/narrow_phase.h"

/// A platformer's step height. These run once all have moved, so they work alike in every motion mode.
namespace carom {

/// If something low has stopped a walker, puts it on top with the rest of its move made, and returns its new
/// ground. A round one that leans on the corner of the step may have no `ground`.
std::optional<Hit> stepUp(Step& step, MoverIndex character, const std::optional<Hit>& ground);

/// For a walker that has `edge` under it, too steep to stand on, as a circle has at the corner of a stair.
/// Moves it on to where there is ground within its step height, and returns that, with its distance.
std::optional<Hit> clearEdge(Step& step, MoverIndex character, const Hit& edge);

} // namespace carom
