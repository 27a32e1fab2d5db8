#pragma once

#include "core/base/progress.h"
#include "core/sim/world.h"

#include <optional>

namespace carom {

struct JumpTargets {
    struct Object {
        /// A sensor to enter, or a solid to land on.
        ObjectId id{};
        /// For a box that never moves. Standing across its top counts, whichever neighbour bears the weight.
        std::optional<Aabb> box = {};
    };

    Vec2 end;
    /// A character that falls below this is lost.
    Aabb extent;
    std::vector<Object> objects = {};
};

/// One frame's move of the character's position.
struct TrailStep {
    Vec2 from;
    Vec2 to;
};

struct JumpFindings {
    bool reachesEnd = false;
    /// One for each of the targets' objects.
    std::vector<bool> isReached;
    /// The input for each frame up to the end.
    std::vector<Input> route;
    std::vector<Vec2> footholds;
    /// Kept only if something was not reached. In order of where each ends along X.
    std::vector<TrailStep> trail;
    /// Metres along X.
    double longestStep = 0;
    bool isConclusive = true;
};

/// Tries walks, waits and jumps for the world's one body, a platformer, by running the real step. It
/// fails only when it is cancelled.
Result<JumpFindings> searchJumps(const World& world, const JumpTargets& targets, const Progress& progress);

} // namespace carom
