#pragma once

#include "core/map/edit/edits.h"

/// Edits that change what an object is made of, or what it is.
namespace carom {

/// Gives an obstacle that is just its bounds the same box as a shape.
void giveShape(MapObject& object);
/// The reverse, for an obstacle whose only shape is a box along the axes.
void dropNeedlessShape(MapObject& object);

/// The first object takes the shapes of the others, which are removed.
Result<Patch> combineObjects(const Map& map, std::span<const ObjectKey> keys);
/// Each object keeps its first shape, and a copy of it is added for each of the others.
Result<Patch> splitObjects(const Map& map, std::span<const ObjectKey> keys);

/// Turns obstacles into bodies or back. What only the old role has is dropped.
Result<Patch> changeRole(const Map& map, std::span<const ObjectKey> keys, Role role);

} // namespace carom
