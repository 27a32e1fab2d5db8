#pragma once

#include "core/checks/problem.h"
#include "core/checks/reach/approaches.h"
#include "core/checks/reach/plug_search.h"
#include "core/checks/reach/side_reach.h"
#include "core/checks/reach/top_down_reach.h"

namespace carom {

/// All that the checks find out about a map.
struct CheckReport {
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
    /// Top-down, with a character among loose bodies.
    std::optional<PushFindings> pushes;
    /// In a side view, of each goal that is listed as unreachable.
    std::vector<Shortfall> shortfalls;
};

/// Runs every check, for a player of the map's radius. It fails only when it is cancelled.
Result<CheckReport> checkMap(const Map& map, const Progress& progress = {});

/// The same without the search for routes, which takes the longest.
CheckReport checkWithoutReach(const Map& map);

struct ProblemsOfKind {
    std::vector<Problem> listed;
    /// Includes those past the limit.
    std::size_t count = 0;
};

/// Whether finding the problems of a code takes a search for routes.
bool needsReach(std::string_view code);
/// The problems of one code: those that are dismissed, or the others.
ProblemsOfKind checkKind(const Map& map, std::string_view code, bool dismissed);

} // namespace carom
