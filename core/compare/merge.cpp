#include "core/compare/merge.h"

#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/draft.h"
#include "core/compare/parts/grids.h"
#include "core/compare/parts/three_way.h"
#include "core/compare/parts/traits.h"
#include "core/map/conflict.h"

#include <algorithm>
#include <unordered_set>

namespace carom {
namespace {

/// `put` stores one version in the map that stands for it.
template <class T, class Put>
void noteConflict(Map& map, Subject subject, const Versions<T>& versions, const Put& put,
                  bool isDoubtful = false) {
    if (!versions.clash()) {
        return;
    }
    auto conflict = std::make_shared<Conflict>();
    conflict->subject = subject;
    conflict->isDoubtful = isDoubtful;
    if (versions.ours) {
        put(conflict->ours, versions.ours);
    }
    if (versions.theirs) {
        put(conflict->theirs, versions.theirs);
    }
    map.settings.conflicts.push_back(std::move(conflict));
}

/// An edit that may be meant for another object is a conflict, between the object with and without it.
Versions<MapObject> versionsOf(const Lineage& lineage, const MergeState& state) {
    Versions<MapObject> versions = mergeObject(lineage.base, {lineage.ours, lineage.theirs});
    if (!lineage.doubtedEdit) {
        return versions;
    }
    const bool isOurs = lineage.doubtedEdit->side == MergeSide::Ours;
    const Lineage& edited = state.objects[lineage.doubtedEdit->lineage];
    const ObjectPtr& without = isOurs ? lineage.theirs : lineage.ours;
    const ObjectPtr with = isOurs ? mergeObject(edited.base, {edited.ours, without}).ours
                                  : mergeObject(edited.base, {without, edited.theirs}).theirs;
    if (!without || (with && isSameObject(*with, *without))) {
        return versions;
    }
    return isOurs ? Versions<MapObject>{with, without} : Versions<MapObject>{without, with};
}

void mergeObjectsInto(Map& map, const MergeState& state) {
    map.objects.reserve(state.objects.size());
    for (const Lineage& lineage : state.objects) {
        const Versions<MapObject> versions = versionsOf(lineage, state);
        if (!versions.standing()) {
            continue;
        }
        const ObjectId id = lineage.lacksId ? map.counters.takeId() : lineage.mergedId();
        const auto put = [id](Map& target, const ObjectPtr& version) {
            MapObject object = *version;
            object.id = id;
            restoreObject(target, std::move(object));
        };
        put(map, versions.standing());
        noteConflict(map, Subject::Object, versions, put, lineage.doubtedEdit.has_value());
    }
}

/// The state of a group is dropped with its last member, which is no edit of the state.
void mergeGroupsInto(Map& map, const MergeState& state) {
    std::unordered_set<std::string_view> ofOurs;
    std::unordered_set<std::string_view> ofTheirs;
    std::set<std::string> names;
    for (const MapSettings* side : {&state.ours, &state.theirs}) {
        for (const auto& entry : side->groups) {
            names.insert(entry.first);
        }
    }
    for (const Lineage& lineage : names.empty() ? std::span<const Lineage>() : state.objects) {
        ofOurs.insert(lineage.ours ? std::string_view(lineage.ours->group) : "");
        ofTheirs.insert(lineage.theirs ? std::string_view(lineage.theirs->group) : "");
    }
    map.settings.groups.clear();
    for (const std::string& name : names) {
        const GroupState base = state.base.stateOfGroup(name);
        GroupState merged = state.ours.stateOfGroup(name);
        const GroupState theirs = state.theirs.stateOfGroup(name);
        for (const auto flag : {&GroupState::hidden, &GroupState::locked, &GroupState::asOne}) {
            mergeValue(merged.*flag, base.*flag, theirs.*flag);
        }
        if (ofOurs.contains(name) != ofTheirs.contains(name)) {
            merged = (ofOurs.contains(name) ? state.ours : state.theirs).stateOfGroup(name);
        }
        if (merged != GroupState{}) {
            map.settings.groups[name] = merged;
        }
    }
}

void mergeRulesInto(Map& map, const MergeState& state) {
    const auto put = [](Map& target, const std::shared_ptr<const Rule>& rule) {
        target.settings.game.rules.push_back(*rule);
    };
    map.settings.game.rules.clear();
    for (const Versions<Rule>& rule :
         mergeRules(state.base.game.rules, state.ours.game.rules, state.theirs.game.rules)) {
        put(map, rule.standing());
        noteConflict(map, Subject::Rule, rule, put);
    }
}

void mergeSettingsInto(Map& map, const MergeState& state) {
    for (const Trait<MapSettings>& setting : mergeTraits(map.settings, state.base, state.theirs)) {
        auto conflict = std::make_shared<Conflict>();
        conflict->subject = setting.id == trait::import ? Subject::Import : Subject::Setting;
        setting.take(conflict->ours.settings, state.ours);
        setting.take(conflict->theirs.settings, state.theirs);
        map.settings.conflicts.push_back(std::move(conflict));
    }
}

Result<void> storePrefabsIn(Map& map, std::span<const Versions<Prefab>> prefabs) {
    map.settings.prefabs.clear();
    for (const Versions<Prefab>& prefab : prefabs) {
        if (Result<void> stored = storePrefab(map.settings, prefab.standing()); !stored) {
            return stored;
        }
        noteConflict(map, Subject::Prefab, prefab,
                     [](Map& target, const PrefabPtr& version) { target.settings.prefabs = {version}; });
    }
    return {};
}

} // namespace

Result<MergedMap> mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    MergeState state{base.settings,
                     ours.settings,
                     theirs.settings,
                     traceLineages(base, ours, theirs),
                     {std::max({base.counters.nextId, ours.counters.nextId, theirs.counters.nextId})},
                     {base.counters.nextId, ours.counters.nextId}};
    const std::vector<Lineage> traced = state.objects;
    separateAdditions(state);
    alignNames(state);
    const Result<std::vector<Versions<Prefab>>> prefabs = mergePrefabsAndFollow(state);
    if (!prefabs) {
        return tl::unexpected(prefabs.error());
    }
    joinImportRecords(state);
    const Versions<Terrain> terrain = mergeTerrain(base.terrain, {ours.terrain, theirs.terrain});

    Map map{state.ours, terrain.ours, {}, state.counters};
    map.settings.conflicts = earlierConflicts(state);
    mergeObjectsInto(map, state);
    noteConflict(map, Subject::Terrain, terrain,
                 [](Map& target, const TerrainPtr& version) { target.terrain = version; });
    mergeRulesInto(map, state);
    mergeSettingsInto(map, state);
    mergeGroupsInto(map, state);
    return storePrefabsIn(map, *prefabs)
        .and_then([&] { return reopenConflicts(map, base, ours, theirs); })
        .and_then([&] { return checkMapLimits(map); })
        .map([&] {
            MergedMap merged{std::move(map), std::move(state.notes)};
            recordFormerIds(merged, state, traced);
            return merged;
        });
}

} // namespace carom
