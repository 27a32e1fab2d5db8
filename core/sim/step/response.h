#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// Which sides of a contact give way. A side that does not is a wall to the other.
struct Yielding {
    bool a = false;
    bool b = false;
};

Yielding whoYields(const Step& step, Pair pair, Vec2 normal);

/// Changes the velocities of a pair that has met, and reports the contact. An overlap is pushed apart
/// first. The movers must be at the moment of contact.
void respond(Step& step, const Meeting& meeting, ContactKind kind);

/// Moves a pair out of its overlap, leaving the velocities as they are.
void pushApart(Step& step, const Meeting& meeting);

/// The velocity that keeps to both walls of a corner; none when they leave no room to move in.
std::optional<Vec2> velocityInCorner(const Wall& one, const Wall& other);

/// The wall that a mover ran into at this very place, if `velocity` would take it back into it.
const Wall* wallBehind(const Step& step, MoverIndex mover, Vec2 velocity);

} // namespace carom
