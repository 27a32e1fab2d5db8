#include "core/compare/conflicts.h"

#include "core/base/listing.h"
#include "core/compare/parts/draft.h"
#include "core/compare/parts/grids.h"
#include "core/compare/parts/wording.h"
#include "core/map/prefabs/instances.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase bothChanged{conflictCode, CAROM_TEXT("core", "Both sides of a merge changed %1: %2.")};
constexpr Phrase deletedByUs{conflictCode, CAROM_TEXT("core", "In a merge, our side deleted %1 and their side changed it.")};
constexpr Phrase deletedByThem{conflictCode, CAROM_TEXT("core", "In a merge, our side changed %1 and their side deleted it.")};
constexpr Phrase doubtfulEdit{conflictCode, CAROM_TEXT("core", "In a merge, an edit may be meant for %1 or for another object that once had the same id: %2.")};
constexpr Phrase goneFromOurs{"clause", CAROM_TEXT("core", "it is deleted in ours")};
constexpr Phrase goneFromTheirs{"clause", CAROM_TEXT("core", "it is deleted in theirs")};
constexpr Phrase disputedValue{"clause", CAROM_TEXT("core", "its %1 is %2 in ours and %3 in theirs")};
constexpr Phrase disputedTrait{"clause", CAROM_TEXT("core", "its %1 differs")};
constexpr Phrase disputedMore{"clause", CAROM_TEXT("core", "and %1 more")};
constexpr Phrase disputedGrid{"clause", CAROM_TEXT("core", "it has %1 in ours and %2 in theirs")};
constexpr Phrase disputedCell{"clause", CAROM_TEXT("core", "cell (%1, %2) is %3 in ours and %4 in theirs")};
constexpr Phrase disputedCells{"clause", CAROM_TEXT("core", "%1 cells differ")};
constexpr Phrase disputedMap{"map-name", CAROM_TEXT("core", "the map")};
constexpr Phrase disputedTerrain{"terrain-name", CAROM_TEXT("core", "the terrain")};
// clang-format on
} // namespace phrases

namespace {

template <class Name>
Message disputeOver(const Name& name, std::span<const Contrast> contrasts,
                    const Phrase& phrase = phrases::bothChanged) {
    const std::size_t listed = std::min<std::size_t>(contrasts.size(), 4);
    std::vector<Message::Value> clauses;
    for (const Contrast& contrast : contrasts.first(listed)) {
        clauses.emplace_back(std::make_shared<const Message>(
            contrast.values.empty() ? Message(phrases::disputedTrait, contrast.label)
                                    : Message(phrases::disputedValue, contrast.label, contrast.values.front(),
                                              contrast.values.back())));
    }
    if (listed < contrasts.size()) {
        clauses.emplace_back(
            std::make_shared<const Message>(phrases::disputedMore, contrasts.size() - listed));
    }
    return Message(phrase, name, listOf(clauses));
}

/// For an object, a rule or a prefab, which one side may lack.
template <class Item, class NameOf, class ContrastsOf>
Message disputeOverItem(const std::vector<Item>& ours, const std::vector<Item>& theirs, const NameOf& nameOf,
                        const ContrastsOf& contrastsOf) {
    if (ours.empty()) {
        return Message(phrases::deletedByUs, nameOf(theirs.front()));
    }
    if (theirs.empty()) {
        return Message(phrases::deletedByThem, nameOf(ours.front()));
    }
    return disputeOver(nameOf(ours.front()), contrastsOf(ours.front(), theirs.front()));
}

Message doubtOver(std::span<const ObjectPtr> ours, std::span<const ObjectPtr> theirs) {
    if (ours.empty()) {
        return Message(phrases::doubtfulEdit, theirs.front()->label(), Message(phrases::goneFromOurs));
    }
    return theirs.empty()
               ? Message(phrases::doubtfulEdit, ours.front()->label(), Message(phrases::goneFromTheirs))
               : disputeOver(ours.front()->label(), contrastsBetween(*ours.front(), *theirs.front()),
                             phrases::doubtfulEdit);
}

Message disputeOverTerrain(const Terrain& ours, const Terrain& theirs) {
    const Message name(phrases::disputedTerrain);
    if (ours.isAbsent() != theirs.isAbsent()) {
        return Message(ours.isAbsent() ? phrases::deletedByUs : phrases::deletedByThem, name);
    }
    if (!isSameGrid(ours, theirs)) {
        return Message(phrases::bothChanged, name,
                       Message(phrases::disputedGrid, gridInSentence(ours), gridInSentence(theirs)));
    }
    const std::vector<CellChange> cells = cellChangesBetween(ours, theirs);
    if (cells.size() != 1) {
        return Message(phrases::bothChanged, name, Message(phrases::disputedCells, cells.size()));
    }
    const auto [cell, own, other] = cells.front();
    return Message(phrases::bothChanged, name,
                   Message(phrases::disputedCell, cell.column, cell.row, own, other));
}

Message disputeOverSettings(const MapSettings& ours, const MapSettings& theirs) {
    std::vector<Contrast> contrasts;
    for (const Trait<MapSettings>& setting : differingTraits(ours, theirs)) {
        contrasts.push_back(contrastIn(setting, ours, theirs));
    }
    return disputeOver(Message(phrases::disputedMap), contrasts);
}

Aabb placeOfTerrains(const Terrain& ours, const Terrain& theirs) {
    Aabb place = Aabb::none();
    if (!isSameGrid(ours, theirs)) {
        return (ours.hasArea() ? ours.bounds() : place).merged(theirs.hasArea() ? theirs.bounds() : place);
    }
    for (const CellChange& change :
         ours.hasArea() ? cellChangesBetween(ours, theirs) : std::vector<CellChange>()) {
        place = place.merged(ours.boundsOf(change.cell));
    }
    return place;
}

} // namespace

