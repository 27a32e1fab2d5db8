#pragma once

#include "core/map/map.h"

#include <optional>
#include <vector>

namespace carom {

/// The characters that stand on the start, and so go where it goes. Hidden and locked ones do not count.
std::vector<ObjectKey> charactersOnStart(const Map& map);

/// The place nearest to `point` where a figure is clear of the terrain and of the boxes that the server sees
/// at the point's height. `figure` is its bounds about that place. Under gravity, above is preferred to
/// below, and a figure that is just above the ground is put on it. Empty if there is no room within a few
/// times its size.
std::optional<Vec2> nearestStandingPlace(const Map& map, const Vec3& point, const Aabb& figure);

} // namespace carom
