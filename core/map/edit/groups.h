#pragma once

#include "core/map/edit/edits.h"

#include <set>
#include <unordered_map>

/// A group is a name that objects share. It exists for as long as one of them has it.
namespace carom {

/// Sorted.
std::vector<std::string> groupNames(const Map& map);

/// The number of members of each group. The names point into the objects.
using GroupSizes = std::unordered_map<std::string_view, std::size_t>;
GroupSizes groupSizes(std::span<const ObjectPtr> objects);

/// A new group is selected as one. An empty name takes the objects out of their groups.
Result<Patch> groupObjects(const Map& map, std::span<const ObjectKey> keys, const std::string& group);

/// An empty name dissolves the group, and another group's name joins the two.
Result<Patch> renameGroup(const Map& map, const std::string& group, const std::string& name);

Result<Patch> setGroupState(const Map& map, const std::string& group, GroupState state);

/// Sets the switch of each group that one of the objects is in.
Result<Patch> setGroupsAsOne(const Map& map, std::span<const ObjectKey> keys, bool asOne);

/// What is arranged as one thing: a group, or an object on its own.
struct Whole {
    /// Sorted.
    std::vector<ObjectKey> keys;
    Aabb extent = Aabb::none();
};

/// A group that is selected as one is a whole if all its members are among the keys, unless it is `entered`.
/// Any other object is a whole by itself. They come in order of their first keys.
std::vector<Whole> wholesAmong(const Map& map, std::span<const ObjectKey> keys,
                               std::string_view entered = {});

/// Names the groups that one edit adds. It scans the map once, and the map must outlive it.
class NewGroups {
public:
    explicit NewGroups(const Map& map) : map_(map), sizes_(groupSizes(map.objects)) {}

    /// `like` if no group has that name, or else `like` with a free number: "House 2".
    std::string add(const std::string& like);
    /// Keeps `add` from giving this name.
    void avoid(const std::string& name) { avoided_.insert(name); }
    std::size_t membersInMap(std::string_view group) const;
    /// Makes the patch switch the added groups to be selected as one.
    void recordIn(Patch& patch) const;

private:
    const Map& map_;
    GroupSizes sizes_;
    std::set<std::string> added_;
    std::set<std::string> avoided_;
    /// By name without its number.
    std::unordered_map<std::string, std::size_t> lastNumbers_;
};

} // namespace carom
