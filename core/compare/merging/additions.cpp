#include "core/base/name_list.h"
#include "core/compare/conflicts.h"
#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/pairing.h"
#include "core/map/edit/groups.h"
#include "core/map/import_record.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase theirIdsChanged{"renumbered", CAROM_TEXT("core", "Both sides used the same ids, so theirs are renumbered: %1.")};
constexpr Phrase ourIdsChanged{"renumbered", CAROM_TEXT("core", "Imported objects keep the ids that their source gave them, so ours are renumbered: %1.")};
constexpr Phrase theirGroupsRenamed{"renamed", CAROM_TEXT("core", "Both sides made groups of the same name, so theirs are renamed: %1.")};
constexpr Phrase theirPrefabsRenamed{"renamed", CAROM_TEXT("core", "Both sides made prefabs of the same name, so theirs are renamed: %1.")};
// clang-format on
} // namespace phrases

namespace {

using IdSet = std::unordered_set<ObjectId>;
using IdTable = std::unordered_map<ObjectId, ObjectId>;

/// Those that its import record holds for objects, which may since have been deleted.
std::vector<ObjectId> recordedIds(const MapSettings& settings) {
    std::vector<ObjectId> ids;
    if (settings.import) {
        std::ranges::transform(settings.import->objects, std::back_inserter(ids), &ImportedObject::id);
        if (settings.import->play) {
            ids.push_back(settings.import->play->character);
        }
    }
    return ids;
}

bool hasNewId(const Lineage& lineage, const ObjectPtr& object) {
    return object && (!lineage.base || lineage.base->id != object->id);
}

/// A Tiled object's properties may refer to another by its id, so what we drew makes way for what they
/// imported.
void yieldToSourceIds(MergeState& state) {
    if (!state.theirs.import) {
        return;
    }
    IdSet ofSource;
    for (const ImportedObject& object : state.theirs.import->objects) {
        if (object.from == std::to_string(toInteger(object.id))) {
            ofSource.insert(object.id);
        }
    }
    // Our record, our conflicts and our older objects refer to these.
    for (const Lineage& lineage : state.objects) {
        if (lineage.ours && (lineage.base || lineage.theirs)) {
            ofSource.erase(lineage.ours->link.instance);
        }
    }
    std::ranges::for_each(recordedIds(state.ours), [&](ObjectId id) { ofSource.erase(id); });
    for (const ConflictPtr& conflict : state.ours.conflicts) {
        ofSource.erase(idOf(*conflict).value_or(ObjectId{}));
    }
    IdTable fresh;
    const auto freed = [&](ObjectId number) {
        if (ofSource.contains(number) && !fresh.contains(number)) {
            fresh.emplace(number, state.counters.takeId());
        }
        return fresh.contains(number) ? fresh.at(number) : number;
    };
    NameList changed;
    for (Lineage& lineage : state.objects) {
        if (lineage.base || lineage.theirs) {
            continue;
        }
        const ObjectId was = lineage.ours->id;
        alterObject(lineage.ours, [&](MapObject& copy) {
            copy.id = freed(was);
            copy.link.instance = freed(copy.link.instance);
        });
        if (lineage.ours->id != was) {
            changed.add(fmt::format("{} → {}", toInteger(was), toInteger(lineage.ours->id)));
        }
    }
    changed.report(state.notes, phrases::ourIdsChanged);
}

/// Ids and the numbers of instances come from one counter, so they are renumbered together.
class Renumbering {
public:
    explicit Renumbering(MergeState& state) : state_(state) {
        oldInstances_.insert(ObjectId{});
        for (const Lineage& lineage : state.objects) {
            if (lineage.base && lineage.base->link) {
                oldInstances_.insert(lineage.base->link.instance);
            }
        }
        const std::vector<ObjectId> recorded = recordedIds(state.base);
        oldRecords_.insert(recorded.begin(), recorded.end());
        oldRecords_.insert(ObjectId{});
        std::ranges::for_each(state.objects, [this](const Lineage& lineage) { noteOurs(lineage); });
        std::ranges::copy_if(recordedIds(state.ours), std::inserter(taken_, taken_.end()),
                             [this](ObjectId id) { return !oldRecords_.contains(id); });
    }

