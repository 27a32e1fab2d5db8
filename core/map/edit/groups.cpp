#include "core/map/edit/groups.h"

#include <algorithm>
#include <set>

namespace carom {
namespace {

std::vector<ObjectKey> membersOf(const Map& map, std::string_view group) {
    std::vector<ObjectKey> keys;
    for (const ObjectPtr& object : map.objects) {
        if (object->group == group) {
            keys.push_back(object->key);
        }
    }
    return keys;
}

/// Only what differs from the default is kept, so that showing a group again restores the file.
void storeState(MapSettings& settings, const std::string& group, GroupState state) {
    if (state == GroupState{} || group.empty()) {
        settings.groups.erase(group);
    } else {
        settings.groups[group] = state;
    }
}

/// `fresh` is the state of the group if it has no members yet.
Result<Patch> regroup(const Map& map, std::span<const ObjectKey> keys, const std::string& group,
                      GroupState fresh, MapSettings settings) {
    if (membersOf(map, group).empty()) {
        storeState(settings, group, fresh);
    }
    return changeObjects(map, keys, [&](MapObject& object) { object.group = group; }).map([&](Patch patch) {
        if (settings != map.settings) {
            patch.settings = {map.settings, std::move(settings)};
        }
        return patch;
    });
}

/// "House" for "House 12".
std::string withoutGroupNumber(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string::npos && last + 1 < name.size() && name[last] == ' ' ? name.substr(0, last)
                                                                                    : name;
}

} // namespace

GroupSizes groupSizes(std::span<const ObjectPtr> objects) {
    GroupSizes sizes;
    for (const ObjectPtr& object : objects) {
        if (!object->group.empty()) {
            ++sizes[object->group];
        }
    }
    return sizes;
}

std::vector<std::string> groupNames(const Map& map) {
    std::set<std::string_view> names;
    for (const ObjectPtr& object : map.objects) {
        names.insert(object->group);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

Result<Patch> groupObjects(const Map& map, std::span<const ObjectKey> keys, const std::string& group) {
    return regroup(map, keys, group, {.asOne = true}, map.settings);
}

Result<Patch> renameGroup(const Map& map, const std::string& group, const std::string& name) {
    if (name == group) {
        return Patch();
    }
    MapSettings settings = map.settings;
    settings.groups.erase(group);
    return regroup(map, membersOf(map, group), name, map.settings.stateOfGroup(group), std::move(settings));
}

Result<Patch> setGroupState(const Map& map, const std::string& group, GroupState state) {
    MapSettings settings = map.settings;
    storeState(settings, group, state);
    return changeSettings(map, std::move(settings));
}

Result<Patch> setGroupsAsOne(const Map& map, std::span<const ObjectKey> keys, bool asOne) {
    MapSettings settings = map.settings;
    for (const auto& member : groupSizes(objectsWith(map, keys))) {
        const std::string group(member.first);
        GroupState state = settings.stateOfGroup(group);
        state.asOne = asOne;
        storeState(settings, group, state);
    }
    return changeSettings(map, std::move(settings));
}

std::vector<Whole> wholesAmong(const Map& map, std::span<const ObjectKey> keys, std::string_view entered) {
    const std::vector<ObjectPtr> objects = objectsWith(map, keys);
    GroupSizes complete = groupSizes(objects);
    std::erase_if(complete, [&](const auto& group) {
        return group.first == entered || !map.settings.stateOfGroup(std::string(group.first)).asOne;
    });
    const GroupSizes sizes = complete.empty() ? GroupSizes() : groupSizes(map.objects);
    std::erase_if(complete, [&](const auto& group) { return group.second != sizes.at(group.first); });

    std::vector<Whole> wholes;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const ObjectPtr& object : objects) {
        const std::size_t place = complete.contains(object->group)
                                      ? places.try_emplace(object->group, wholes.size()).first->second
                                      : wholes.size();
        Whole& whole = place == wholes.size() ? wholes.emplace_back() : wholes[place];
        whole.keys.push_back(object->key);
        whole.extent = whole.extent.merged(object->extent());
    }
    return wholes;
}

std::string NewGroups::add(const std::string& like) {
    const std::string stem = withoutGroupNumber(like);
    std::size_t& number = lastNumbers_.try_emplace(stem, 1).first->second;
    std::string name = like;
    while (name.empty() || sizes_.contains(name) || added_.contains(name) || avoided_.contains(name)) {
        name = (stem.empty() ? "" : stem + " ") + std::to_string(++number);
    }
    added_.insert(name);
    return name;
}

std::size_t NewGroups::membersInMap(std::string_view group) const {
    const auto found = sizes_.find(group);
    return found == sizes_.end() ? 0 : found->second;
}

void NewGroups::recordIn(Patch& patch) const {
    if (!added_.empty() && !patch.settings) {
        patch.settings = {map_.settings, map_.settings};
    }
    for (const std::string& name : added_) {
        patch.settings->after.groups[name] = {.asOne = true};
    }
}

} // namespace carom
