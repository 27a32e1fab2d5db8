#include "core/compare/parts/three_way.h"

#include "core/compare/parts/geometry.h"
#include "core/compare/parts/pairing.h"
#include "core/compare/parts/traits.h"
#include "core/map/validation.h"

#include <algorithm>

namespace carom {
namespace {

using RulePtr = std::shared_ptr<const Rule>;

template <class Owner>
Owner withTheirs(Owner merged, const Traits<Owner>& disputed, const Owner& theirs) {
    for (const Trait<Owner>& one : disputed) {
        one.take(merged, theirs);
    }
    return merged;
}

bool isGeometry(const Trait<MapObject>& one) {
    return one.id == trait::position || one.id == trait::shape;
}

/// With the pose of its instance, which a turn or a flip changes along with the geometry.
void takeWholeGeometry(MapObject& target, const MapObject& source) {
    copyGeometry(target, source);
    if (target.link && source.link) {
        target.link.pose = source.link.pose;
    }
}

bool isSameRule(const Rule& a, const Rule& b) {
    return differingTraits(a, b).empty();
}

RulePtr ruleAt(std::span<const Rule> rules, std::size_t place) {
    return place == Pairing::none ? nullptr : std::make_shared<const Rule>(rules[place]);
}

Versions<Rule> mergeRule(const RulePtr& base, const Versions<Rule>& sides) {
    if (const auto whole = mergeAsWhole(base, sides, isSameRule)) {
        return *whole;
    }
    Rule merged = *sides.ours;
    const Traits<Rule> disputed = mergeTraits(merged, *base, *sides.theirs);
    const auto ours = std::make_shared<const Rule>(merged);
    return {ours, disputed.empty()
                      ? ours
                      : std::make_shared<const Rule>(withTheirs(merged, disputed, *sides.theirs))};
}

/// In the order of `own`, whose version comes first in each entry.
std::vector<Versions<Rule>> mergeRulesInOrder(std::span<const Rule> base, std::span<const Rule> own,
                                              std::span<const Rule> other) {
    const Pairing withOwn = pairRules(base, own);
    const Pairing withOther = pairRules(base, other);
    std::vector<Rule> addedByOther;
    for (std::size_t place = 0; place < other.size(); ++place) {
        if (withOther.ofNew[place] == Pairing::none) {
            addedByOther.push_back(other[place]);
        }
    }
    std::vector<Rule> addedByOwn;
    for (std::size_t place = 0; place < own.size(); ++place) {
        if (withOwn.ofNew[place] == Pairing::none) {
            addedByOwn.push_back(own[place]);
        }
    }
    const Pairing added = pairRules(addedByOwn, addedByOther);

    std::vector<Versions<Rule>> merged;
    for (std::size_t place = 0, nthAdded = 0; place < own.size(); ++place) {
        const std::size_t was = withOwn.ofNew[place];
        const RulePtr match = was == Pairing::none ? ruleAt(addedByOther, added.ofOld[nthAdded++])
                                                   : ruleAt(other, withOther.ofOld[was]);
        merged.push_back(mergeRule(ruleAt(base, was), {ruleAt(own, place), match}));
    }
    for (std::size_t was = 0; was < base.size(); ++was) {
        if (withOwn.ofOld[was] == Pairing::none) {
            merged.push_back(mergeRule(ruleAt(base, was), {nullptr, ruleAt(other, withOther.ofOld[was])}));
        }
    }
    for (std::size_t place = 0; place < addedByOther.size(); ++place) {
        if (added.ofNew[place] == Pairing::none) {
            merged.push_back(Versions<Rule>::agreed(ruleAt(addedByOther, place)));
        }
    }
    std::erase_if(merged, [](const Versions<Rule>& rule) { return !rule.standing(); });
    return merged;
}

ObjectPtr partWithId(const Prefab& prefab, ObjectId id) {
    const std::optional<std::size_t> place = prefab.placeOf(id);
    return place ? prefab.parts[*place] : nullptr;
}

} // namespace

bool isSameObject(const MapObject& a, const MapObject& b) {
    return a == b || differingTraits(a, b).empty();
}

bool areSameRules(std::span<const Rule> a, std::span<const Rule> b) {
    return std::ranges::is_permutation(a, b, isSameRule);
}

bool haveSameParts(const Prefab& a, const Prefab& b) {
    return std::ranges::equal(a.parts, b.parts, [](const ObjectPtr& one, const ObjectPtr& other) {
        return one->id == other->id && isSameObject(*one, *other);
    });
}

bool isSamePrefab(const Prefab& a, const Prefab& b) {
    return differingTraits(a, b).empty() && haveSameParts(a, b) && areSameRules(a.rules, b.rules);
}

Versions<MapObject> mergeObject(const ObjectPtr& base, const Versions<MapObject>& sides) {
    if (const auto whole = mergeAsWhole(base, sides, isSameObject)) {
        return *whole;
    }
    if (sides.ours->role != sides.theirs->role) {
        return sides;
    }
    MapObject was = *base;
    was.role = sides.ours->role;
    MapObject merged = *sides.ours;
    const Traits<MapObject> disputed = mergeTraits(merged, was, *sides.theirs);
    // Dragging an edge both moves and resizes, so half of a side's geometry is nothing that anyone drew.
    const bool isGeometryDisputed =
        std::ranges::any_of(disputed, isGeometry) || (!checkGeometry(merged) && checkGeometry(*sides.ours));
    if (disputed.empty() && !isGeometryDisputed) {
        return Versions<MapObject>::agreed(std::make_shared<const MapObject>(std::move(merged)));
    }
    MapObject theirs = withTheirs(merged, disputed, *sides.theirs);
    if (isGeometryDisputed) {
        takeWholeGeometry(merged, *sides.ours);
        takeWholeGeometry(theirs, *sides.theirs);
    }
    return {std::make_shared<const MapObject>(std::move(merged)),
            std::make_shared<const MapObject>(std::move(theirs))};
}

std::vector<Versions<Rule>> mergeRules(std::span<const Rule> base, std::span<const Rule> ours,
                                       std::span<const Rule> theirs) {
    // A rule that was added has no place in the base, which sorts last.
    const auto keepsOrder = [base](std::span<const Rule> side) {
        return std::ranges::is_sorted(pairRules(base, side).ofNew);
    };
    if (!keepsOrder(ours) || keepsOrder(theirs)) {
        return mergeRulesInOrder(base, ours, theirs);
    }
    std::vector<Versions<Rule>> merged = mergeRulesInOrder(base, theirs, ours);
    for (Versions<Rule>& rule : merged) {
        std::swap(rule.ours, rule.theirs);
    }
    return merged;
}

Versions<Prefab> mergePrefab(const PrefabPtr& base, const Versions<Prefab>& sides) {
    if (const auto whole = mergeAsWhole(base, sides, isSamePrefab)) {
        return *whole;
    }
    Prefab ours = *sides.ours;
    ours.parts.clear();
    ours.rules.clear();
    const Traits<Prefab> disputed = mergeTraits(ours, *base, *sides.theirs);
    Prefab theirs = withTheirs(ours, disputed, *sides.theirs);
    bool clashes = !disputed.empty();

    std::set<ObjectId> ids;
    for (const PrefabPtr& side : {sides.ours, sides.theirs}) {
        std::ranges::transform(side->parts, std::inserter(ids, ids.end()), &MapObject::id);
    }
    for (const ObjectId id : ids) {
        const Versions<MapObject> part =
            mergeObject(partWithId(*base, id), {partWithId(*sides.ours, id), partWithId(*sides.theirs, id)});
        clashes = clashes || part.clash();
        ours.parts.push_back(part.ours);
        theirs.parts.push_back(part.theirs);
    }
    std::erase(ours.parts, nullptr);
    std::erase(theirs.parts, nullptr);
    if (ours.parts.empty() || theirs.parts.empty()) {
        return sides;
    }
    for (const Versions<Rule>& rule : mergeRules(base->rules, sides.ours->rules, sides.theirs->rules)) {
        clashes = clashes || rule.clash();
        if (rule.ours) {
            ours.rules.push_back(*rule.ours);
        }
        if (rule.theirs) {
            theirs.rules.push_back(*rule.theirs);
        }
    }
    const auto own = std::make_shared<const Prefab>(std::move(ours));
    return {own, clashes ? std::make_shared<const Prefab>(std::move(theirs)) : own};
}

} // namespace carom
