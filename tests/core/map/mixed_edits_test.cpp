#include "core/base/random.h"
#include "core/formats/clipboard.h"
#include "core/map/compile/server_map.h"
#include "core/map/edit/cells.h"
#include "core/map/edit/clippings.h"
#include "core/map/edit/groups.h"
#include "core/map/edit/pixels.h"
#include "core/map/edit/repeat/arrays.h"
#include "core/map/edit/repeat/each.h"
#include "core/map/edit/solids/booleans.h"
#include "core/map/edit/walls.h"
#include "tests/core/checks/checked_map.h"
#include "tests/core/map/prefabs/prefab_rig.h"
#include "tests/support/compare.h"

#include <set>

namespace carom::test {
namespace {

const WallShape& wallOfObject(const MapObject& object) {
    return std::get<WallShape>(object.shapes.at(0).shape);
}

/// Makes a prefab of a room with two unlike doors, a marker and a zone, and gives its first instance.
PrefabRig::Keys makeHouseIn(PrefabRig& rig) {
    MapObject room = makeRoom({{-4, -3}, {4, 3}}, 0.5);
    std::get<WallShape>(room.shapes[0].shape).openings = {{4, 2}, {11, 1.5}};
    MapObject zone = makeObstacle("indoors", {{-3, -2}, {0, 2}});
    zone.sensor = true;
    const PrefabRig::Keys keys = rig.apply(addObjects(rig.map, {room, makeMarker("spawn", {2, 1}), zone}));
    rig.apply(makePrefab(rig.map, keys, "house"));
    return keys;
}

PrefabRig::Keys everyKeyOf(const Map& map) {
    PrefabRig::Keys keys(map.objects.size());
    std::ranges::transform(map.objects, keys.begin(), &MapObject::key);
    return keys;
}

Result<Patch> patchOfSolids(const Result<SolidsEdit>& edit) {
    return edit.map([](const SolidsEdit& made) { return made.patch; });
}

/// Random edits of every kind, to whole groups as the editor selects them.
class MixedSequence {
public:
    static constexpr int kinds = 14;
    /// The kinds before this one make no override.
    static constexpr int firstOverriding = 11;

    explicit MixedSequence(std::uint64_t seed) : random_(seed) { makeHouseIn(rig); }

    Result<Patch> edit(int kind) {
        const Map& map = rig.map;
        const PrefabRig::Keys keys = anyWhole();
        const Vec2 at{0.25 * random_.below(80), 0.25 * random_.below(80)};
        const double angle = random_.below(2) == 0 ? 90.0 * random_.below(4) : 15.0 * random_.below(24);
        const double factor = 0.8 + 0.05 * random_.below(9);
        switch (kind) {
        case 0:
            return placePrefab(
                map, random_.below(3) == 0 ? palettePrefab(map.settings, "coin") : map.settings.prefabs[0],
                std::array{Placement{at, {angle, random_.below(2) == 0, factor}}});
        case 1:
            return addObjects(map, {makeRing(at, 5 * factor, 0.5), makeMarker("camera", at)});
        case 2:
            return transformEach(map, everyKeyOf(map), factor, angle);
        case 3:
            return arrayInCircle(map, keys, {.count = 3, .centre = at});
        case 4:
            return arrayInRow(map, keys, 2, at);
        case 5:
            return flipObjects(map, keys, random_.below(2) == 0 ? Axis::X : Axis::Z);
        case 6:
            return pasteObjects(map, readClipping(writeMap(clippingOf(map, keys))).value(), at);
        case 7:
            return changePositions(map, keys, [&](Vec2 /*old*/) { return at; });
        case 8:
            return setHasPixels(map, !map.settings.pixels);
        case 9:
            return groupObjects(map, keys, "row " + std::to_string(random_.below(3)));
        case 10:
            return changeProperty(
                       map, keys,
                       objectProperty(random_.below(2) == 0 ? "openingWidth" : "thickness", Section::None),
                       [&](const PropertyValue& old) { return std::get<double>(old) * factor; })
                .and_then([&](Patch patch) {
                    return carryIntoPrefab(map, std::move(patch), map.settings.prefabs[0]->id);
                });
        case 11:
            return patchOfSolids(uniteObjects(map, solidObstacles()));
        case 12:
            return patchOfSolids(subtractNewest(map, solidObstacles()));
        default:
            return revertOverrides(map, keys);
        }
    }

    int below(int count) { return random_.below(count); }

