#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"

#include <vector>

/// What platformers and ladders are like when the editor makes them.
namespace carom {

/// Gives a body a platformer's controller that feels right for its size and the map's gravity. Its speed and
/// its acceleration stay.
void makePlatformer(MapObject& body, const WorldSettings& world);

/// The top-down characters, if the map's gravity pulls down the screen. They would ignore it.
std::vector<ObjectKey> topDownUnderGravity(const Map& map);
/// Makes platformers of those.
Result<Patch> makePlatformers(const Map& map);

MapObject makeLadder(const Aabb& bounds);
bool hasLadders(const Map& map);

} // namespace carom
