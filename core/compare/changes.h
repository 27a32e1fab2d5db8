#pragma once

#include "core/base/message.h"
#include "core/map/conflict.h"
#include "core/map/patch.h"

#include <functional>

namespace carom {

enum class ChangeKind { Added, Removed, Changed };

/// A cell that a terrain lacks counts as 0.
struct CellChange {
    Cell cell;
    std::int64_t before = 0;
    std::int64_t after = 0;
};

struct MapChange {
    ChangeKind kind = ChangeKind::Changed;
    Subject subject = Subject::Object;
    /// A sentence, such as "wall 12 moved 0.5 m east."
    Message message;
    /// The file's keys that differ, such as "bounds" or "world.gravity". Empty unless the kind is Changed.
    std::vector<std::string> keys = {};
    /// For an object: as the old map and the new map hold it. One of them is null unless the kind is Changed.
    ObjectPtr before = {};
    ObjectPtr after = {};
    /// Row by row. The new terrain gives their bounds.
    std::vector<CellChange> cells = {};
    /// Encloses what changed, before and after. Empty for what has no place on the map.
    std::optional<Aabb> place = {};
    /// The edit that makes this part as the old map has it. It takes the new map, or that map after other
    /// changes were taken back.
    std::function<Result<Patch>(const Map&)> takeBack = {};

    std::optional<ObjectId> id() const {
        return before || after ? std::optional((after ? after : before)->id) : std::nullopt;
    }
};

/// Objects are matched by id. The order of lists and keys, the spelling of values and `nextId` do not count.
/// Both maps must name their files from the same folder: see rebaseFiles. Time is linear in the maps' size.
std::vector<MapChange> changesBetween(const Map& before, const Map& after);

} // namespace carom