    PrefabRig rig;

private:
    PrefabRig::Keys anyWhole() {
        const std::vector<Whole> wholes = wholesAmong(rig.map, everyKeyOf(rig.map));
        return wholes.at(static_cast<std::size_t>(random_.below(static_cast<int>(wholes.size())))).keys;
    }

    /// With the markers, which must stay as they are.
    PrefabRig::Keys solidObstacles() const {
        PrefabRig::Keys keys = everyKeyOf(rig.map);
        std::erase_if(keys, [&](ObjectKey key) { return rig[key].isBody() || rig[key].isZone(); });
        return keys;
    }

    Random random_;
};

} // namespace

class MixedEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anySequenceUndoesSavesAndExports() {
        std::set<int> made;
        const int seeds = std::max(qEnvironmentVariableIntValue("CAROM_SEEDS"), 10);
        for (int seed = 1; seed <= seeds; ++seed) {
            MixedSequence sequence(static_cast<std::uint64_t>(seed));
            Map& map = sequence.rig.map;
            std::vector<std::pair<Patch, std::string>> history;
            std::string text = writeMap(map);
            for (int step = 0; step < 20; ++step) {
                const bool staysTrue = step < 12;
                const int kind =
                    sequence.below(staysTrue ? MixedSequence::firstOverriding : MixedSequence::kinds);
                const QByteArray where =
                    QString("seed %1, step %2, kind %3").arg(seed).arg(step).arg(kind).toUtf8();
                const Result<Patch> patch = sequence.edit(kind);
                QVERIFY2(patch || kind >= MixedSequence::firstOverriding, where);
                if (!patch || map.objects.size() + patch->objects.size() > 100) {
                    continue;
                }
                made.insert(kind);
                const auto markers = std::ranges::count_if(map.objects, &MapObject::isMarker);
                applyPatch(*patch, map);
                history.emplace_back(*patch, std::exchange(text, writeMap(map)));
                QVERIFY2(writeMap(readMap(text).value().map) == text, where);
                QVERIFY2(std::ranges::count_if(map.objects, &MapObject::isMarker) >= markers, where);
                const std::string overrides = staysTrue ? sequence.rig.overrides(everyKeyOf(map)) : "";
                QVERIFY2(overrides.empty(), where + ": " + overrides.c_str());
            }
            CAROM_VERIFY_RESULT(compileServerMap(map));
            for (; !history.empty(); history.pop_back()) {
                applyPatch(history.back().first.inverted(), map);
                QCOMPARE(writeMap(map), history.back().second);
            }
        }
        QCOMPARE(std::ssize(made), MixedSequence::kinds);
    }

    void wallsFollowTheirPrefabAndKeepTheirOverrides() {
        PrefabRig rig;
        const auto first = makeHouseIn(rig);
        const auto turned = rig.place(rig.lastPrefab(), {20, 0}, {30, true, 2});
        const auto own = rig.place(rig.lastPrefab(), {40, 0}, {.angle = 90});
        const auto widen = [&](ObjectKey key) {
            return changeProperty(rig.map, {&key, 1}, objectProperty("openingWidth", Section::None),
                                  [](const PropertyValue& old) { return std::get<double>(old) * 1.2; });
        };
        rig.apply(rig.setting(own[0], "openingWidth", 3.0));
        QCOMPARE(rig.overrides(own), "openingWidth");
        rig.apply(rig.carried(turned[0], widen(turned[0])));
        rig.apply(rig.carried(first[0], rig.setting(first[0], "thickness", 0.25)));
        QVERIFY((wallOfObject(rig[first[0]]).openings == std::vector<WallOpening>{{4, 2.4}, {11, 1.8}}));
        QVERIFY((wallOfObject(rig[own[0]]).openings == std::vector<WallOpening>{{4, 3}, {11, 3}}));
        QCOMPARE(wallOfObject(rig[turned[0]]).thickness, 0.5);
        QCOMPARE(wallOfObject(rig[own[0]]).thickness, 0.25);
        QCOMPARE(rig.overrides(turned), "");
        rig.apply(revertOverrides(rig.map, own));
        QVERIFY(wallOfObject(rig[own[0]]).openings == wallOfObject(rig[first[0]]).openings);
    }

    void aScaledRingChangesItsPrefabsRadius() {
        PrefabRig rig;
        MapObject ring = makeRing({}, 6, 0.5);
        std::get<WallShape>(ring.shapes[0].shape).openings = {{9, 2}};
        const auto first = rig.apply(addObjects(rig.map, {ring}));
        rig.apply(makePrefab(rig.map, first, "plaza"));
        const ObjectKey large = rig.place(rig.lastPrefab(), {50, 0}, {40, true, 2})[0];
        rig.apply(rig.carried(large, rig.setting(large, "ringRadius", 16.0)));
        QCOMPARE(ringRadiusOf(wallOfObject(rig[first[0]])).value(), 8.0);
        QCOMPARE(rig.overrides({first[0], large}), "");
    }

