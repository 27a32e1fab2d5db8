#include "core/compare/conflicts.h"
#include "core/compare/parts/draft.h"
#include "core/compare/parts/grids.h"
#include "core/compare/parts/pairing.h"
#include "core/compare/parts/three_way.h"
#include "core/compare/parts/traits.h"
#include "core/map/validation.h"

#include <algorithm>
#include <unordered_set>

namespace carom {
namespace {

/// A conflict's two versions, once a side is chosen.
struct Decision {
    const Map* chosen = nullptr;
    const Map* other = nullptr;
};

template <class Ptr>
Ptr firstOrNull(const std::vector<Ptr>& items) {
    return items.empty() ? nullptr : items.front();
}

/// Null if the chosen side deleted it.
ObjectPtr settledObject(const MapObject& current, const Decision& decision) {
    const ObjectPtr chosen = firstOrNull(decision.chosen->objects);
    if (!chosen) {
        return nullptr;
    }
    auto object = std::make_shared<MapObject>(current);
    if (const ObjectPtr other = firstOrNull(decision.other->objects)) {
        takeDifferences(*object, *chosen, *other);
    }
    // The edits since the merge may not go with the chosen version.
    if (object->role != chosen->role || (!checkGeometry(*object) && checkGeometry(*chosen))) {
        *object = *chosen;
        object->key = current.key;
    }
    return object;
}

void settleObjects(Map& map, std::span<const Decision> decisions, MergeSide side) {
    std::vector<ObjectPtr> standing;
    for (const auto& [chosen, other] : decisions) {
        const bool isChosenInMap =
            other->objects.empty() || (side == MergeSide::Ours && !chosen->objects.empty());
        standing.push_back((isChosenInMap ? chosen : other)->objects.front());
    }
    const Pairing pairing = pairById(standing, map.objects);
    for (std::size_t i = 0; i < decisions.size(); ++i) {
        if (const std::size_t place = pairing.ofOld[i]; place != Pairing::none) {
            const ObjectPtr settled = settledObject(*map.objects[place], decisions[i]);
            map.objects[place] = settled && *settled == *map.objects[place] ? map.objects[place] : settled;
        } else if (const ObjectPtr chosen = firstOrNull(decisions[i].chosen->objects)) {
            restoreObject(map, *chosen);
        }
    }
    std::erase(map.objects, nullptr);
}

void settleRule(std::vector<Rule>& rules, const std::vector<Rule>& chosen, const std::vector<Rule>& other,
                MergeSide side) {
    const bool isChosenInMap = other.empty() || (side == MergeSide::Ours && !chosen.empty());
    const std::size_t place = pairRules(isChosenInMap ? chosen : other, rules).ofOld.front();
    if (place == Pairing::none) {
        rules.insert(rules.end(), chosen.begin(), chosen.end());
    } else if (chosen.empty()) {
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(place));
    } else if (!other.empty()) {
        takeDifferences(rules[place], chosen.front(), other.front());
    }
}

Result<void> settlePrefab(Map& map, const Decision& decision) {
    const PrefabPtr chosen = firstOrNull(decision.chosen->settings.prefabs);
    const PrefabPtr other = firstOrNull(decision.other->settings.prefabs);
    const std::string& id = (chosen ? chosen : other)->id;
    const PrefabPtr current = findPrefab(map.settings, id);
    if (chosen && !other && current) {
        return {};
    }
    return putPrefab(map, id, mergePrefab(other, {chosen, current}).ours);
}

Result<void> settleOne(Map& map, Subject subject, const Decision& decision, MergeSide side) {
    const auto& [chosen, other] = decision;
    if (subject == Subject::Prefab) {
        return settlePrefab(map, decision);
    }
    if (subject == Subject::Terrain) {
        const TerrainPtr settled = mergeTerrain(other->terrain, {chosen->terrain, map.terrain}).ours;
        map.terrain = *settled == *map.terrain ? map.terrain : settled;
    } else if (subject == Subject::Rule) {
        settleRule(map.settings.game.rules, chosen->settings.game.rules, other->settings.game.rules, side);
    } else {
        takeDifferences(map.settings, chosen->settings, other->settings);
    }
    return {};
}

} // namespace

Result<Patch> settleConflicts(const Map& map, std::span<const ConflictPtr> conflicts, MergeSide side) {
    const std::unordered_set<ConflictPtr> wanted(conflicts.begin(), conflicts.end());
    const auto decisionOf = [side](const Conflict& conflict) {
        return side == MergeSide::Ours ? Decision{&conflict.ours, &conflict.theirs}
                                       : Decision{&conflict.theirs, &conflict.ours};
    };
    return patchFromDraft(map, [&](Map& draft) {
        std::erase_if(draft.settings.conflicts,
                      [&](const ConflictPtr& conflict) { return wanted.contains(conflict); });
        std::vector<Decision> ofObjects;
        for (const ConflictPtr& conflict : map.settings.conflicts) {
            if (conflict->subject == Subject::Object && wanted.contains(conflict)) {
                ofObjects.push_back(decisionOf(*conflict));
            }
        }
        // Objects come first, since their versions follow the prefabs as those stand.
        settleObjects(draft, ofObjects, side);
        Result<void> outcome;
        for (const ConflictPtr& conflict : map.settings.conflicts) {
            if (outcome && conflict->subject != Subject::Object && wanted.contains(conflict)) {
                outcome = settleOne(draft, conflict->subject, decisionOf(*conflict), side);
            }
        }
        return outcome;
    });
}

} // namespace carom
