#include "core/timeline/script.h"

#include "core/sim/sleep/waking.h"

#include <algorithm>

namespace carom {
namespace {

void applyNudges(std::span<const Nudge> nudges, State& state) {
    for (const Nudge& nudge : std::ranges::equal_range(nudges, state.frame, {}, &Nudge::frame)) {
        nudge.applyTo(state);
    }
}

} // namespace

bool Nudge::applyTo(State& state) const {
    const Body* found = state.find(body);
    if (!found) {
        return false;
    }
    const auto index = static_cast<MoverIndex>(found - state.bodies.data());
    wake(state, index);
    state.bodies[index] = {position, velocity, body, found->definition};
    if (const auto character = std::ranges::find(state.characters, index, &CharacterState::body);
        character != state.characters.end()) {
        *character = {.body = index, .jumpHeld = character->jumpHeld};
    }
    return true;
}

void Script::cutAt(std::int64_t frame) {
    input.setFrom(frame, input.at(frame - 1));
    std::erase_if(nudges, [frame](const Nudge& nudge) { return nudge.frame > frame; });
    frames = frame;
}

State Script::start(const World& world) const {
    State state = startState(world);
    applyNudges(nudges, state);
    return state;
}

const StepReport& Script::advance(State& state, const World& world, Stepper& stepper,
                                  const StepOptions& options) const {
    const StepReport& report = stepper.step(state, world, input.at(state.frame), options);
    applyNudges(nudges, state);
    return report;
}

} // namespace carom
