#pragma once

#include "core/capture/hitbox.h"
#include "core/geometry/sweep.h"

/// Measurements of hitboxes and of their moves, in the game's units.
namespace carom {

using Pieces = std::span<const Convex>;

/// How far a hitbox moved. A change of shape is no move: a hero that crouches keeps its feet still.
Vec2 moveBetween(const Hitbox& before, const Hitbox& after);

/// The separation of the two pieces that are nearest, or overlap most. A is first moved by `offset`.
Separation leastSeparation(Pieces a, Vec2 offset, Pieces b);

/// The distance between A and B, or minus the depth of their overlap.
double signedDistance(Pieces a, Vec2 offset, Pieces b);

/// The gap between all of A and all of B along a unit vector from B to A.
double gapAlong(Pieces a, Vec2 offset, Pieces b, Vec2 normal);

/// The first impact of A, moved from one offset to another, that goes deeper than `tolerance`.
std::optional<Impact> firstImpact(Pieces a, Vec2 from, Vec2 to, Pieces b, double tolerance);

struct NearestMoment {
    /// From 0 to 1.
    double share = 0;
    /// As signedDistance.
    double gap = 0;
};

/// The first moment at which A, moved from one offset to another, is nearest to B.
NearestMoment nearestMoment(Pieces a, Vec2 from, Vec2 to, Pieces b);

/// How deep two boxes overlap, or minus the wider of the gaps along the axes. Shapes overlap no deeper than
/// their bounds do.
inline double boxOverlap(const Aabb& a, const Aabb& b) {
    return std::min({a.max.x - b.min.x, b.max.x - a.min.x, a.max.z - b.min.z, b.max.z - a.min.z});
}

} // namespace carom
