#pragma once

#include "core/checks/reach/side_reach.h"
#include "core/checks/reach/top_down_reach.h"

namespace carom {

/// Where a player can get to in a map, to compare with the same map after an edit.
class Reachability {
public:
    explicit Reachability(const Map& map);

    /// What could be reached here and cannot there, the start and the end first. Nothing is said of a map
    /// whose errors leave that unknown.
    std::vector<Message> closedIn(const Reachability& after) const;

private:
    std::vector<Message> walksClosedIn(const Reachability& after) const;

    Map map_;
    std::optional<ReferenceRules> rules_;
    bool isTooIntricate_ = false;
    std::optional<TopDownReach> topDown_;
    std::optional<SideReach> side_;
};

/// Ranks an edit by what it closes; lower is better. Keeping the start and the end joined counts first, and
/// then the number of closed areas.
std::pair<bool, std::size_t> harmOf(std::span<const Message> closed);

} // namespace carom
