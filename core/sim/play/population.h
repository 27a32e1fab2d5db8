#pragma once

#include "core/sim/state.h"

/// Changes what is in a run between steps, and renumbers every MoverIndex in the state to match.
namespace carom {

/// `born` are in order of id, and no body of the state has an id between theirs.
void addBodies(State& state, const World& world, std::span<const Body> born);

/// `gone` are copies of some of the state's bodies, in its order. It does not visit the bodies before them.
void removeBodies(State& state, std::span<const Body> gone);

/// Adds a body or a character for a game. `definition` is a place in World::bodies(), and the state must have
/// made fewer than MadeIds::most.
ObjectId addMadeBody(State& state, const World& world, std::uint32_t definition, Vec2 position,
                     Vec2 velocity);

/// Removes a body or a character; false when there is none.
bool removeBody(State& state, ObjectId id);

/// Switches every obstacle that has this id.
void switchObstacle(State& state, const World& world, ObjectId obstacle, bool on);

/// Makes them if the body has none yet.
Vitals& vitalsFor(GameState& game, ObjectId body);

} // namespace carom
