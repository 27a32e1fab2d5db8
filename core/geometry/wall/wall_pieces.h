#pragma once

#include "core/geometry/shape.h"

namespace carom {

/// A corner whose mitre would reach more than this many thicknesses from its point is bevelled instead. That
/// is a corner sharper than 29°, as in SVG.
inline constexpr double mitreLimit = 2;

/// Rounds to 1e-9, which removes the noise of adding decimals, so that faces come out exactly as typed.
Vec2 withoutNoise(Vec2 point);

Aabb boundsOfWall(const WallShape& wall, Vec2 origin);

/// What lies along the axes becomes the fewest boxes, and each other run one hull.
void appendWallPieces(const WallShape& wall, Vec2 origin, std::vector<Convex>& pieces);

} // namespace carom
