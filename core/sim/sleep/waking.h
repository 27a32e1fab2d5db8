#pragma once

#include "core/sim/state.h"

#include <optional>

/// What an edit between steps must do about sleep. The next step wakes the rest of each island.
namespace carom {

/// Call it before changing a body.
void wake(State& state, MoverIndex body);
/// Wakes the bodies that lie against or in every obstacle with this id.
void wakeAround(State& state, const World& world, ObjectId obstacle);

/// The frame at which a body fell asleep; empty if it is awake or gone.
std::optional<std::int64_t> asleepSince(const State& state, ObjectId body);
/// The same for a body that slept through the step that led to this state, even if an edit has woken it
/// since.
std::optional<std::int64_t> sleptThroughSince(const State& state, ObjectId body);

} // namespace carom
