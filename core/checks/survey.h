#pragma once

#include "core/checks/problem.h"
#include "core/checks/side_reach.h"
#include "core/checks/top_down_reach.h"

namespace carom {

/// All that the checks find out about a map.
struct Survey {
    /// Errors first.
    std::vector<Problem> problems;
    std::vector<Problem> dismissed;
    /// What was not checked or not listed.
    std::vector<Message> notes;
    /// The map as exported; null if it cannot be.
    std::shared_ptr<const ReferenceRules> rules;
    /// At most one of these: a side view has gravity and a platformer.
    std::optional<TopDownReach> topDown;
    std::optional<SideReach> side;
};

/// Runs every check, for a player of the map's radius. It fails only when it is cancelled.
Result<Survey> surveyMap(const Map& map, const Progress& progress = {});

} // namespace carom