    void run() {
        NameList changed;
        for (Lineage& lineage : state_.objects) {
            if (!lineage.theirs) {
                continue;
            }
            const ObjectId was = lineage.theirs->id;
            ObjectId id = was;
            if (hasNewId(lineage, lineage.theirs) || (!lineage.ours && lineage.isKept())) {
                id = hasNewId(lineage, lineage.ours) ? lineage.ours->id : freeNumber(was);
                renumbered_.emplace(was, id);
            }
            renumber(lineage.theirs, id);
            if (id != was) {
                changed.add(fmt::format("{} → {}", toInteger(was), toInteger(id)));
            }
        }
        changed.report(state_.notes, phrases::theirIdsChanged);
        renumberRecord();
        renumberConflicts();
    }

private:
    void noteOurs(const Lineage& lineage) {
        if (lineage.ours) {
            lastOfOurs_ = std::max(lastOfOurs_, lineage.ours->id);
        }
        // The side that deleted an object may have its id for another, after an earlier merge.
        if (hasNewId(lineage, lineage.ours) || (!lineage.theirs && lineage.isKept())) {
            taken_.insert(lineage.ours->id);
        }
        if (lineage.ours && !oldInstances_.contains(lineage.ours->link.instance)) {
            const PrefabLink& link = lineage.ours->link;
            taken_.insert(link.instance);
            if (lineage.theirs && lineage.theirs->link.prefab == link.prefab) {
                sharedInstances_.emplace(lineage.theirs->link.instance, link.instance);
            }
        }
    }

    ObjectId freeNumber(ObjectId number) {
        // We drew and deleted these, and a branch of ours may still have them. A gap lower down is no proof
        // of that, since ids may be chosen by hand.
        const bool isSpent =
            number > lastOfOurs_ && number >= state_.ourNewIds.first && number < state_.ourNewIds.second;
        if (!taken_.contains(number) && !isSpent) {
            return number;
        }
        const auto [entry, isNew] = fresh_.try_emplace(number);
        if (isNew) {
            entry->second = state_.counters.takeId();
        }
        return entry->second;
    }

    void renumber(ObjectPtr& object, ObjectId id) {
        ObjectId instance = object->link.instance;
        if (!oldInstances_.contains(instance)) {
            const auto shared = sharedInstances_.find(instance);
            instance = shared != sharedInstances_.end() ? shared->second : freeNumber(instance);
        }
        if (id != object->id || instance != object->link.instance) {
            alterObject(object, [&](MapObject& copy) {
                copy.id = id;
                copy.link.instance = instance;
            });
        }
    }

    void renumberRecord() {
        if (!state_.theirs.import) {
            return;
        }
        const std::vector<ObjectId> recorded = recordedIds(state_.ours);
        const IdSet inOurRecord(recorded.begin(), recorded.end());
        const auto follow = [&](ObjectId& id) {
            if (const auto found = renumbered_.find(id); found != renumbered_.end()) {
                id = found->second;
            } else if (!oldRecords_.contains(id) && !inOurRecord.contains(id)) {
                id = freeNumber(id);
            }
        };
        auto record = std::make_shared<ImportRecord>(*state_.theirs.import);
        for (ImportedObject& object : record->objects) {
            follow(object.id);
        }
        if (record->play) {
            follow(record->play->character);
        }
        state_.theirs.import = std::move(record);
    }

    /// Those of an earlier merge that their side has not settled.
    void renumberConflicts() {
        for (ConflictPtr& conflict : state_.theirs.conflicts) {
            const std::optional<ObjectId> id = idOf(*conflict);
            const auto found = id ? renumbered_.find(*id) : renumbered_.end();
            if (found == renumbered_.end()) {
                continue;
            }
            auto copy = std::make_shared<Conflict>(*conflict);
            for (Map* version : {&copy->ours, &copy->theirs}) {
                for (ObjectPtr& object : version->objects) {
                    renumber(object, found->second);
                }
            }
            conflict = std::move(copy);
        }
    }