    void eachCopyIsAnInstanceWithAGroupOfItsOwn() {
        PrefabRig rig;
        const auto keys = makeHouseIn(rig);
        rig.apply(arrayInGrid(rig.map, keys, 2, 2, {10, 10}));
        rig.apply(duplicateObjects(rig.map, everyKeyOf(rig.map), {30, 0}));
        std::set<std::string> groups;
        for (const Instance& instance : instancesOf(rig.map, rig.map.settings.prefabs[0])) {
            const std::string& group = instance.objects[0]->group;
            QCOMPARE(std::ranges::count(instance.objects, group, &MapObject::group), 3);
            QVERIFY(rig.map.settings.stateOfGroup(group).asOne);
            groups.insert(group);
        }
        QCOMPARE(groups.size(), 8U);
    }

    void anUngroupedInstanceStillMovesAndScalesInOnePiece() {
        PrefabRig rig;
        const auto keys = makeHouseIn(rig);
        rig.apply(groupObjects(rig.map, keys, ""));
        rig.apply(changePositions(rig.map, keys, [](Vec2 old) { return Vec2{10, old.z}; }));
        rig.apply(transformEach(rig.map, keys, 2, 90));
        QCOMPARE(rig[keys[1]].origin(), (Vec2{8, 4}));
        QCOMPARE(rig.overrides(keys), "");
    }

    void aCutInstanceCanBeReverted() {
        PrefabRig rig;
        auto keys = makeHouseIn(rig);
        const MapObject room = rig[keys[0]];
        keys.push_back(rig.apply(addObjects(rig.map, {makeObstacle("cutter", {{3, -4}, {5, 4}})}))[0]);
        rig.apply(patchOfSolids(subtractNewest(rig.map, keys)));
        keys.pop_back();
        QCOMPARE(rig[keys[0]].extent().max.x, 3.0);
        QCOMPARE(rig.overrides(keys), "shape");
        rig.apply(revertOverrides(rig.map, keys));
        QVERIFY(rig[keys[0]] == room);
    }

    void pastedCellsCarryTheirPrefabs() {
        PrefabRig from;
        from.apply(resizeTerrain(from.map, 10, 10, 1));
        const auto coin = from.place("coin", {2, 2});
        const Map clipping = readClipping(writeMap(clippingOf(from.map, coin, {{1, 1}, {3, 3}}))).value();
        PrefabRig to;
        const auto pasted = to.apply(pasteCells(to.map, clipping, std::nullopt).value().patch);
        QCOMPARE(instancesWith(to.map, pasted).size(), 1U);
        QCOMPARE(to.map.settings.game.rules.size(), 1U);
    }

    void aLongArrayStaysOnWholePixels() {
        PrefabRig rig;
        rig.map.settings.pixels = MapPixels{24};
        const auto keys =
            rig.apply(addObjects(rig.map, {makeObstacle("tile", {{0.333333, 0}, {0.666667, 1}})}));
        rig.apply(
            settleOnPixels(arrayInRow(rig.map, keys, 50, {0.333333, 0}).value(), unitsOf(rig.map.settings)));
        for (int tile = 1; const ObjectPtr& object : rig.map.objects) {
            QVERIFY(object->bounds.min.x == roundEdited(tile / 3.0));
            ++tile;
            QVERIFY(object->bounds.max.x == roundEdited(tile / 3.0));
        }
    }

    void aStartersRuleWaitsForACharacter() {
        PrefabRig rig{CheckedMap::withEndpoints({}, {0, 0}, {2, 0})};
        rig.place("coin", {4, 0});
        rig.place("hazard", {6, 0});
        rig.place("goal", {8, 0});
        QCOMPARE(CheckedMap(rig.map).codes(), "");
        MapObject hero = makeBody("hero", {}, Box{});
        hero.controller.kind = ControllerKind::TopDown;
        rig.apply(addObjects(rig.map, {hero}));
        QCOMPARE(CheckedMap(rig.map).codes(), "idle-rule idle-rule idle-rule");
    }
};

CAROM_TEST_SUITE(MixedEditsTest)

} // namespace carom::test

#include "mixed_edits_test.moc"
