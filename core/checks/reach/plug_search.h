#pragma once

#include "core/base/progress.h"
#include "core/checks/reach/search_world.h"

namespace carom {

/// Whether a top-down character gets past the loose bodies to the end.
struct PushFindings {
    enum class Verdict { Reached, Plugged, Undecided };

    Verdict verdict = Verdict::Undecided;
    /// For Reached: the input for each frame.
    std::vector<Input> route = {};
    /// For Plugged.
    BodyContact plug = {};
};

/// Runs the real step for the first top-down character. `corners` are those of a way to the end among the
/// obstacles. It gives nothing if there is no such character, no loose body, or no way for the character
/// even without them, and fails only when it is cancelled.
Result<std::optional<PushFindings>>
searchPushes(const Map& map, const std::function<std::vector<Vec2>()>& corners, const Progress& progress);

} // namespace carom
