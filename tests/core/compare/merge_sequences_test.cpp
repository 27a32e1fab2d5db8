#include "core/base/random.h"
#include "core/map/edit/compound.h"
#include "core/map/edit/groups.h"
#include "core/map/edit/walls.h"
#include "tests/core/compare/branches.h"
#include "tests/support/compare.h"

#include <set>

namespace carom::test {
namespace {

/// Random edits of every kind that a designer makes.
class Designer {
public:
    /// The kinds before this one touch only the objects that they are given, or add new ones.
    static constexpr int ownKinds = 9;
    static constexpr int kinds = 21;

    Designer(PrefabRig& rig, Random& random) : rig_(rig), random_(random) {}

    /// `mayTouch` picks among the groups and the lone objects.
    void work(int steps, int kindCount, const std::function<bool(const MapObject&)>& mayTouch) {
        for (int step = 0; step < steps; ++step) {
            PrefabRig::Keys all;
            std::ranges::transform(rig_.map.objects, std::back_inserter(all), &MapObject::key);
            std::vector<Whole> wholes = wholesAmong(rig_.map, all);
            std::erase_if(wholes, [&](const Whole& whole) { return !mayTouch(rig_[whole.keys.front()]); });
            const int kind = wholes.empty() ? 0 : random_.below(kindCount);
            const PrefabRig::Keys keys =
                wholes.empty()
                    ? all
                    : wholes.at(static_cast<std::size_t>(random_.below(static_cast<int>(wholes.size()))))
                          .keys;
            if (const Result<Patch> patch = kind < ownKinds ? editOwn(kind, keys) : editShared(kind, keys)) {
                rig_.apply(patch);
            }
        }
    }

    void work(int steps) {
        work(steps, kinds, [](const MapObject&) { return true; });
    }

private:
    Vec2 anywhere() { return roundEdited({random_.between(0, 30), random_.between(0, 30)}); }
    double amount() { return 0.25 * (1 + random_.below(8)); }

    Result<Patch> editOwn(int kind, const PrefabRig::Keys& keys) {
        const Map& map = rig_.map;
        const Vec2 at = anywhere();
        switch (kind) {
        case 0:
            return addObjects(map, {makeObstacle("wall", {at, roundEdited(at + Vec2{2, 1})})});
        case 1:
            return addObjects(map, {makeMarker("spawn", at), makeBody("ball", at, Circle{0.5}),
                                    makeRoom(Aabb::around(at, {3, 2}), 0.5)});
        case 2:
            return placePrefab(
                map,
                random_.below(2) == 0 || map.settings.prefabs.empty() ? palettePrefab(map.settings, "coin")
                                                                      : map.settings.prefabs.front(),
                std::array{Placement{at, {15.0 * random_.below(24), random_.below(2) == 0, amount()}}});
        case 3:
            return moveObjects(map, keys, at);
        case 4:
            return removeObjects(map, keys);
        case 5:
            return rotateObjects(map, keys, at, 15.0 * random_.below(24));
        case 6:
            return rig_.setting(keys.front(), "friction", amount());
        case 7:
            return setCustomProperty(map, keys, "team", amount());
        default:
            return changeRole(map, keys, Role::Body);
        }
    }

    Result<Patch> editShared(int kind, const PrefabRig::Keys& keys) {
        const Map& map = rig_.map;
        const std::string prefab = rig_[keys.back()].link.prefab;
        const auto inPrefab = [&](const Result<Patch>& edit) {
            return prefab.empty() || !edit ? edit : carryIntoPrefab(map, *edit, prefab);
        };
        switch (kind - ownKinds) {
        case 0:
            return paintTerrain(
                map, std::array{Cell{random_.below(6), random_.below(6)}, Cell{random_.below(6), 0}},
                random_.below(3));
        case 1:
            return resizeTerrain(map, 4 + random_.below(4), 4 + random_.below(4), 1);
        case 2:
            return setProperty(map, mapProperty(random_.below(2) == 0 ? "gravity" : "endPoint"), anywhere());
        case 3:
            return addRule(map,
                           {"ball", random_.below(2) == 0 ? "wall" : "coin", {.score = random_.below(3)}});
        case 4:
            return map.settings.game.rules.empty() ? Patch() : removeRule(map, 0);
        case 5:
            return groupObjects(map, keys, std::string(1, static_cast<char>('a' + random_.below(3))));
        case 6:
            return makePrefab(map, keys, "thing");
        case 7:
            return inPrefab(rig_.setting(keys.back(), "radius", amount()));
        case 8:
            return inPrefab(moveObjects(map, {&keys.back(), 1}, {amount(), 0}));
        case 9:
            return inPrefab(removeObjects(map, {&keys.back(), 1}));
        case 10: {
            const Vec2 at = rig_[keys.back()].origin() + Vec2{amount(), 3};
            const ObjectKey part =
                rig_.apply(addObjects(map, {makeObstacle("post", at, Circle{0.25})})).front();
            return addToPrefab(map, std::array{keys.back(), part});
        }
        default:
            return prefab.empty() ? setCustomProperty(map, "level", amount()) : deletePrefab(map, prefab);
        }
    }

