#include "core/map/prefabs/prefab_draft.h"

#include "core/map/edit/groups.h"

#include <algorithm>

namespace carom {
namespace {

MapObject partInPlaceOf(MapObject part, Vec2 origin, const MapObject& object) {
    translate(part, origin);
    part.key = object.key;
    part.id = object.id;
    part.group = object.group;
    part.link.instance = object.link.instance;
    return part;
}

/// The object once its part has changed from `was` to `now`.
MapObject objectFollowing(const MapObject& original, const MapObject& was, MapObject now) {
    if (original == was) {
        return now;
    }
    const std::vector<Aspect> overrides = differences(original, was);
    std::vector<Aspect> changes = differences(now, was);
    std::erase_if(changes, [&](const Aspect& aspect) {
        return std::ranges::find(overrides, aspect) != overrides.end();
    });
    MapObject object = original;
    takeAspects(object, now, was, changes);
    object.link = now.link;
    if (object.dismissed == was.dismissed) {
        object.dismissed = now.dismissed;
    }
    if (object.unknownKeys == was.unknownKeys && object.role == now.role) {
        object.unknownKeys = now.unknownKeys;
    }
    return object;
}

} // namespace

/// The old and the new version of a prefab, in one pose.
struct PrefabDraft::Versions {
    PrefabPtr prefab;
    std::optional<Pose> pose = {};
    std::vector<MapObject> was = {};
    std::vector<MapObject> now = {};
};

void PrefabDraft::require(const Result<void>& step) {
    if (outcome_) {
        outcome_ = step;
    }
}

void PrefabDraft::apply(const Result<Patch>& patch) {
    require(patch.map([this](const Patch& made) { applyPatch(made, map_); }));
}

void PrefabDraft::change(MapObject object) {
    const ObjectKey key = object.key;
    changed_.insert_or_assign(key, std::move(object));
}

void PrefabDraft::add(MapObject object) {
    added_.push_back(std::move(object));
}

std::string PrefabDraft::newGroup(const Prefab& prefab) {
    if (!groups_) {
        groups_.emplace(start_);
    }
    std::string group = groups_->add(prefab.name + " 1");
    map_.settings.groups[group] = {.asOne = true};
    return group;
}

void PrefabDraft::replacePrefab(Prefab prefab, std::optional<ObjectKey> leader) {
    const PrefabPtr old = findPrefab(map_.settings, prefab.id);
    Versions versions{std::make_shared<const Prefab>(std::move(prefab))};
    require(storePrefab(map_.settings, versions.prefab));
    if (!old || old->hasSamePartsAs(*versions.prefab)) {
        return;
    }
    flush();
    for (const Instance& instance : instancesOf(map_, old)) {
        if (leader && std::ranges::binary_search(instance.objects, *leader, {}, &MapObject::key)) {
            continue;
        }
        if (const Pose pose = poseOf(instance); versions.pose != pose) {
            versions.pose = pose;
            require(posedParts(*old, pose).map([&](std::vector<MapObject> parts) {
                versions.was = std::move(parts);
            }));
            require(posedParts(*versions.prefab, pose).map([&](std::vector<MapObject> parts) {
                versions.now = std::move(parts);
            }));
        }
        if (!outcome_) {
            return;
        }
        follow(instance, versions);
    }
    flush();
}

void PrefabDraft::follow(const Instance& instance, const Versions& versions) {
    const Prefab& old = *instance.prefab;
    const Prefab& prefab = *versions.prefab;
    const Vec2 origin = originOf(instance, versions.was);
    const auto isNew = [&](const MapObject& part) { return !old.placeOf(part.id); };
    // The new parts take their instance and their group from it.
    MapObject first = *instance.objects.front();
    const bool grows = std::ranges::any_of(versions.now, isNew);
    const bool regroups = grows && prefab.parts.size() > 1 && (old.parts.size() == 1 || first.group.empty());
    first.group = regroups ? newGroup(prefab) : first.group;
    first.link.instance = first.link.instance == ObjectId{} ? newInstance() : first.link.instance;

    for (const ObjectPtr& object : instance.objects) {
        const std::size_t was = instance.partOf(*object);
        const std::optional<std::size_t> now = prefab.placeOf(object->link.part);
        if (!now) {
            removed_.push_back(object->key);
        } else if (grows || old.parts[was] != prefab.parts[*now]) {
            MapObject next = objectFollowing(*object, partInPlaceOf(versions.was[was], origin, *object),
                                             partInPlaceOf(versions.now[*now], origin, *object));
            next.link.instance = first.link.instance;
            next.group = regroups ? first.group : next.group;
            change(std::move(next));
        }
    }
    for (const MapObject& part : versions.now) {
        if (grows && isNew(part)) {
            add(partInPlaceOf(part, origin, first));
        }
    }
}

void PrefabDraft::flush() {
    apply(removeObjects(map_, std::exchange(removed_, {})));
    if (!added_.empty() && outcome_) {
        std::vector<PrefabLink> links;
        links.reserve(added_.size());
        for (MapObject& object : added_) {
            links.push_back(std::exchange(object.link, {}));
        }
        apply(addObjects(map_, std::exchange(added_, {})).map([&](Patch patch) {
            for (std::size_t i = 0; i < links.size(); ++i) {
                auto linked = std::make_shared<MapObject>(*patch.objects[i].after);
                linked->link = std::move(links[i]);
                patch.objects[i].after = std::move(linked);
            }
            return patch;
        }));
    }
    std::vector<ObjectKey> keys;
    keys.reserve(changed_.size());
    for (const auto& [key, object] : changed_) {
        keys.push_back(key);
    }
    apply(changeObjects(map_, keys,
                        [this](MapObject& object) { object = std::move(changed_.at(object.key)); }));
    changed_.clear();
}

Result<Patch> PrefabDraft::finish() {
    flush();
    return outcome_.map([this] { return patchBetween(start_, map_); });
}

} // namespace carom
