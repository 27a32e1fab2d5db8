#include "core/compare/changes.h"

#include "core/base/listing.h"
#include "core/compare/conflicts.h"
#include "core/compare/parts/draft.h"
#include "core/compare/parts/grids.h"
#include "core/compare/parts/pairing.h"
#include "core/compare/parts/three_way.h"
#include "core/compare/parts/wording.h"
#include "core/compare/take_back.h"
#include "core/map/edit/groups.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase objectAdded{"added", CAROM_TEXT("core", "%1 was added at %2.")};
constexpr Phrase objectRemoved{"removed", CAROM_TEXT("core", "%1 was removed from %2.")};
constexpr Phrase thingAdded{"added", CAROM_TEXT("core", "%1 was added.")};
constexpr Phrase thingRemoved{"removed", CAROM_TEXT("core", "%1 was removed.")};
constexpr Phrase thingChanged{"changed", CAROM_TEXT("core", "%1 %2.")};
constexpr Phrase theMapItself{"map-name", CAROM_TEXT("core", "the map")};
constexpr Phrase theGroupNamed{"group-name", CAROM_TEXT("core", "the group \"%1\"")};
constexpr Phrase movedBy{"clause", CAROM_TEXT("core", "moved %1")};
constexpr Phrase movedByBoth{"clause", CAROM_TEXT("core", "moved %1 and %2")};
constexpr Phrase wayEast{"way", CAROM_TEXT("core", "%1 east")};
constexpr Phrase wayWest{"way", CAROM_TEXT("core", "%1 west")};
constexpr Phrase wayNorth{"way", CAROM_TEXT("core", "%1 north")};
constexpr Phrase waySouth{"way", CAROM_TEXT("core", "%1 south")};
constexpr Phrase changedIts{"clause", CAROM_TEXT("core", "changed its %1")};
constexpr Phrase changedItsValue{"clause", CAROM_TEXT("core", "changed its %1 from %2 to %3")};
constexpr Phrase andMoreChanges{"clause", CAROM_TEXT("core", "and %1 more")};
constexpr Phrase nowHidden{"clause", CAROM_TEXT("core", "is now hidden")};
constexpr Phrase nowShown{"clause", CAROM_TEXT("core", "is now shown")};
constexpr Phrase nowLocked{"clause", CAROM_TEXT("core", "is now locked")};
constexpr Phrase nowUnlocked{"clause", CAROM_TEXT("core", "is now unlocked")};
constexpr Phrase nowAsOne{"clause", CAROM_TEXT("core", "is now selected as one")};
constexpr Phrase nowOneByOne{"clause", CAROM_TEXT("core", "is no longer selected as one")};
constexpr Phrase gridAdded{"added", CAROM_TEXT("core", "a terrain of %1 was added.")};
constexpr Phrase gridRemoved{"removed", CAROM_TEXT("core", "the terrain of %1 was removed.")};
constexpr Phrase gridChanged{"changed", CAROM_TEXT("core", "the terrain changed from %1 to %2.")};
constexpr Phrase gridRowsChanged{"changed", CAROM_TEXT("core", "the lengths of the terrain's rows changed.")};
constexpr Phrase oneCellBlocked{"changed", CAROM_TEXT("core", "cell (%1, %2) blocked.")};
constexpr Phrase oneCellFreed{"changed", CAROM_TEXT("core", "cell (%1, %2) freed.")};
constexpr Phrase oneCellRevalued{"changed", CAROM_TEXT("core", "cell (%1, %2) changed from %3 to %4.")};
constexpr Phrase cellsBlocked{"changed", CAROM_TEXT("core", "%1 cells blocked.")};
constexpr Phrase cellsFreed{"changed", CAROM_TEXT("core", "%1 cells freed.")};
constexpr Phrase cellsRevalued{"changed", CAROM_TEXT("core", "%1 free cells changed their value.")};
constexpr Phrase conflictCame{"added", CAROM_TEXT("core", "a conflict was added: %1")};
constexpr Phrase conflictWent{"removed", CAROM_TEXT("core", "a conflict was settled: %1")};
// clang-format on
} // namespace phrases

