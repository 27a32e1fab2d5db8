#pragma once

#include "core/sim/world.h"

namespace carom {

/// Metres by which a character that lines up with an opening clears its edge.
inline constexpr double openingMargin = 1e-4;

struct Openings {
    /// The X of the middle of the figure.
    std::vector<double> places;
    /// A measure of work.
    std::size_t piecesSeen = 0;
};

/// Wherever `figure` would just pass the side of the ground under it, or of something above it. It looks
/// `reach.x` to either side, and `reach.z` above the feet.
Openings openingsNear(const World& world, const Aabb& figure, Vec2 reach);

} // namespace carom