    PrefabRig& rig_;
    Random& random_;
};

Map designedMap(Random& random) {
    PrefabRig rig;
    rig.makeCart();
    rig.place(rig.lastPrefab(), {9, 9}, {.angle = 30});
    rig.apply(resizeTerrain(rig.map, 6, 6, 1));
    Designer(rig, random).work(8);
    return rig.map;
}

/// Each object's line, without the numbers and names that a merge may change.
std::multiset<std::string> drawnObjectsOf(const Map& map) {
    std::multiset<std::string> lines;
    for (const ObjectPtr& object : map.objects) {
        auto copy = std::make_shared<MapObject>(*object);
        copy->id = copy->link.instance = {};
        copy->group.clear();
        lines.insert(writeMap({.settings = {}, .objects = {copy}, .counters = {}}));
    }
    return lines;
}

/// Empty if no id is used twice, and no instance has a part twice or lacks its prefab.
std::string faultOfMerged(const Map& map) {
    std::set<ObjectId> ids;
    std::set<std::tuple<std::string, ObjectId, ObjectId>> parts;
    for (const ObjectPtr& object : map.objects) {
        const PrefabLink& link = object->link;
        if (!ids.insert(object->id).second || object->id >= map.counters.nextId ||
            (link && (!parts.emplace(link.prefab, link.instance, link.part).second ||
                      !findPrefab(map.settings, link.prefab)))) {
            return object->label();
        }
    }
    return {};
}

} // namespace

class MergeSequencesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("CAROM_SEEDS"), 15); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void init() {
        QFETCH_GLOBAL(const int, seed);
        random_ = Random(static_cast<std::uint64_t>(seed));
    }

    void mergingWithAnUnchangedSideGivesTheOther() {
        Branches branches(designedMap(random_));
        Designer(branches.ours, random_).work(10);
        const Map edited = savedAndOpened(branches.ours.map);
        QCOMPARE(writeMap(mergeMaps(branches.base, edited, branches.base)->map), writeMap(edited));
        QCOMPARE(writeMap(mergeMaps(branches.base, edited, edited)->map), writeMap(edited));
        QCOMPARE(contentsOfMap(mergeMaps(branches.base, branches.base, edited)->map), contentsOfMap(edited));
        QCOMPARE(contentsOfMap(mergeMaps({}, edited, edited)->map), contentsOfMap(edited));
    }

    void editsToDifferentObjectsAreAllKept() {
        Branches branches(designedMap(random_));
        for (int parity = 0; PrefabRig * side : {&branches.ours, &branches.theirs}) {
            Designer(*side, random_).work(10, Designer::ownKinds, [parity](const MapObject& object) {
                return (object.group.empty() ? toInteger(object.id) : object.group.back()) % 2 == parity;
            });
            ++parity;
        }
        std::multiset<std::string> expected = drawnObjectsOf(savedAndOpened(branches.ours.map));
        expected.merge(drawnObjectsOf(savedAndOpened(branches.theirs.map)));
        for (const std::string& line : drawnObjectsOf(branches.base)) {
            QVERIFY(!expected.extract(line).empty());
        }
        const Map merged = branches.merged();
        QCOMPARE(sentencesOfConflicts(merged), "");
        QVERIFY(drawnObjectsOf(merged) == expected);
        QCOMPARE(faultOfMerged(merged), "");
    }

    void rebasingCommitByCommitEndsAsOneMergeDoes() {
        Branches branches(designedMap(random_));
        const auto isNew = [&](const MapObject& object) {
            return object.id >= branches.base.counters.nextId;
        };
        Designer(branches.ours, random_).work(4, Designer::ownKinds, isNew);
        Map rebased = savedAndOpened(branches.ours.map);
        for (int commit = 0; commit < 6; ++commit) {
            const Map parent = savedAndOpened(branches.theirs.map);
            Designer(branches.theirs, random_).work(2, Designer::ownKinds, isNew);
            rebased = savedAndOpened(mergeMaps(parent, rebased, savedAndOpened(branches.theirs.map))->map);
            QCOMPARE(sentencesOfConflicts(rebased), "");
        }
        QVERIFY(drawnObjectsOf(rebased) == drawnObjectsOf(branches.merged()));
        QCOMPARE(faultOfMerged(rebased), "");
        QCOMPARE(groupNames(rebased).size(), groupNames(branches.merged()).size());
    }

    void takingBackEveryChangeGivesTheOldMap() {
        Branches branches(designedMap(random_));
        Designer(branches.ours, random_).work(10);
        const Map edited = savedAndOpened(branches.ours.map);
        PrefabRig inTurn{edited};
        for (const MapChange& change : changesBetween(branches.base, edited)) {
            inTurn.apply(change.takeBack(inTurn.map));
        }
        QCOMPARE(contentsOfMap(inTurn.map), contentsOfMap(branches.base));

        // As in the editor, which compares again after each.
        PrefabRig atRandom{edited};
        std::vector<MapChange> left = changesBetween(branches.base, edited);
        for (std::size_t tries = 3 * left.size(); !left.empty() && tries > 0; --tries) {
            atRandom.apply(left.at(static_cast<std::size_t>(random_.below(static_cast<int>(left.size()))))
                               .takeBack(atRandom.map));
            left = changesBetween(branches.base, atRandom.map);
        }
        QCOMPARE(contentsOfMap(atRandom.map), contentsOfMap(branches.base));
    }

    void anyMergeOpensAndCanBeSettled() {
        Branches branches(designedMap(random_));
        Designer(branches.ours, random_).work(10);
        Designer(branches.theirs, random_).work(10);
        const Map merged = branches.merged();
        QCOMPARE(writeMap(savedAndOpened(merged)), writeMap(merged));
        QCOMPARE(faultOfMerged(merged), "");
        for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
            const Map settled = savedAndOpened(settledFor(merged, side));
            QCOMPARE(sentencesOfConflicts(settled), "");
            QCOMPARE(faultOfMerged(settled), "");
        }
    }

private:
    Random random_{1};
};

CAROM_TEST_SUITE(MergeSequencesTest)

} // namespace carom::test

#include "merge_sequences_test.moc"