namespace {

Message moveClause(Vec2 way) {
    // A tiny move must not read as 0.
    const Message across(way.x < 0 ? phrases::wayWest : phrases::wayEast, asLength(std::abs(way.x), 0));
    const Message along(way.z < 0 ? phrases::waySouth : phrases::wayNorth, asLength(std::abs(way.z), 0));
    const Vec2 stored = roundEdited(way);
    return stored.x != 0 && stored.z != 0 ? Message(phrases::movedByBoth, across, along)
                                          : Message(phrases::movedBy, stored.z == 0 ? across : along);
}

Message changeClause(const Contrast& contrast) {
    if (contrast.told) {
        return *contrast.told;
    }
    return contrast.values.empty() ? Message(phrases::changedIts, contrast.label)
                                   : Message(phrases::changedItsValue, contrast.label,
                                             contrast.values.front(), contrast.values.back());
}

/// `way` is how far an object moved.
template <class Name>
MapChange changeOf(Subject subject, const Name& name, std::span<const Contrast> contrasts, Vec2 way = {}) {
    constexpr std::size_t mostClauses = 6;
    std::vector<Message::Value> clauses;
    std::vector<std::string> keys;
    for (const Contrast& contrast : contrasts) {
        if (clauses.size() < mostClauses) {
            clauses.emplace_back(std::make_shared<const Message>(
                contrast.id == trait::position ? moveClause(way) : changeClause(contrast)));
        }
        keys.push_back(contrast.key);
    }
    if (contrasts.size() > mostClauses) {
        clauses.emplace_back(
            std::make_shared<const Message>(phrases::andMoreChanges, contrasts.size() - mostClauses));
    }
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return {ChangeKind::Changed, subject, Message(phrases::thingChanged, name, listOf(clauses)),
            std::move(keys)};
}

MapChange additionOrRemoval(Subject subject, const Message& name, bool isAdded) {
    return {isAdded ? ChangeKind::Added : ChangeKind::Removed, subject,
            Message(isAdded ? phrases::thingAdded : phrases::thingRemoved, name)};
}

MapChange cellsChange(const Terrain& terrain, std::vector<CellChange> cells, const Phrase& one,
                      const Phrase& many) {
    const auto [first, was, now] = cells.front();
    MapChange change{ChangeKind::Changed,
                     Subject::Terrain,
                     cells.size() == 1 ? Message(one, first.column, first.row, was, now)
                                       : Message(many, cells.size()),
                     {"terrain.data"}};
    if (terrain.hasArea()) {
        Aabb place = Aabb::none();
        for (const CellChange& cell : cells) {
            place = place.merged(terrain.boundsOf(cell.cell));
        }
        change.place = place;
    }
    change.takeBack = takingBackCells(cells);
    change.cells = std::move(cells);
    return change;
}

MapChange gridChange(const Terrain& before, const Terrain& after) {
    if (before.isAbsent() != after.isAbsent()) {
        return before.isAbsent() ? MapChange{ChangeKind::Added, Subject::Terrain,
                                             Message(phrases::gridAdded, gridInSentence(after))}
                                 : MapChange{ChangeKind::Removed, Subject::Terrain,
                                             Message(phrases::gridRemoved, gridInSentence(before))};
    }
    std::vector<std::string> keys;
    for (const auto& [key, differs] : {std::pair{"terrain.cellSize", before.cellSize != after.cellSize},
                                       {"terrain.height", before.height != after.height},
                                       {"terrain.width", before.width != after.width}}) {
        if (differs) {
            keys.emplace_back(key);
        }
    }
    if (keys.empty()) {
        return {ChangeKind::Changed, Subject::Terrain, Message(phrases::gridRowsChanged), {"terrain.data"}};
    }
    return {ChangeKind::Changed, Subject::Terrain,
            Message(phrases::gridChanged, gridInSentence(before), gridInSentence(after)), std::move(keys)};
}

class ChangeLister {
public:
    ChangeLister(const Map& before, const Map& after)
        : before_(std::make_shared<const Map>(before)), after_(after) {}

    std::vector<MapChange> list() {
        listObjects();
        listTerrain();
        listPrefabs();
        listRules();
        listSettings();
        listGroups();
        listConflicts();
        return std::move(changes_);
    }

private:
    void add(MapChange change, TakeBack takeBack) {
        change.takeBack = std::move(takeBack);
        changes_.push_back(std::move(change));
    }

