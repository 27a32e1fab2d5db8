#pragma once

#include "core/explain/explanation.h"

namespace carom {

/// The frame at which a body fell asleep, if it slept through the step that led to the view.
std::optional<std::int64_t> sleptSince(const RunView& view, const Party& party);

/// Whether nothing moves either of the two: one slept through the step, and so did the other unless it is
/// fixed.
bool arePassedBy(const RunView& view, const Party& a, const Party& b);

/// Whether one is inside the other as a sensor, by the state alone.
bool isInsideSensor(const RunView& view, const Party& a, const Party& b);

/// Which of the two were asleep as the step began; empty if neither was.
std::optional<Stage> sleepStage(const RunView& view, const Party& a, const Party& b);

} // namespace carom
