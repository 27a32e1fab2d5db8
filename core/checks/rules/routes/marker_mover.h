#pragma once

#include "core/checks/problem.h"
#include "core/checks/reach/free_space.h"

#include <memory>
#include <mutex>
#include <optional>

namespace carom {

/// Moves markers to free places. The fixes of one check share one, which finds the free space again only if
/// more than markers has changed, so that fixing a thousand does not search the map a thousand times.
class MarkerMover {
public:
    enum class Target {
        /// The nearest free place, or one that the start leads to if that is little further.
        Clear,
        /// The nearest place that the start leads to.
        InReach,
    };

    Result<Patch> move(const Map& map, ObjectKey key, Target target);

private:
    void survey(const Map& map);

    std::mutex mutex_;
    /// The map that `space_` is of.
    std::optional<Map> surveyed_;
    std::optional<FreeSpace> space_;
    std::optional<ItemIndex> startRegion_;
};

Fix moveMarkerFix(std::shared_ptr<MarkerMover> mover, ObjectKey key, MarkerMover::Target target);

} // namespace carom
