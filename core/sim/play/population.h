#pragma once

#include "core/sim/state.h"

/// Adds and removes bodies, and renumbers every MoverIndex in the state to match.
namespace carom {

/// `born` are in order of id, and no body of the state has an id between theirs.
void addBodies(State& state, const World& world, std::span<const Body> born);

/// `gone` are in order of id, and hold no character.
void removeBodies(State& state, const World& world, std::span<const Body> gone);

/// Makes them if the body has none yet.
Vitals& vitalsFor(GameState& game, ObjectId body);

} // namespace carom
