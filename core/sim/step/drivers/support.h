#pragma once

#include "core/base/scratch.h"
#include "core/sim/step/step.h"

/// What a platformer stands on, and how that carries it.
namespace carom {

struct Support {
    /// The bodies under a character, and those under them.
    Scratch<MoverIndex> bodies;
    /// The velocity of the platform or the fixed ground at the bottom; none if they are falling.
    std::optional<Vec2> base;
};

Support findSupport(Step& step, MoverIndex character, double time);

/// Sets the velocity at which a walking character's ground carries it, by how that moves now.
void followCarrier(Step& step, CharacterState& characterState, double time);

} // namespace carom
