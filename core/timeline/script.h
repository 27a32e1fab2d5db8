#pragma once

#include "core/sim/stepper.h"
#include "core/timeline/input_script.h"

namespace carom {

/// A body put somewhere by hand, once the step that ends at `frame` is done.
struct Nudge {
    std::int64_t frame = 0;
    ObjectId body{};
    Vec2 position;
    Vec2 velocity;

    /// False when there is no such body, as when the map has lost it since.
    bool applyTo(State& state) const;

    friend bool operator==(const Nudge&, const Nudge&) = default;
};

/// With a map, all that decides a run.
struct Script {
    InputScript input;
    /// In order of frame.
    std::vector<Nudge> nudges = {};
    /// The frame up to which it was played.
    std::int64_t frames = 0;

    /// Forgets all that happened after a frame.
    void cutAt(std::int64_t frame);

    State start(const World& world) const;
    /// A step with this script's input, and then its nudges.
    const StepReport& advance(State& state, const World& world, Stepper& stepper,
                              const StepOptions& options = {}) const;

    friend bool operator==(const Script&, const Script&) = default;
};

} // namespace carom
