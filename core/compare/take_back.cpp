#include "core/compare/take_back.h"

#include "core/compare/parts/draft.h"
#include "core/compare/parts/grids.h"
#include "core/compare/parts/three_way.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace carom {
namespace {

/// For an edit that cannot fail by itself.
TakeBack takingBackBy(std::function<void(Map&)> edit) {
    return [edit = std::move(edit)](const Map& map) {
        return patchFromDraft(map, [&](Map& draft) {
            edit(draft);
            return Result<void>();
        });
    };
}

void restoreGroupState(Map& map, const Map& old, const std::string& group) {
    if (group.empty() || std::ranges::count(map.objects, group, &MapObject::group) > 1) {
        return;
    }
    map.settings.groups.erase(group);
    if (const auto state = old.settings.groups.find(group); state != old.settings.groups.end()) {
        map.settings.groups.insert(*state);
    }
}

void takeBackObject(Map& map, const Map& old, const ObjectChange& change) {
    const auto found = std::ranges::find_if(map.objects, [&](const ObjectPtr& object) {
        // Taking back its prefab may have restored or remade it.
        const bool isRestored = change.before && change.before->link && object->id == change.before->id &&
                                object->link.prefab == change.before->link.prefab;
        return isRestored || (change.after && object->key == change.after->key);
    });
    if (!change.before) {
        if (found != map.objects.end()) {
            map.objects.erase(found);
        }
        return;
    }
    if (found == map.objects.end()) {
        restoreObject(map, *change.before);
    } else {
        auto restored = std::make_shared<MapObject>(*change.before);
        restored->key = (*found)->key;
        *found = std::move(restored);
    }
    if (!change.after || change.after->group != change.before->group) {
        restoreGroupState(map, old, change.before->group);
    }
}

/// Following a prefab knows nothing of the old map. This keeps it from touching the objects that are as they
/// were there, and gives a part that comes back the object that it had.
void keepToOldInstances(Patch& following, const Map& map, const Map& old, const std::string& prefab) {
    std::unordered_map<ObjectId, ObjectPtr> byId;
    std::map<std::pair<ObjectId, ObjectId>, ObjectPtr> byPart;
    std::set<ObjectId> instances;
    for (const ObjectPtr& object : old.objects) {
        byId.emplace(object->id, object);
        if (object->link.prefab == prefab) {
            byPart.emplace(std::pair(object->link.instance, object->link.part), object);
            instances.insert(object->link.instance);
        }
    }
    std::set<ObjectId> present;
    std::ranges::transform(map.objects, std::inserter(present, present.end()), &MapObject::id);
    std::vector<ObjectChange> kept;
    for (const auto& [before, after] : following.objects) {
        if (before) {
            if (const auto was = byId.find(before->id);
                was == byId.end() || !isSameObject(*was->second, *before)) {
                kept.push_back({before, after});
            }
        } else if (!instances.contains(after->link.instance)) {
            kept.push_back({before, after});
        } else if (const auto was = byPart.find({after->link.instance, after->link.part});
                   was != byPart.end() && !present.contains(was->second->id)) {
            auto restored = std::make_shared<MapObject>(*after);
            restored->id = was->second->id;
            kept.push_back({nullptr, std::move(restored)});
        }
    }
    following.objects = std::move(kept);
}

} // namespace

TakeBack takingBackObject(const OldMap& old, const ObjectChange& change) {
    return takingBackBy([old, change](Map& map) { takeBackObject(map, *old, change); });
}

TakeBack takingBackCells(std::vector<CellChange> cells) {
    return takingBackBy([cells = std::move(cells)](Map& map) {
        auto terrain = std::make_shared<Terrain>(*map.terrain);
        for (const CellChange& change : cells) {
            if (std::int64_t* value = cellOf(*terrain, change.cell)) {
                *value = change.before;
            }
        }
        map.terrain = std::move(terrain);
    });
}

TakeBack takingBackGrid(const OldMap& old) {
    return takingBackBy([old](Map& map) {
        auto terrain = std::make_shared<Terrain>(*old->terrain);
        for (const CellChange& change : cellChangesBetween(*old->terrain, *map.terrain)) {
            if (std::int64_t* value = cellOf(*terrain, change.cell)) {
                *value = change.after;
            }
        }
        map.terrain = std::move(terrain);
    });
}

TakeBack takingBackPrefab(const OldMap& old, const std::string& id) {
    return [old, id](const Map& map) {
        const auto put = [&](Map& draft) { return putPrefab(draft, id, findPrefab(old->settings, id)); };
        return patchFromDraft(map, put).map([&](Patch patch) {
            keepToOldInstances(patch, map, *old, id);
            return patch;
        });
    };
}

TakeBack takingBackRule(const OldMap& old, std::size_t place, const Rule* now) {
    return takingBackBy(
        [old, place, added = now != nullptr ? std::make_shared<const Rule>(*now) : nullptr](Map& map) {
            std::vector<Rule>& rules = map.settings.game.rules;
            const auto found = added ? std::ranges::find(rules, *added) : rules.end();
            const auto at = found != rules.end()
                                ? rules.erase(found)
                                : rules.begin() + static_cast<std::ptrdiff_t>(std::min(place, rules.size()));
            if (const std::vector<Rule>& was = old->settings.game.rules; place < was.size()) {
                rules.insert(at, was[place]);
            }
        });
}

TakeBack takingBackSetting(const OldMap& old, std::function<void(MapSettings&, const MapSettings&)> take) {
    return takingBackBy([old, take = std::move(take)](Map& map) { take(map.settings, old->settings); });
}

TakeBack takingBackConflict(const ConflictPtr& conflict, bool wasAdded) {
    return takingBackBy([conflict, wasAdded](Map& map) {
        std::erase(map.settings.conflicts, conflict);
        if (!wasAdded) {
            map.settings.conflicts.push_back(conflict);
        }
    });
}

} // namespace carom
