#pragma once

#include "core/base/scratch.h"
#include "core/sim/step/step.h"

namespace carom {

/// A solid that a mover lies against.
struct Touch {
    ColliderRef other;
    /// From the other to the mover.
    Vec2 normal;
    Manifold manifold;

    /// A manifold, as one of its two movers sees it.
    static Touch of(MoverIndex mover, const Manifold& manifold) {
        const auto [a, b] = manifold.pair;
        const Vec2 normal = manifold.separation.normal;
        return mover == a ? Touch{b, normal, manifold} : Touch{ColliderRef::mover(a), -normal, manifold};
    }
};

/// The solids that a mover touches, `time` seconds into the step. The swept bounds must cover that moment.
Scratch<Touch> findTouching(Step& step, MoverIndex mover, double time);

/// Whether a manifold is a ghost collision: with a seam between flush pieces, or corner to corner.
bool isGhost(const Movers& movers, const Manifold& manifold, std::span<const Manifold> ofSameMover);

} // namespace carom