    MergeState& state_;
    IdSet oldInstances_;
    IdSet oldRecords_;
    /// The numbers that our side has handed out.
    IdSet taken_;
    ObjectId lastOfOurs_{};
    /// From their numbers: for instances that both sides made, in place of taken ones, and for their new ids.
    IdTable sharedInstances_;
    IdTable fresh_;
    IdTable renumbered_;
};

/// Each instance is a group that is named by a counter. Ordinary groups of one name are meant to be one.
void separateGroups(MergeState& state) {
    std::set<std::string> ofOurs;
    std::set<std::string> ofTheirs;
    std::set<std::string> shared;
    for (const Lineage& lineage : state.objects) {
        const auto note = [](std::set<std::string>& names, const ObjectPtr& object) {
            if (object && !object->group.empty()) {
                names.insert(object->group);
            }
        };
        note(shared, lineage.base);
        note(ofOurs, lineage.ours);
        note(ofTheirs, lineage.theirs);
        if (lineage.ours && lineage.theirs && lineage.ours->group == lineage.theirs->group) {
            note(shared, lineage.ours);
        }
    }
    const Map empty;
    NewGroups newGroups(empty);
    for (const std::set<std::string>* names : {&ofOurs, &ofTheirs, &shared}) {
        std::ranges::for_each(*names, [&](const std::string& name) { newGroups.avoid(name); });
    }
    std::map<std::string, std::string> renamed;
    NameList changed;
    for (const std::string& name : ofTheirs) {
        const GroupState theirs = state.theirs.stateOfGroup(name);
        if (ofOurs.contains(name) && !shared.contains(name) &&
            (theirs.asOne || state.ours.stateOfGroup(name).asOne)) {
            const std::string& free = renamed[name] = newGroups.add(name);
            state.theirs.groups.erase(name);
            state.theirs.groups[free] = theirs;
            changed.add(fmt::format("{} → {}", name, free));
        }
    }
    for (Lineage& lineage : state.objects) {
        if (const auto found = lineage.theirs ? renamed.find(lineage.theirs->group) : renamed.end();
            found != renamed.end()) {
            alterObject(lineage.theirs, [&](MapObject& object) { object.group = found->second; });
        }
    }
    changed.report(state.notes, phrases::theirGroupsRenamed);
}

std::vector<ObjectPtr> partsAddedTo(const Prefab& base, const Prefab& side) {
    std::vector<ObjectPtr> added;
    std::ranges::copy_if(side.parts, std::back_inserter(added),
                         [&](const ObjectPtr& part) { return !base.placeOf(part->id); });
    return added;
}

/// Gives the parts that they added ids of their own, or those of the same parts in ours.
IdTable renumberParts(const Prefab& base, const Prefab& ours, Prefab& theirs) {
    const std::vector<ObjectPtr> own = partsAddedTo(base, ours);
    const std::vector<ObjectPtr> other = partsAddedTo(base, theirs);
    const Pairing twins = pairTwins(own, other);
    Counters counters;
    for (const Prefab* prefab : {&base, &ours, &std::as_const(theirs)}) {
        counters.pass(prefab->parts.back()->id);
    }
    IdTable ids;
    for (std::size_t i = 0; i < other.size(); ++i) {
        if (twins.ofNew[i] != Pairing::none) {
            ids[other[i]->id] = own[twins.ofNew[i]]->id;
        } else if (ours.placeOf(other[i]->id)) {
            ids[other[i]->id] = counters.takeId();
        }
    }
    for (ObjectPtr& part : theirs.parts) {
        if (const auto found = ids.find(part->id); found != ids.end()) {
            alterObject(part, [&](MapObject& copy) { copy.id = found->second; });
        }
    }
    std::ranges::sort(theirs.parts, {}, &MapObject::id);
    return ids;
}

void separatePrefabs(MergeState& state) {
    MapSettings all;
    all.prefabs = state.ours.prefabs;
    all.prefabs.insert(all.prefabs.end(), state.theirs.prefabs.begin(), state.theirs.prefabs.end());
    std::map<std::string, IdTable> partIds;
    NameList changed;
    for (PrefabPtr& prefab : state.theirs.prefabs) {
        const PrefabPtr base = commonPrefab(state, prefab->id);
        const PrefabPtr ours = findPrefab(state.ours, prefab->id);
        auto copy = std::make_shared<Prefab>(*prefab);
        if (base && ours) {
            partIds[prefab->id] = renumberParts(*base, *ours, *copy);
        }
        const auto isOurNamesake = [&](const PrefabPtr& own) {
            return own->name == copy->name && !findPrefab(state.theirs, own->id) &&
                   !commonPrefab(state, own->id);
        };
        if (!base && !ours && std::ranges::any_of(state.ours.prefabs, isOurNamesake)) {
            copy->name = freePrefabName(all, copy->name);
            all.prefabs.push_back(copy);
            changed.add(fmt::format("{} → {}", prefab->name, copy->name));
        }
        prefab = std::move(copy);
    }
    for (Lineage& lineage : state.objects) {
        const auto ids = lineage.theirs ? partIds.find(lineage.theirs->link.prefab) : partIds.end();
        if (ids != partIds.end() && ids->second.contains(lineage.theirs->link.part)) {
            alterObject(lineage.theirs,
                        [&](MapObject& object) { object.link.part = ids->second.at(object.link.part); });
        }
    }
    changed.report(state.notes, phrases::theirPrefabsRenamed);
}

/// An instance that both sides placed is ours, whatever numbers and names their side gave it.
void joinTwins(MergeState& state) {
    for (Lineage& lineage : state.objects) {
        if (!lineage.base && lineage.ours && lineage.theirs && lineage.ours->link) {
            lineage.theirs = lineage.ours;
        }
    }
}

} // namespace

void separateAdditions(MergeState& state) {
    yieldToSourceIds(state);
    Renumbering(state).run();
    separateGroups(state);
    separatePrefabs(state);
    joinTwins(state);
}

} // namespace carom
