#include "core/map/prefabs/prefab_edits.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/map/edit/pixels.h"
#include "core/map/edit/transforms.h"
#include "core/map/prefabs/prefab_draft.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Empty unless the objects are all of one group, and the whole of it.
std::string groupMadeUpOf(const Map& map, std::span<const ObjectPtr> objects) {
    const std::string& group = objects.front()->group;
    const bool isWhole = std::ranges::count(objects, group, &MapObject::group) == std::ssize(objects) &&
                         std::ranges::count(map.objects, group, &MapObject::group) == std::ssize(objects);
    return isWhole ? group : std::string();
}

} // namespace

Result<Patch> makePrefab(const Map& map, std::span<const ObjectKey> keys, const std::string& name) {
    const std::vector<ObjectPtr> objects = objectsWith(map, keys);
    if (objects.empty()) {
        return Patch();
    }
    // For many objects, whole metres from the grid's origin, so that those on the grid are placed on it.
    const Vec2 zero = unitsOf(map.settings).origin;
    const Vec2 centre = extentOf(map, keys).centre() - zero;
    const Vec2 origin = objects.size() == 1
                            ? roundEdited(objects.front()->origin())
                            : roundEdited(zero + Vec2{std::round(centre.x), std::round(centre.z)});
    Prefab prefab{{}, freePrefabName(map.settings, name), {}, rulesFor(map.settings, objects)};
    for (Counters ids; const ObjectPtr& object : objects) {
        MapObject part = *object;
        translate(part, -origin);
        prefab.parts.push_back(asPart(std::move(part), ids.takeId()));
    }
    prefab.id = freePrefabId(map, prefab);

    PrefabDraft draft(map);
    std::string group = objects.size() == 1 ? objects.front()->group : groupMadeUpOf(map, objects);
    if (objects.size() > 1) {
        group = group.empty() ? draft.newGroup(prefab) : group;
        draft.settings().groups[group].asOne = true;
    }
    const ObjectId instance = draft.newInstance();
    for (std::size_t i = 0; i < objects.size(); ++i) {
        MapObject object = *objects[i];
        object.link = {prefab.id, prefab.parts[i]->id, instance, {}};
        object.group = group;
        draft.change(std::move(object));
    }
    draft.replacePrefab(std::move(prefab));
    return draft.finish();
}

Result<Patch> placePrefab(const Map& map, const PrefabPtr& prefab, std::span<const Placement> placements) {
    if (placements.empty()) {
        return Patch();
    }
    if (placements.size() * prefab->parts.size() > limits::objects) {
        return failure(phrases::tooManyObjects, limits::objects);
    }
    PrefabDraft draft(map);
    draft.require(admitPrefab(draft.settings(), prefab));
    std::vector<MapObject> objects;
    for (const Placement& placement : placements) {
        const std::string group = prefab->parts.size() > 1 ? draft.newGroup(*prefab) : std::string();
        draft.require(placedParts(*prefab, placement).map([&](std::vector<MapObject> parts) {
            for (MapObject& part : parts) {
                part.group = group;
                objects.push_back(std::move(part));
            }
        }));
    }
    draft.apply(addObjects(draft.map(), std::move(objects)));
    return draft.finish();
}

Result<Patch> renamePrefab(const Map& map, const Prefab& prefab, const std::string& name) {
    if (name == prefab.name || name.empty()) {
        return Patch();
    }
    auto renamed = std::make_shared<Prefab>(prefab);
    renamed->name = freePrefabName(map.settings, name);
    MapSettings settings = map.settings;
    return storePrefab(settings, std::move(renamed)).and_then([&] {
        return changeSettings(map, std::move(settings));
    });
}

Result<Patch> deletePrefab(const Map& map, const std::string& id) {
    PrefabDraft draft(map);
    draft.apply(changeObjects(map, objectsLinkedTo(map, {&id, 1}), dropLink));
    std::erase(draft.settings().prefabs, findPrefab(map.settings, id));
    return draft.finish();
}

Result<Patch> unlinkInstances(const Map& map, std::span<const ObjectKey> keys) {
    std::vector<ObjectKey> all(keys.begin(), keys.end());
    for (const Instance& instance : instancesWith(map, keys)) {
        std::ranges::transform(instance.objects, std::back_inserter(all), &MapObject::key);
    }
    return changeObjects(map, all, dropLink);
}

std::vector<ObjectKey> objectsLinkedTo(const Map& map, std::span<const std::string> ids) {
    const std::set<std::string_view> wanted(ids.begin(), ids.end());
    std::vector<ObjectKey> keys;
    for (const ObjectPtr& object : map.objects) {
        if (object->link && wanted.contains(object->link.prefab)) {
            keys.push_back(object->key);
        }
    }
    return keys;
}

} // namespace carom
