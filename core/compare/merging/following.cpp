#include "core/base/name_list.h"
#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/three_way.h"
#include "core/map/prefabs/prefab_draft.h"
#include "core/map/prefabs/starters.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase instancesUnlinked{"unlinked", CAROM_TEXT("core", "One side deleted prefabs that the other placed, so the new instances are plain objects: %1.")};
// clang-format on
} // namespace phrases

namespace {

/// Following a prefab and editing it by hand round in different ways.
bool differsOnlyAsFollowed(const MapObject& a, const MapObject& b) {
    return a.group == b.group && a.link == b.link && a.dismissed == b.dismissed &&
           a.unknownKeys == b.unknownKeys && differences(a, b).empty();
}

/// Where both sides added the same part, each has made an object for it in an instance that they share.
void joinAdded(Lineage& kept, Lineage& other) {
    if (kept.base || other.base || (kept.ours && other.ours) || (kept.theirs && other.theirs)) {
        return;
    }
    std::swap(kept.ours ? kept.theirs : kept.ours, kept.ours ? other.theirs : other.ours);
    alterObject(kept.theirs, [&](MapObject& copy) { copy.id = kept.ours->id; });
}

/// Brings the instances of one prefab, in all three maps, to its merged version.
class InstanceFollower {
public:
    InstanceFollower(MergeState& state, NewGroups& newGroups, PrefabPtr merged,
                     std::vector<std::size_t> members)
        : state_(state), newGroups_(newGroups), merged_(std::move(merged)), members_(std::move(members)) {}

    Result<void> run() {
        std::vector<LineageSlot> leading;
        std::vector<std::pair<PrefabPtr, LineageSlot>> lagging;
        for (const auto& [settings, slot] : mergedMaps) {
            const PrefabPtr version = findPrefab(state_.*settings, merged_->id);
            if (version && !haveSameParts(*version, *merged_)) {
                lagging.emplace_back(version, slot);
            } else if (version && slot != &Lineage::base) {
                leading.push_back(slot);
            }
        }
        if (lagging.empty()) {
            return {};
        }
        for (const auto& [version, slot] : lagging) {
            if (slot != &Lineage::base) {
                keepOverriddenParts(version, slot);
            }
        }
        indexParts();
        for (const auto& [version, slot] : lagging) {
            if (Result<void> followed = follow(version, slot); !followed) {
                return followed;
            }
        }
        for (const LineageSlot slot : leading) {
            std::ranges::for_each(members_,
                                  [&](std::size_t member) { snapTo(state_.objects[member], slot); });
        }
        return {};
    }

private:
    bool isMember(const ObjectPtr& object) const { return object && object->link.prefab == merged_->id; }

    void indexParts() {
        const PrefabPtr base = commonPrefab(state_, merged_->id);
        for (const std::size_t member : members_) {
            for (const auto& entry : mergedMaps) {
                const ObjectPtr& object = state_.objects[member].*entry.second;
                if (!isMember(object)) {
                    continue;
                }
                const std::size_t first =
                    byPart_.emplace(std::pair(object->link.instance, object->link.part), member)
                        .first->second;
                if (base && !base->placeOf(object->link.part) && !object->group.empty()) {
                    groups_.emplace(object->link.instance, object->group);
                }
                if (first != member && object->link.instance != ObjectId{}) {
                    joinAdded(state_.objects[first], state_.objects[member]);
                }
            }
        }
    }

    /// An object's key is the place of its lineage, counted from 1.
    Map instancesIn(const PrefabPtr& version, LineageSlot slot) const {
        Map map;
        map.settings.prefabs = {version};
        map.counters = {state_.counters.nextId,
                        ObjectKey{static_cast<std::uint32_t>(state_.objects.size() + 1)}};
        for (const std::size_t member : members_) {
            if (ObjectPtr object = state_.objects[member].*slot; isMember(object)) {
                alterObject(object, [&](MapObject& copy) {
                    copy.key = ObjectKey{static_cast<std::uint32_t>(member + 1)};
                    // Or it would be given a different number in each map.
                    copy.link.instance = copy.link.instance == ObjectId{} ? copy.id : copy.link.instance;
                });
                map.objects.push_back(std::move(object));
            }
        }
        return map;
    }

