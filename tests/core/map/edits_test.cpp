#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/edit/edits.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"

namespace carom {
namespace {

Map mapOfWalls(int count) {
    Map map;
    applyPatch(*addObjects(map, std::vector(count, makeObstacle("wall", {{0, 0}, {1, 1}}))), map);
    return map;
}

constexpr std::array firstKey{ObjectKey{1}};

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aDeletedIdIsNotReusedAfterReopening() {
        Map map = mapOfWalls(3);
        applyPatch(removeObjects(map, std::array{ObjectKey{3}}), map);
        map = readMap(writeMap(map))->map;
        QCOMPARE(addObjects(map, {*map.objects[0]})->objects.at(0).after->id, ObjectId{4});
    }

    void anEditedIdMovesTheCounterPastIt() {
        Map map = mapOfWalls(1);
        applyPatch(*carom::setProperty(map, firstKey, objectProperty("id", Section::None), std::int64_t{50}),
                   map);
        QCOMPARE(map.counters.nextId, ObjectId{51});
    }

    void editedNumbersAreRoundedAndOthersKept() {
        Map map;
        applyPatch(*addObjects(map, {makeObstacle("wall", {{0, 0.10000000149011612}, {1, 1}})}), map);
        for (int i = 0; i < 3; ++i) {
            applyPatch(*moveObjects(map, firstKey, {0.1, 0}), map);
        }
        QCOMPARE(map.objects[0]->bounds, (Aabb{{0.3, 0.10000000149011612}, {1.3, 1}}));
    }

    void anEditThatChangesNothingIsEmpty() {
        const Map map = mapOfWalls(1);
        QVERIFY(moveObjects(map, firstKey, {})->isEmpty());
        QVERIFY(carom::setProperty(map, firstKey, objectProperty("mass", Section::Own), 5.0)->isEmpty());
        QVERIFY(changeSettings(map, map.settings)->isEmpty());
        QVERIFY(paintTerrain(map, std::array{Cell{3, 3}}, 1).isEmpty());
    }

    void refusesWhatCouldNotBeOpenedAgain() {
        const Map map = mapOfWalls(70);
        QVERIFY(!moveObjects(map, firstKey, {2e6, 0}));
        QVERIFY(!carom::setProperty(map, firstKey, objectProperty("restitution", Section::Own), 1.5));
        QVERIFY(!carom::setProperty(map, mapProperty("tickRate"), std::nan("")));
        QVERIFY(!addObjects(map, {makeBody("ball", {}, Circle{0})}));
        QVERIFY(!resizeTerrain(map, 100'000, 100'000, 1));

        std::vector<ObjectKey> keys;
        keys.reserve(map.objects.size());
        for (const ObjectPtr& object : map.objects) {
            keys.push_back(object->key);
        }
        const auto layered = changeObjects(
            map, keys, [](MapObject& object) { object.layer = std::to_string(toInteger(object.id)); });
        QCOMPARE(layered.error().cause.phrase.code, "too-many-layers");
    }

    void resizingKeepsTheCellsThatFit() {
        Map map;
        map.terrain = std::make_shared<Terrain>(Terrain{3, 2, 0, {{1, 2, 1}, {1}}});
        applyPatch(*resizeTerrain(map, 2, 3, 0.5), map);
        QCOMPARE(*map.terrain, (Terrain{2, 3, 0.5, {{1, 2}, {1, 0}, {0, 0}}}));
    }

    void undoingEveryPatchGivesTheOriginalBytes() {
        Random random(7);
        Map map = mapOfWalls(20);
        applyPatch(*resizeTerrain(map, 8, 8, 1), map);
        std::vector<std::pair<Patch, std::string>> history;
        for (int i = 0; i < 300; ++i) {
            std::vector<ObjectKey> keys(random.below(5));
            std::ranges::generate(keys, [&] {
                return static_cast<ObjectKey>(random.below(static_cast<int>(map.counters.nextKey)));
            });
            const std::array choices{
                removeObjects(map, keys), *moveObjects(map, keys, test::randomPoint(random, 3)),
                *addObjects(
                    map, {makeBody("b", {}, test::randomShape(random, 1)), makeObstacle("o", {}, Circle{})}),
                paintTerrain(map, std::array{Cell{random.below(9), random.below(9)}}, random.below(2)),
                *carom::setProperty(map, mapProperty("gravity"), test::randomPoint(random, 9))};
            history.emplace_back(choices.at(random.below(choices.size())), writeMap(map));
            applyPatch(history.back().first, map);
            QVERIFY(std::ranges::is_sorted(map.objects, {}, &MapObject::key));
        }
        for (; !history.empty(); history.pop_back()) {
            applyPatch(history.back().first.inverted(), map);
            QCOMPARE(writeMap(map), history.back().second);
        }
    }
};

CAROM_TEST_SUITE(EditsTest)

} // namespace carom

#include "edits_test.moc"
