#pragma once

#include "core/sim/step/step.h"

/// One-way objects hold only what lands on the top of their outline.
namespace carom {

/// Two pieces of a pair that meet, or are about to.
struct Landing {
    Pair pair;
    /// See Manifold.
    std::uint32_t part = 0;
    /// A's position in B's frame when they meet.
    Vec2 offset;
    /// From B to A.
    Vec2 normal;
    /// Metres between the pieces before the move; below 0 for an overlap.
    double gapBefore = 0;
};

/// Whether B stops A. Anything but a one-way object always does.
bool holds(const Movers& movers, const Landing& landing);

/// The same, with a refusal traced.
bool holdsTraced(const Step& step, const Landing& landing);

/// A manifold where the movers' paths start.
Landing landingOf(const Movers& movers, const Manifold& manifold);

} // namespace carom
