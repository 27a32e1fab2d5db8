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

} // namespace

std::vector<std::string> groupNames(const Map& map) {
    std::set<std::string_view> names;
    for (const ObjectPtr& object : map.objects) {
        names.insert(object->group);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

Result<Patch> groupObjects(const Map& map, std::span<const ObjectKey> keys, const std::string& group) {
    return regroup(map, keys, group, {}, map.settings);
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

} // namespace carom
