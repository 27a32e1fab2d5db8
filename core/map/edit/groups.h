#pragma once

#include "core/map/edit/edits.h"

/// A group is a name that objects share. It exists for as long as one of them has it.
namespace carom {

/// Sorted.
std::vector<std::string> groupNames(const Map& map);

/// An empty name takes the objects out of their groups.
Result<Patch> groupObjects(const Map& map, std::span<const ObjectKey> keys, const std::string& group);

/// An empty name dissolves the group, and another group's name joins the two.
Result<Patch> renameGroup(const Map& map, const std::string& group, const std::string& name);

Result<Patch> setGroupState(const Map& map, const std::string& group, GroupState state);

} // namespace carom
