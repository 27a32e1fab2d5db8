#pragma once

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/checks/reach/input_tree.h"
#include "core/checks/reach/search_world.h"

#include <optional>
#include <set>

namespace carom {

struct JumpTargets {
    struct Object {
        /// A sensor to enter, or a solid to land on.
        ObjectId id{};
        /// For a box that never moves. Standing across its top counts, whichever neighbour bears the weight.
        std::optional<Aabb> box = {};
        /// For a marker, which is reached as the end is: when the character's bounds hold it.
        std::optional<Vec2> point = {};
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
    InputTree inputs;
    /// For the end and then each of the targets' objects, the run that got there.
    std::vector<std::optional<InputTree::Node>> arrivals;
    /// Where its feet stood on fixed ground, and the platforms that it rode, by their place in the world.
    std::vector<Vec2> footholds;
    std::set<std::size_t> ridden;
    /// Kept only if something was not reached.
    std::vector<TrailStep> trail;
    BodyContacts bodyContacts;
    /// Metres within which two places were alike.
    double grain = 0;
    /// What it cost; see SearchWorld::costOf.
    std::size_t frames = 0;
    /// It reached everything, or ran out of things to try.
    bool isComplete = true;
};

struct JumpOptions {
    std::size_t mostFrames = limits::searchFrames;
    /// Its routes are tried first.
    const JumpFindings* guide = nullptr;
    /// If given, in the order of the arrivals: the search ends as soon as it has reached these.
    std::vector<bool> isWanted = {};
};

/// Tries walks, waits and jumps for a platformer by running the real step. It fails only when it is
/// cancelled.
Result<JumpFindings> searchJumps(const SearchWorld& world, const JumpTargets& targets,
                                 const JumpOptions& options, const Progress& progress);

} // namespace carom
