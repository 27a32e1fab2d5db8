#pragma once

#include "core/sim/step/drivers/push_search.h"

namespace carom {

/// Moves the drivers, which are the platforms and the characters, against what they touch. Every mover whose
/// path this changes is added to Step::redirected. Times are in seconds, and an impact may be null.
class Drivers {
public:
    /// As a step begins: starts the riders of each platform, stops the platforms that are blocked, and finds
    /// how those of the `characters` will really move.
    void begin(Step& step, std::span<const MoverIndex> characters);

    /// A character slides along what it cannot push, and a platform waits for it. Nothing is pushed yet.
    void plan(Step& step, MoverIndex driver, double time, const Manifold* impact);
    void planAll(Step& step, std::span<const MoverIndex> characters, double time);
    /// The same, and what is in the way is set moving.
    void push(Step& step, MoverIndex driver, double time, PushSearch::Depth depth, const Manifold& impact);
    /// For the rest of the step.
    void stop(Step& step, MoverIndex driver, double time, const Manifold& impact);

private:
    /// Returns whether the driver goes on.
    bool drive(Step& step, MoverIndex driver, double time, PushSearch::Depth depth, const Manifold* impact);
    void wait(Step& step, MoverIndex platform, double time, const Manifold* impact);

    PushSearch search_;
};

} // namespace carom
