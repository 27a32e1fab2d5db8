#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// Sets each character's velocity and path from the input.
void steerCharacters(Step& step, const Input& input);

/// Whether the mover is a platformer that takes a surface with this normal for ground.
bool standsOn(const Mover& mover, Vec2 normal);

/// Turns a character's path along a wall, a floor or a ceiling.
trace::Outcome slideAlong(Step& step, MoverIndex character, const Wall& wall);

/// Finds the ground under each platformer once all have moved, and keeps those that walk on it.
/// The reaches must cover where the movers now are.
void groundCharacters(Step& step);

} // namespace carom
