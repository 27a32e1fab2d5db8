#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// All the ladders that a character overlaps, taken as one.
struct Ladder {
    /// The one that leads highest, and how it moves.
    Party party;
    Vec2 velocity;
    /// Metres from the character's feet up to the top.
    double rise = 0;
    /// The Z of the bottom.
    double bottom = 0;
};

/// As a step begins. A ladder that ends in or under a level one-way platform goes on to the top of that.
std::optional<Ladder> findLadder(const Step& step, MoverIndex character);

} // namespace carom
