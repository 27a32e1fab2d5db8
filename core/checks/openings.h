#pragma once

#include "core/sim/world.h"

namespace carom {

/// Metres by which a character that lines up with an opening clears its edge.
inline constexpr double openingMargin = 1e-4;

/// The X of the middle of `figure` wherever it would just pass the side of the ground under it, or of
/// something above it. It looks `reach.x` to either side, and `reach.z` above the feet.
std::vector<double> placesBesideEdges(const World& world, const Aabb& figure, Vec2 reach);

} // namespace carom