    /// An object whose part was removed would go without a trace. If this side overrode something in it, it
    /// is unlinked instead, so that the merge finds an edit against a deletion.
    void keepOverriddenParts(const PrefabPtr& version, LineageSlot slot) {
        const auto isRemoved = [this](ObjectId part) { return !merged_->placeOf(part); };
        if (std::ranges::none_of(version->parts, isRemoved, &MapObject::id)) {
            return;
        }
        for (const Instance& instance : instancesOf(instancesIn(version, slot), version)) {
            const Result<std::vector<MapObject>> parts = placementOf(instance).and_then(
                [&](const Placement& placement) { return placedParts(*version, placement); });
            for (const ObjectPtr& object : instance.objects) {
                if (parts && isRemoved(object->link.part)) {
                    unlinkIfOverridden(state_.objects[static_cast<std::size_t>(object->key) - 1], slot,
                                       (*parts)[instance.partOf(*object)]);
                }
            }
        }
    }

    static void unlinkIfOverridden(Lineage& lineage, LineageSlot slot, const MapObject& part) {
        ObjectPtr& object = lineage.*slot;
        const ObjectPtr base = lineage.base ? lineage.base : std::make_shared<const MapObject>(part);
        const std::vector<Aspect> overrides = differences(*object, part);
        if (std::ranges::find_first_of(overrides, differences(*object, *base)) != overrides.end()) {
            lineage.base = base;
            alterObject(lineage.base, dropLink);
            alterObject(object, dropLink);
        }
    }

    Result<void> follow(const PrefabPtr& version, LineageSlot slot) {
        const Map map = instancesIn(version, slot);
        PrefabDraft draft(map);
        draft.replacePrefab(*merged_);
        return draft.finish().map([&](const Patch& patch) {
            for (const auto& [before, after] : patch.objects) {
                // The draft's settings hold only the groups that it made for instances that grew.
                ObjectPtr object = after;
                if (after && draft.map().settings.groups.contains(after->group)) {
                    alterObject(object,
                                [this](MapObject& copy) { copy.group = groupOf(copy.link.instance); });
                }
                if (before) {
                    state_.objects[static_cast<std::size_t>(before->key) - 1].*slot = object;
                } else {
                    addPart(std::move(object), slot);
                }
            }
        });
    }

    /// The same in all three maps.
    const std::string& groupOf(ObjectId instance) {
        const auto [entry, isNew] = groups_.try_emplace(instance);
        if (isNew) {
            entry->second = newGroups_.add(merged_->name + " 1");
            state_.ours.groups[entry->second] = state_.theirs.groups[entry->second] = {.asOne = true};
        }
        return entry->second;
    }

    /// It joins the object that the side which added the part has for it.
    void addPart(ObjectPtr object, LineageSlot slot) {
        const auto [entry, isNew] =
            byPart_.try_emplace({object->link.instance, object->link.part}, state_.objects.size());
        if (isNew) {
            state_.objects.push_back({nullptr, nullptr, nullptr, true});
            members_.push_back(entry->second);
        }
        Lineage& lineage = state_.objects[entry->second];
        if (lineage.*slot) {
            return;
        }
        for (const ObjectPtr& known : {lineage.base, lineage.theirs, lineage.ours}) {
            if (known) {
                alterObject(object, [&](MapObject& copy) { copy.id = known->id; });
            }
        }
        lineage.*slot = std::move(object);
    }

    /// An object that only followed the prefab on the side that edited it must count as unchanged.
    static void snapTo(Lineage& lineage, LineageSlot leading) {
        const ObjectPtr exact = lineage.*leading;
        const ObjectPtr followed = lineage.base;
        if (!exact || !followed || isSameObject(*exact, *followed) ||
            !differsOnlyAsFollowed(*exact, *followed)) {
            return;
        }
        for (const auto& entry : mergedMaps) {
            if (ObjectPtr& object = lineage.*entry.second; object && isSameObject(*object, *followed)) {
                const ObjectId id = object->id;
                object = exact;
                alterObject(object, [id](MapObject& copy) { copy.id = id; });
            }
        }
    }