    void listObjects() {
        const Pairing pairing = pairById(before_->objects, after_.objects);
        std::vector<ObjectChange> pairs;
        for (std::size_t place = 0; place < after_.objects.size(); ++place) {
            const ObjectPtr& now = after_.objects[place];
            if (const std::size_t was = pairing.ofNew[place]; was == Pairing::none) {
                pairs.push_back({nullptr, now});
            } else if (!isSameObject(*before_->objects[was], *now)) {
                pairs.push_back({before_->objects[was], now});
            }
        }
        for (std::size_t place = 0; place < before_->objects.size(); ++place) {
            if (pairing.ofOld[place] == Pairing::none) {
                pairs.push_back({before_->objects[place], nullptr});
            }
        }
        std::ranges::stable_sort(
            pairs, {}, [](const ObjectChange& pair) { return (pair.after ? pair.after : pair.before)->id; });
        changes_.reserve(pairs.size());
        for (const ObjectChange& pair : pairs) {
            MapChange change =
                pair.before && pair.after ? editOf(*pair.before, *pair.after) : comingOrGoingOf(pair);
            change.before = pair.before;
            change.after = pair.after;
            change.place = (pair.before ? pair.before->extent() : Aabb::none())
                               .merged(pair.after ? pair.after->extent() : Aabb::none());
            add(std::move(change), takingBackObject(before_, pair));
        }
    }

    static MapChange editOf(const MapObject& was, const MapObject& now) {
        MapChange change =
            changeOf(Subject::Object, was.label(), contrastsBetween(was, now), now.origin() - was.origin());
        const auto has = [&](const char* key) { return std::ranges::count(change.keys, key) > 0; };
        if (now.isObstacle() && was.bounds != now.bounds && !has("bounds") &&
            (has("position") || has("shape"))) {
            change.keys.insert(std::ranges::lower_bound(change.keys, "bounds"), "bounds");
        }
        return change;
    }

    static MapChange comingOrGoingOf(const ObjectChange& pair) {
        const MapObject& object = pair.after ? *pair.after : *pair.before;
        return {pair.after ? ChangeKind::Added : ChangeKind::Removed, Subject::Object,
                Message(pair.after ? phrases::objectAdded : phrases::objectRemoved, object.label(),
                        asPoint(object.origin()))};
    }

    void listTerrain() {
        const Terrain& was = *before_->terrain;
        const Terrain& now = *after_.terrain;
        if (!isSameGrid(was, now)) {
            MapChange change = gridChange(was, now);
            if (was.hasArea() || now.hasArea()) {
                change.place = (was.hasArea() ? was.bounds() : Aabb::none())
                                   .merged(now.hasArea() ? now.bounds() : Aabb::none());
            }
            add(std::move(change), takingBackGrid(before_));
        }
        const std::vector<CellChange> all = cellChangesBetween(was, now);
        const auto listCells = [&](bool wasBlocked, bool isBlocked, const Phrase& one, const Phrase& many) {
            std::vector<CellChange> cells;
            std::ranges::copy_if(all, std::back_inserter(cells), [&](const CellChange& cell) {
                return (cell.before == Terrain::blocked) == wasBlocked &&
                       (cell.after == Terrain::blocked) == isBlocked;
            });
            if (!cells.empty()) {
                changes_.push_back(cellsChange(now, std::move(cells), one, many));
            }
        };
        listCells(false, true, phrases::oneCellBlocked, phrases::cellsBlocked);
        listCells(true, false, phrases::oneCellFreed, phrases::cellsFreed);
        listCells(false, false, phrases::oneCellRevalued, phrases::cellsRevalued);
    }

    void listPrefabs() {
        for (const PrefabPtr& now : after_.settings.prefabs) {
            if (const PrefabPtr was = findPrefab(before_->settings, now->id); !was) {
                add(additionOrRemoval(Subject::Prefab, nameInSentence(*now), true),
                    takingBackPrefab(before_, now->id));
            } else if (!isSamePrefab(*was, *now)) {
                add(changeOf(Subject::Prefab, nameInSentence(*was), contrastsBetween(*was, *now)),
                    takingBackPrefab(before_, now->id));
            }
        }
        for (const PrefabPtr& was : before_->settings.prefabs) {
            if (!findPrefab(after_.settings, was->id)) {
                add(additionOrRemoval(Subject::Prefab, nameInSentence(*was), false),
                    takingBackPrefab(before_, was->id));
            }
        }
    }

