#pragma once

#include "core/sim/inputs.h"
#include "core/sim/report.h"
#include "core/sim/state.h"

namespace carom {

/// Wholly outside, and neither its speed nor gravity will bring it back.
bool hasLeft(const Aabb& area, const Aabb& bounds, Vec2 velocity, Vec2 gravity);

/// Gives the drawn bodies their hit points, and adds the first spawned ones.
void beginGame(State& state, const World& world);

/// Ends a frame whose moves are done: applies the rules, removes bodies, and adds the new ones. A frame
/// that ends the game removes and adds nothing, so that it shows what happened. `moved` may list, in order,
/// all the bodies that can have moved.
void referee(State& state, const World& world, const Inputs& inputs, StepReport& report,
             std::optional<std::span<const MoverIndex>> moved);

} // namespace carom