    MergeState& state_;
    NewGroups& newGroups_;
    PrefabPtr merged_;
    /// The places of the lineages that are linked to the prefab in any map, in order.
    std::vector<std::size_t> members_;
    /// By instance and part.
    std::map<std::pair<ObjectId, ObjectId>, std::size_t> byPart_;
    /// By instance.
    std::map<ObjectId, std::string> groups_;
};

/// While a conflict keeps a prefab that one side deleted, its instances stay linked.
void undoDeletion(MergeState& state, const std::string& id, bool wasOurs,
                  std::span<const std::size_t> members) {
    (wasOurs ? state.ours : state.theirs).prefabs.push_back(findPrefab(state.base, id));
    for (const std::size_t member : members) {
        Lineage& lineage = state.objects[member];
        ObjectPtr& object = wasOurs ? lineage.ours : lineage.theirs;
        if (object && !object->link && lineage.base && lineage.base->link.prefab == id) {
            alterObject(object, [&](MapObject& copy) { copy.link = lineage.base->link; });
        }
    }
}

/// True if one of them was placed since the base.
bool unlinkAll(MergeState& state, const std::string& id, std::span<const std::size_t> members) {
    bool hadNew = false;
    for (const std::size_t member : members) {
        Lineage& lineage = state.objects[member];
        hadNew = hadNew || !lineage.base;
        for (const auto& entry : mergedMaps) {
            if (ObjectPtr& object = lineage.*entry.second; object && object->link.prefab == id) {
                alterObject(object, dropLink);
            }
        }
    }
    return hadNew;
}

/// The places of those that are linked to each prefab in any of the maps.
std::map<std::string, std::vector<std::size_t>> lineagesByPrefab(const MergeState& state) {
    std::map<std::string, std::vector<std::size_t>> places;
    for (std::size_t place = 0; place < state.objects.size(); ++place) {
        for (const auto& entry : mergedMaps) {
            const ObjectPtr& object = state.objects[place].*entry.second;
            if (!object || !object->link) {
                continue;
            }
            if (std::vector<std::size_t>& linked = places[object->link.prefab];
                linked.empty() || linked.back() != place) {
                linked.push_back(place);
            }
        }
    }
    return places;
}

std::vector<std::string> prefabIdsOfSides(const MergeState& state) {
    std::vector<std::string> ids;
    for (const MapSettings* side : {&state.ours, &state.theirs}) {
        for (const PrefabPtr& prefab : side->prefabs) {
            if (std::ranges::count(ids, prefab->id) == 0) {
                ids.push_back(prefab->id);
            }
        }
    }
    return ids;
}

} // namespace

PrefabPtr commonPrefab(const MergeState& state, const std::string& id) {
    if (PrefabPtr base = findPrefab(state.base, id)) {
        return base;
    }
    const std::span<const PrefabPtr> starters = starterPrefabs();
    const auto starter = std::ranges::find(starters, id, &Prefab::id);
    return starter == starters.end() ? nullptr : *starter;
}

Result<std::vector<Versions<Prefab>>> mergePrefabsAndFollow(MergeState& state) {
    const Map empty;
    NewGroups newGroups(empty);
    for (const Lineage& lineage : state.objects) {
        for (const auto& entry : mergedMaps) {
            if (const ObjectPtr& object = lineage.*entry.second; object && !object->group.empty()) {
                newGroups.avoid(object->group);
            }
        }
    }
    std::map<std::string, std::vector<std::size_t>> members = lineagesByPrefab(state);
    std::vector<Versions<Prefab>> merged;
    NameList unlinked;
    for (const std::string& id : prefabIdsOfSides(state)) {
        const Versions<Prefab> sides{findPrefab(state.ours, id), findPrefab(state.theirs, id)};
        const bool isOnBothSides = sides.ours && sides.theirs;
        const Versions<Prefab> prefab =
            mergePrefab(isOnBothSides ? commonPrefab(state, id) : findPrefab(state.base, id), sides);
        if (!prefab.standing()) {
            if (unlinkAll(state, id, members[id])) {
                unlinked.add(sides.standing()->name);
            }
            continue;
        }
        if (prefab.clash() && !isOnBothSides) {
            undoDeletion(state, id, !sides.ours, members[id]);
        }
        if (const Result<void> followed =
                InstanceFollower(state, newGroups, prefab.standing(), members[id]).run();
            !followed) {
            return tl::unexpected(followed.error());
        }
        merged.push_back(prefab);
    }
    unlinked.report(state.notes, phrases::instancesUnlinked);
    return merged;
}

} // namespace carom
