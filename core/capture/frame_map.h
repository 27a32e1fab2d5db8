#pragma once

#include "core/capture/placement.h"

namespace carom {

/// A mover's velocity in a frame, in the game's units a frame. It is the move into that frame, or the move
/// out of it if the mover has just appeared or jumped.
Vec2 velocityAt(const Capture& capture, FrameIndex frame, ActorIndex actor);

/// A map of one frame, to try the motion modes on. Static objects become obstacles, and movers become bodies
/// with their velocities. It starts in discrete motion, as most games move. It holds the obstacles and the
/// terrain of `map` too, if there is one. It fails if the frame does not fit a map's limits.
Result<Map> mapOfFrame(const Capture& capture, FrameIndex frame, const Map* map);

} // namespace carom
