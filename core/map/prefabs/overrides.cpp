#include "core/map/prefabs/overrides.h"

#include "core/map/prefabs/prefab_draft.h"

#include <algorithm>

namespace carom {
namespace {

/// An instance beside what its prefab would make of it.
struct InstanceComparison {
    Placement placement;
    /// In the order of the prefab's parts.
    std::vector<MapObject> placed = {};
    /// The objects that were asked about and have overrides.
    std::vector<std::pair<ObjectPtr, std::vector<Aspect>>> overridden = {};
    /// Places among the prefab's parts.
    std::vector<std::size_t> removed = {};
};

Result<InstanceComparison> compareInstance(const Instance& instance, std::span<const ObjectKey> keys,
                                           const std::optional<Aspect>& only) {
    const Pose pose = poseOf(instance, keys);
    return posedParts(*instance.prefab, pose).map([&](std::vector<MapObject> parts) {
        const Vec2 origin = originOf(instance, parts, keys);
        InstanceComparison comparison{{origin, pose}, std::move(parts)};
        for (MapObject& part : comparison.placed) {
            translate(part, origin);
        }
        std::vector<bool> isPresent(comparison.placed.size());
        for (const ObjectPtr& object : instance.objects) {
            isPresent[instance.partOf(*object)] = true;
            if (std::ranges::binary_search(keys, object->key)) {
                std::vector<Aspect> aspects =
                    differences(*object, comparison.placed[instance.partOf(*object)]);
                std::erase_if(aspects, [&](const Aspect& aspect) { return only && aspect != *only; });
                if (!aspects.empty()) {
                    comparison.overridden.emplace_back(object, std::move(aspects));
                }
            }
        }
        for (std::size_t part = 0; part < isPresent.size(); ++part) {
            if (!isPresent[part] && (!only || only->kind == Aspect::Kind::RemovedParts)) {
                comparison.removed.push_back(part);
            }
        }
        return comparison;
    });
}

/// Makes a new version of a prefab from one of its instances, which leads while the others follow.
class PrefabRevision {
public:
    PrefabRevision(const Instance& instance, const Placement& placement)
        : old_(instance.prefab), prefab_(*old_), placement_(placement) {}

    bool hasChanged() const { return !outcome_ || prefab_.parts != old_->parts; }

    void take(const MapObject& object, std::vector<Aspect> aspects) {
        const std::optional<std::size_t> place = prefab_.placeOf(object.link.part);
        if (const std::optional<MapObject> local = place ? inPrefab(object) : std::nullopt) {
            ObjectPtr& part = prefab_.parts[*place];
            const std::vector<Aspect> real = differences(*local, *part);
            std::erase_if(
                aspects, [&](const Aspect& aspect) { return std::ranges::find(real, aspect) == real.end(); });
            if (!aspects.empty()) {
                MapObject changed = *part;
                takeAspects(changed, *local, *part, aspects);
                part = asPart(std::move(changed), part->id);
            }
        }
    }

    void remove(ObjectId part) {
        std::erase_if(prefab_.parts, [&](const ObjectPtr& one) { return one->id == part; });
    }