Message messageOf(const Conflict& conflict) {
    const MapSettings& ours = conflict.ours.settings;
    const MapSettings& theirs = conflict.theirs.settings;
    const auto contrastsOfPointed = [](const auto& a, const auto& b) { return contrastsBetween(*a, *b); };
    switch (conflict.subject) {
    case Subject::Object:
        if (conflict.isDoubtful) {
            return doubtOver(conflict.ours.objects, conflict.theirs.objects);
        }
        return disputeOverItem(
            conflict.ours.objects, conflict.theirs.objects,
            [](const ObjectPtr& object) { return object->label(); }, contrastsOfPointed);
    case Subject::Prefab:
        return disputeOverItem(
            ours.prefabs, theirs.prefabs, [](const PrefabPtr& prefab) { return nameInSentence(*prefab); },
            contrastsOfPointed);
    case Subject::Rule:
        return disputeOverItem(
            ours.game.rules, theirs.game.rules, [](const Rule& rule) { return nameInSentence(rule); },
            [](const Rule& a, const Rule& b) { return contrastsBetween(a, b); });
    case Subject::Terrain:
        return disputeOverTerrain(*conflict.ours.terrain, *conflict.theirs.terrain);
    default:
        return disputeOverSettings(ours, theirs);
    }
}

ConflictPtr placedOn(const Map& map, const ConflictPtr& conflict) {
    if (conflict->subject != Subject::Prefab) {
        return conflict;
    }
    const Map& either = conflict->ours.settings.prefabs.empty() ? conflict->theirs : conflict->ours;
    const PrefabPtr standing = findPrefab(map.settings, either.settings.prefabs.front()->id);
    const std::vector<Instance> instances = standing ? instancesOf(map, standing) : std::vector<Instance>();
    if (instances.empty()) {
        return conflict;
    }
    auto placed = std::make_shared<Conflict>(*conflict);
    for (Map* version : {&placed->ours, &placed->theirs}) {
        for (const PrefabPtr& prefab : version->settings.prefabs) {
            const Result<std::vector<MapObject>> parts =
                placementOf(instances.front()).and_then([&](const Placement& placement) {
                    return placedParts(*prefab, placement);
                });
            for (const MapObject& part : parts.value_or(std::vector<MapObject>())) {
                restoreObject(*version, part);
            }
        }
    }
    return placed;
}

ConflictVersion versionOf(const Conflict& conflict, MergeSide side) {
    const Map& own = conflict.version(side);
    const Map& other = conflict.version(side == MergeSide::Ours ? MergeSide::Theirs : MergeSide::Ours);
    ConflictVersion version{own.objects, {}, {}};
    if (const Terrain& terrain = *own.terrain; terrain.hasArea()) {
        terrain.forBlockedCells([&](Cell cell) {
            if (terrain.cellSize != other.terrain->cellSize || !other.terrain->isBlocked(cell)) {
                version.cells.push_back(terrain.boundsOf(cell));
            }
        });
    }
    for (const auto point : {&MapSettings::startPoint, &MapSettings::endPoint}) {
        if ((own.settings.*point).onGround() != (other.settings.*point).onGround()) {
            version.point = (own.settings.*point).onGround();
        }
    }
    return version;
}

std::optional<Aabb> placeOf(const Conflict& conflict) {
    Aabb place = Aabb::none();
    if (conflict.subject == Subject::Terrain) {
        place = placeOfTerrains(*conflict.ours.terrain, *conflict.theirs.terrain);
    } else {
        for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
            const ConflictVersion version = versionOf(conflict, side);
            place = version.point ? place.merged(*version.point) : place;
            for (const ObjectPtr& object : version.objects) {
                place = place.merged(object->extent());
            }
        }
    }
    return place.isNone() ? std::nullopt : std::optional(place);
}

std::optional<ObjectId> idOf(const Conflict& conflict) {
    const std::vector<ObjectPtr>& objects =
        (conflict.ours.objects.empty() ? conflict.theirs : conflict.ours).objects;
    return objects.empty() ? std::nullopt : std::optional(objects.front()->id);
}

std::vector<ConflictPtr> conflictsMissingFrom(std::span<const ConflictPtr> known,
                                              std::span<const ConflictPtr> conflicts) {
    if (known.empty() || conflicts.empty()) {
        return {conflicts.begin(), conflicts.end()};
    }
    std::multimap<std::string, ConflictPtr> bySentence;
    for (const ConflictPtr& conflict : known) {
        bySentence.emplace(describe(messageOf(*conflict)), conflict);
    }
    std::vector<ConflictPtr> missing;
    for (const ConflictPtr& conflict : conflicts) {
        const auto [first, last] = bySentence.equal_range(describe(messageOf(*conflict)));
        const auto equal = std::find_if(first, last, [&](const auto& entry) {
            return entry.second == conflict ||
                   (changesBetween(entry.second->ours, conflict->ours).empty() &&
                    changesBetween(entry.second->theirs, conflict->theirs).empty());
        });
        if (equal == last) {
            missing.push_back(conflict);
        } else {
            bySentence.erase(equal);
        }
    }
    return missing;
}

} // namespace carom
