#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

namespace carom {

struct MergedMap {
    /// Its settings hold the conflicts.
    Map map;
    /// What the merge did beyond taking each side's edits, such as renumbering.
    std::vector<Message> notes;
};

/// Joins the edits that two sides made to `base`. All three maps must name their files from the same folder.
/// It fails only if the result would pass one of a map's limits.
Result<MergedMap> mergeMaps(const Map& base, const Map& ours, const Map& theirs);

} // namespace carom