    /// `members` are the instance's objects as the draft has them, and `joining` are to become new parts.
    void commit(PrefabDraft& draft, std::span<const ObjectPtr> members,
                std::span<const ObjectPtr> joining = {}) {
        const MapObject& first = *members.front();
        const bool regroups = !joining.empty() && (old_->parts.size() == 1 || first.group.empty());
        const std::string group = regroups ? draft.newGroup(prefab_) : first.group;
        const ObjectId instance =
            first.link.instance == ObjectId{} ? draft.newInstance() : first.link.instance;
        for (const ObjectPtr& member : members) {
            MapObject object = *member;
            object.link = {prefab_.id, object.link.part, instance, placement_.pose};
            object.group = regroups ? group : object.group;
            draft.change(std::move(object));
        }
        Counters partIds;
        partIds.pass(old_->parts.back()->id);
        for (const ObjectPtr& newcomer : joining) {
            MapObject object = *newcomer;
            object.link = {prefab_.id, partIds.takeId(), instance, placement_.pose};
            object.group = group;
            if (std::optional<MapObject> local = inPrefab(object)) {
                prefab_.parts.push_back(asPart(std::move(*local), object.link.part));
            }
            draft.change(std::move(object));
        }
        draft.require(outcome_);
        draft.replacePrefab(prefab_, first.key);
    }

private:
    std::optional<MapObject> inPrefab(const MapObject& object) {
        Result<MapObject> local = inPrefabCoordinates(object, placement_);
        if (!local) {
            outcome_ = tl::unexpected(local.error());
            return std::nullopt;
        }
        return std::move(*local);
    }