    void listRules() {
        const std::vector<Rule>& old = before_->settings.game.rules;
        const std::vector<Rule>& rules = after_.settings.game.rules;
        const Pairing pairing = pairRules(old, rules);
        for (std::size_t place = 0; place < rules.size(); ++place) {
            const Rule& now = rules[place];
            if (const std::size_t was = pairing.ofNew[place]; was == Pairing::none) {
                add(additionOrRemoval(Subject::Rule, nameInSentence(now), true),
                    takingBackRule(before_, was, &now));
            } else if (const std::vector<Contrast> contrasts = contrastsBetween(old[was], now);
                       !contrasts.empty()) {
                add(changeOf(Subject::Rule, nameInSentence(now), contrasts),
                    takingBackRule(before_, was, &now));
            }
        }
        for (std::size_t was = 0; was < old.size(); ++was) {
            if (pairing.ofOld[was] == Pairing::none) {
                add(additionOrRemoval(Subject::Rule, nameInSentence(old[was]), false),
                    takingBackRule(before_, was, nullptr));
            }
        }
    }

    void listSettings() {
        const MapSettings& was = before_->settings;
        const MapSettings& now = after_.settings;
        for (const Trait<MapSettings>& setting : differingTraits(was, now)) {
            const Contrast contrast = contrastIn(setting, was, now);
            MapChange change = changeOf(setting.id == trait::import ? Subject::Import : Subject::Setting,
                                        Message(phrases::theMapItself), {&contrast, 1});
            if (setting.id == "startPoint" || setting.id == "endPoint") {
                const auto point =
                    setting.id == "startPoint" ? &MapSettings::startPoint : &MapSettings::endPoint;
                change.place = Aabb::between((was.*point).onGround(), (now.*point).onGround());
            }
            add(std::move(change), takingBackSetting(before_, setting.take));
        }
    }

    /// The state of a group that comes or goes is part of its members' changes.
    void listGroups() {
        if (before_->settings.groups == after_.settings.groups) {
            return;
        }
        const GroupSizes old = groupSizes(before_->objects);
        for (const std::string& name : groupNames(after_)) {
            const GroupState was = before_->settings.stateOfGroup(name);
            const GroupState now = after_.settings.stateOfGroup(name);
            if (was == now || !old.contains(name)) {
                continue;
            }
            std::vector<Message::Value> clauses;
            const auto tell = [&](bool GroupState::* flag, const Phrase& on, const Phrase& off) {
                if (was.*flag != now.*flag) {
                    clauses.push_back(Message::valueOf(now.*flag ? on : off));
                }
            };
            tell(&GroupState::hidden, phrases::nowHidden, phrases::nowShown);
            tell(&GroupState::locked, phrases::nowLocked, phrases::nowUnlocked);
            tell(&GroupState::asOne, phrases::nowAsOne, phrases::nowOneByOne);
            add({ChangeKind::Changed,
                 Subject::Setting,
                 Message(phrases::thingChanged, Message(phrases::theGroupNamed, name), listOf(clauses)),
                 {"groups"}},
                [name, was](const Map& map) { return setGroupState(map, name, was); });
        }
    }

    void listConflicts() {
        for (const ConflictPtr& conflict :
             conflictsMissingFrom(before_->settings.conflicts, after_.settings.conflicts)) {
            add({.kind = ChangeKind::Added,
                 .subject = Subject::Conflict,
                 .message = Message(phrases::conflictCame, messageOf(*conflict)),
                 .place = placeOf(*conflict)},
                takingBackConflict(conflict, true));
        }
        for (const ConflictPtr& conflict :
             conflictsMissingFrom(after_.settings.conflicts, before_->settings.conflicts)) {
            add({.kind = ChangeKind::Removed,
                 .subject = Subject::Conflict,
                 .message = Message(phrases::conflictWent, messageOf(*conflict)),
                 .place = placeOf(*conflict)},
                takingBackConflict(conflict, false));
        }
    }

    /// Shared with the edits that take changes back.
    std::shared_ptr<const Map> before_;
    const Map& after_;
    std::vector<MapChange> changes_;
};

} // namespace

std::vector<MapChange> changesBetween(const Map& before, const Map& after) {
    return ChangeLister(before, after).list();
}

} // namespace carom
