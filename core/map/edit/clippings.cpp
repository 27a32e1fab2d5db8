#include "core/map/edit/clippings.h"

#include "core/map/edit/groups.h"
#include "core/map/prefabs/prefab_exchange.h"

namespace carom {
namespace {

Result<Patch> addPasted(const Map& map, const Map& clipping, Vec2 offset, std::string_view entered) {
    NewGroups added(map);
    std::map<std::string, std::string> names;
    for (const std::string& group : groupNames(clipping)) {
        // A new group must not take the name of an ordinary one that is pasted with it.
        if (!clipping.settings.stateOfGroup(group).asOne) {
            const GroupState here = map.settings.stateOfGroup(group);
            names[group] = here.hidden || here.locked || (here.asOne && group != entered) ? "" : group;
            added.avoid(group);
        }
    }
    std::vector<MapObject> objects;
    objects.reserve(clipping.objects.size());
    for (const ObjectPtr& original : clipping.objects) {
        MapObject& object = objects.emplace_back(*original);
        translate(object, offset);
        if (!object.group.empty()) {
            const auto [name, isNew] = names.try_emplace(object.group);
            if (isNew) {
                name->second = added.add(object.group);
            }
            object.group = name->second;
        }
    }
    return addObjects(map, std::move(objects)).map([&](Patch patch) {
        added.recordIn(patch);
        return patch;
    });
}

} // namespace

Map clippingOf(const Map& map, std::span<const ObjectKey> keys) {
    Map clipping{.objects = objectsWith(map, keys)};
    clipping.settings.prefabs = prefabsUsedBy(map, clipping.objects);
    const GroupSizes sizes = groupSizes(map.objects);
    for (const auto& [name, copied] : groupSizes(clipping.objects)) {
        if (const std::string group(name);
            map.settings.stateOfGroup(group).asOne && copied == sizes.at(name)) {
            clipping.settings.groups[group] = {.asOne = true};
        }
    }
    return clipping;
}

Result<Patch> pasteObjects(const Map& map, const Map& clipping, Vec2 offset, std::string_view entered) {
    return withPrefabs(map, prefabsUsedBy(clipping, clipping.objects),
                       [&](const Map& target) { return addPasted(target, clipping, offset, entered); });
}

} // namespace carom