    PrefabPtr old_;
    Prefab prefab_;
    Placement placement_;
    Result<void> outcome_;
};

/// What an edit has done to an instance.
struct InstanceEdit {
    /// Its objects that are still there, as they are now.
    std::vector<ObjectPtr> members = {};
    /// How far the whole has moved.
    Vec2 shift = {};
    /// Apart from that move.
    std::vector<std::pair<ObjectPtr, std::vector<Aspect>>> changed = {};
    std::vector<ObjectId> removedParts = {};
};

InstanceEdit editOfInstance(const Instance& instance, const Map& edited) {
    InstanceEdit edit;
    std::vector<ObjectPtr> before;
    for (const ObjectPtr& object : instance.objects) {
        if (ObjectPtr now = edited.find(object->key); !now) {
            edit.removedParts.push_back(object->link.part);
        } else if (now->link.prefab == object->link.prefab) {
            before.push_back(object);
            edit.members.push_back(std::move(now));
        }
    }
    const auto shiftOf = [&](std::size_t i) { return edit.members[i]->origin() - before[i]->origin(); };
    bool movesAsOne = !before.empty();
    for (std::size_t i = 1; i < before.size(); ++i) {
        movesAsOne = movesAsOne && differsOnlyByRounding(shiftOf(i), shiftOf(0));
    }
    edit.shift = movesAsOne ? shiftOf(0) : Vec2{};
    for (std::size_t i = 0; i < before.size(); ++i) {
        MapObject was = *before[i];
        translate(was, edit.shift);
        if (std::vector<Aspect> aspects =
                was == *edit.members[i] ? std::vector<Aspect>() : differences(*edit.members[i], was);
            !aspects.empty()) {
            edit.changed.emplace_back(edit.members[i], std::move(aspects));
        }
    }
    return edit;
}

} // namespace

std::vector<Aspect> overridesOf(const Map& map, std::span<const ObjectKey> keys) {
    std::vector<Aspect> all;
    const auto note = [&](const Aspect& aspect) {
        if (std::ranges::find(all, aspect) == all.end()) {
            all.push_back(aspect);
        }
    };
    for (const Instance& instance : instancesWith(map, keys)) {
        if (const Result<InstanceComparison> comparison = compareInstance(instance, keys, std::nullopt)) {
            for (const auto& [object, aspects] : comparison->overridden) {
                std::ranges::for_each(aspects, note);
            }
            if (!comparison->removed.empty()) {
                note({Aspect::Kind::RemovedParts});
            }
        }
    }
    return all;
}

Result<Patch> revertOverrides(const Map& map, std::span<const ObjectKey> keys,
                              const std::optional<Aspect>& only) {
    PrefabDraft draft(map);
    for (const Instance& instance : instancesWith(map, keys)) {
        draft.require(compareInstance(instance, keys, only).map([&](const InstanceComparison& comparison) {
            for (const auto& [object, aspects] : comparison.overridden) {
                const MapObject& part = comparison.placed[instance.partOf(*object)];
                MapObject reverted = *object;
                takeAspects(reverted, part, part, aspects);
                reverted.link.pose = comparison.placement.pose;
                draft.change(std::move(reverted));
            }
            for (const std::size_t place : comparison.removed) {
                MapObject restored = comparison.placed[place];
                restored.link.instance = instance.objects.front()->link.instance;
                restored.group = instance.objects.front()->group;
                draft.add(std::move(restored));
            }
        }));
    }
    return draft.finish();
}

Result<Patch> applyOverrides(const Map& map, std::span<const ObjectKey> keys,
                             const std::optional<Aspect>& only) {
    PrefabDraft draft(map);
    std::set<const Prefab*> revised;
    for (const Instance& instance : instancesWith(map, keys)) {
        if (revised.contains(instance.prefab.get())) {
            continue;
        }
        draft.require(compareInstance(instance, keys, only).map([&](const InstanceComparison& comparison) {
            PrefabRevision revision(instance, comparison.placement);
            for (const auto& [object, aspects] : comparison.overridden) {
                revision.take(*object, aspects);
            }
            for (const std::size_t place : comparison.removed) {
                revision.remove(instance.prefab->parts[place]->id);
            }
            if (revision.hasChanged()) {
                revision.commit(draft, instance.objects);
                revised.insert(instance.prefab.get());
            }
        }));
    }
    return draft.finish();
}

Result<Patch> addToPrefab(const Map& map, std::span<const ObjectKey> keys) {
    const std::vector<Instance> instances = instancesWith(map, keys);
    std::vector<ObjectPtr> joining = objectsWith(map, keys);
    std::erase_if(joining, [](const ObjectPtr& object) { return static_cast<bool>(object->link); });
    if (instances.empty() || joining.empty()) {
        return Patch();
    }
    const Instance& instance = instances.front();
    return placementOf(instance).and_then([&](const Placement& placement) {
        PrefabDraft draft(map);
        PrefabRevision(instance, placement).commit(draft, instance.objects, joining);
        return draft.finish();
    });
}

Result<Patch> carryIntoPrefab(const Map& map, Patch patch, const std::string& id) {
    std::vector<ObjectKey> touched;
    std::vector<ObjectPtr> added;
    for (const auto& [before, after] : patch.objects) {
        if (!before) {
            added.push_back(after);
        } else if (before->link.prefab == id) {
            touched.push_back(before->key);
        }
    }
    const std::vector<Instance> instances = instancesWith(map, touched);
    const bool editsPrefabs = patch.settings && patch.settings->after.prefabs != map.settings.prefabs;
    // New objects are pieces that the edit has split off, and it must be plain which instance they are of.
    if (instances.empty() || editsPrefabs || (!added.empty() && instances.size() > 1)) {
        return patch;
    }
    Map edited = map;
    applyPatch(patch, edited);
    for (const Instance& instance : instances) {
        const InstanceEdit edit = editOfInstance(instance, edited);
        if (edit.members.empty() || (edit.changed.empty() && edit.removedParts.empty())) {
            continue;
        }
        const Result<Placement> placement = placementOf(instance, touched);
        if (!placement) {
            return tl::unexpected(placement.error());
        }
        PrefabRevision revision(instance, {placement->origin + edit.shift, placement->pose});
        for (const auto& [object, aspects] : edit.changed) {
            revision.take(*object, aspects);
        }
        for (const ObjectId part : edit.removedParts) {
            revision.remove(part);
        }
        if (revision.hasChanged()) {
            // The other instances get the edit from the prefab, each in its own pose.
            std::erase_if(patch.objects, [&](const ObjectChange& change) {
                return change.after && std::ranges::binary_search(touched, change.key()) &&
                       !std::ranges::binary_search(instance.objects, change.key(), {}, &MapObject::key);
            });
            PrefabDraft draft(map);
            draft.apply(patch);
            revision.commit(draft, edit.members, added);
            return draft.finish();
        }
    }
    return patch;
}

} // namespace carom
