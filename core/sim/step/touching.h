#pragma once

#include "core/base/scratch.h"
#include "core/sim/step/step.h"

namespace carom {

/// A solid that a mover lies against.
struct Touch {
    Other other;
    /// From the other to the mover.
    Vec2 normal;
    Meeting meeting;

    /// A meeting, as one of its two movers sees it.
    static Touch of(MoverIndex mover, const Meeting& meeting) {
        const auto [a, b] = meeting.pair;
        const Vec2 normal = meeting.separation.normal;
        return mover == a ? Touch{b, normal, meeting} : Touch{Other::mover(a), -normal, meeting};
    }
};

/// What is in a mover's way so many seconds into the step. The reaches must cover that moment.
Scratch<Touch> findTouching(Step& step, MoverIndex mover, double time);

/// Whether a meeting is a ghost collision: with a seam between flush pieces, or corner to corner.
bool isGhost(const Step& step, const Meeting& meeting, std::span<const Meeting> ofSameMover);

} // namespace carom
