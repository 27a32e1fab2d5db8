#include "core/base/limits.h"
#include "core/formats/map_writer.h"
#include "core/map/edit/repeat/arrays.h"
#include "core/map/edit/repeat/each.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"

#include <numbers>
#include <set>

namespace carom {
namespace {

Map mapToRepeat(std::vector<MapObject> objects) {
    Map map;
    applyPatch(addObjects(map, std::move(objects)).value(), map);
    return map;
}

std::vector<ObjectKey> everyKeyToRepeat(const Map& map) {
    std::vector<ObjectKey> keys(map.objects.size());
    std::ranges::transform(map.objects, keys.begin(), &MapObject::key);
    return keys;
}

Map mapAfterRepeating(Map map, const Result<Patch>& patch) {
    applyPatch(patch.value(), map);
    return map;
}

Vec2 turnedWithSines(Vec2 point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.z * std::sin(angle),
            point.x * std::sin(angle) + point.z * std::cos(angle)};
}

} // namespace

class RepeatTest : public QObject {
    Q_OBJECT

private slots:
    void flushCopiesShareTheirEdgesExactly() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            // Unrounded, as an import's coordinates are, while the spacing is rounded, as it is shown.
            const Vec2 corner = test::randomPoint(random, 1000);
            const Aabb box{corner, corner + Vec2{random.between(0.1, 3), random.between(0.1, 3)}};
            const bool leftward = round % 2 == 0;
            const Vec2 spacing = roundEdited({box.size().x * (leftward ? -1 : 1), box.size().z});
            Map map = mapToRepeat({makeObstacle("crate", box)});
            map = mapAfterRepeating(map, arrayInGrid(map, everyKeyToRepeat(map), 7, 3, spacing));
            QCOMPARE(map.objects.size(), 21U);
            for (std::size_t i = 0; i < map.objects.size(); ++i) {
                const Aabb& here = map.objects[i]->bounds;
                CAROM_COMPARE_POINT(here.size(), box.size().x, box.size().z, 2e-6);
                if (i % 7 > 0) {
                    const Aabb& beside = map.objects[i - 1]->bounds;
                    QVERIFY(leftward ? here.max.x == beside.min.x : here.min.x == beside.max.x);
                    QVERIFY(here.min.z == beside.min.z);
                }
                QVERIFY(i < 7 || here.min.z == map.objects[i - 7]->bounds.max.z);
            }
        }
    }

    void aShapesRoundedBoundsLeaveNoSlit() {
        Map map = mapToRepeat({makeBody("crate", {0.1, 0.1}, Box{{0.4, 0.4}})});
        const std::vector<ObjectKey> keys = everyKeyToRepeat(map);
        QVERIFY(extentOf(map, keys).size().x > 0.4000005);
        map = mapAfterRepeating(
            map, arrayInRow(map, keys, 101, {roundEdited(tightExtentOf(map, keys).size().x), 0}));
        QCOMPARE(map.objects.back()->position, (Vec2{40.1, 0.1}));
    }

    void aRowRepeatsAllOfTheSelectionAndUndoes() {
        const Map before = mapToRepeat({makeObstacle("post", {{0, 0}, {1, 1}}), makeMarker("spawn", {3, 3})});
        const Result<Patch> patch = arrayInRow(before, everyKeyToRepeat(before), 4, {1.5, -0.1});
        Map map = mapAfterRepeating(before, patch);
        std::set<ObjectId> ids;
        for (const ObjectPtr& object : map.objects) {
            ids.insert(object->id);
        }
        QCOMPARE(ids.size(), 8U);
        QVERIFY(map.objects[6]->bounds == (Aabb{{4.5, -0.3}, {5.5, 0.7}}));
        QVERIFY(map.objects[7]->bounds == (Aabb{{7.5, 2.7}, {7.5, 2.7}}));
        applyPatch(patch->inverted(), map);
        QCOMPARE(writeMap(map), writeMap(before));
    }

    void aCircleSpacesItsCopiesOverItsArc() {
        const Map before = mapToRepeat({makeObstacle("bench", {{4, 6.5}, {6, 7.5}})});
        for (const auto& [arc, step] : {std::pair(360.0, 72.0), {-100.0, -25.0}}) {
            for (const bool turns : {true, false}) {
                const Map map = mapAfterRepeating(
                    before, arrayInCircle(before, everyKeyToRepeat(before), {5, {5, 2}, arc, turns, {0, 1}}));
                QCOMPARE(map.objects.size(), 5U);
                for (int i = 0; i < 5; ++i) {
                    const MapObject& bench = *map.objects.at(i);
                    const Vec2 place = Vec2{5, 2} + turnedWithSines({0, 6}, step * i);
                    CAROM_COMPARE_POINT(bench.origin(), place.x, place.z, 2e-6);
                    QCOMPARE(std::get<double>(objectProperty("angle", Section::None).get(bench)),
                             turns ? std::remainder(step * i, 360) : 0);
                }
            }
        }
    }

    void refusesWhatTheMapCannotHold() {
        const Map map =
            mapToRepeat({makeObstacle("a", {{0, 0}, {1, 1}}), makeObstacle("b", {{1, 0}, {2, 1}})});
        const std::vector<ObjectKey> keys = everyKeyToRepeat(map);
        constexpr std::int64_t huge = std::int64_t{1} << 62U;
        QCOMPARE(arrayInRow(map, keys, limits::objects / 2 + 1, {2, 0}).error().cause.phrase.code,
                 "too-many-objects");
        QCOMPARE(arrayInGrid(map, keys, huge, huge, {2, 1}).error().cause.phrase.code, "too-many-objects");
        QCOMPARE(arrayInRow(map, keys, 5, {4e5, 0}).error().cause.phrase.code, "out-of-range");
        QVERIFY(arrayInRow(map, keys, 1, {2, 0})->isEmpty());
        QVERIFY(arrayInCircle(map, keys, {.count = 1, .centre = {}, .arc = 90})->isEmpty());
    }

    void eachPolygonScalesAndTurnsAboutItsOwnCentre() {
        Random random(5);
        std::vector<MapObject> objects(30);
        std::ranges::generate(objects, [&] {
            return makeObstacle("rock", test::randomPoint(random, 50), test::randomPolygon(random, 2));
        });
        const Map before = mapToRepeat(objects);
        const Map map = mapAfterRepeating(before, transformEach(before, everyKeyToRepeat(before), 1.2, 30));
        for (std::size_t i = 0; i < objects.size(); ++i) {
            const Vec2 centre = objects[i].bounds.centre();
            const std::vector<Vec2>& old = std::get<Polygon>(objects[i].shapes[0].shape).points;
            const std::vector<Vec2>& now = std::get<Polygon>(map.objects[i]->shapes[0].shape).points;
            for (std::size_t k = 0; k < old.size(); ++k) {
                const Vec2 place = centre + turnedWithSines(objects[i].position + old[k] - centre, 30) * 1.2;
                CAROM_COMPARE_POINT(map.objects[i]->position + now[k], place.x, place.z, 1e-5);
            }
        }
    }

    void scalingEachGivesRoundNumbers() {
        const Map before = mapToRepeat({makeObstacle("tree", {0.1, 700.3}, Circle{0.7}),
                                        makeObstacle("fence", {3, 4}, Box{{2, 0.5}, 30}),
                                        makeObstacle("wall", {{1, 1}, {2, 6}}), makeMarker("spawn", {8, 9})});
        const Map map = mapAfterRepeating(before, transformEach(before, everyKeyToRepeat(before), 1.2, 0));
        QCOMPARE(map.objects[0]->position, (Vec2{0.1, 700.3}));
        QVERIFY(map.objects[0]->shapes[0].shape == Shape(Circle{0.84}));
        QVERIFY(map.objects[1]->shapes[0].shape == Shape(Box{{2.4, 0.6}, 30}));
        QVERIFY(map.objects[2]->bounds == (Aabb{{0.9, 0.5}, {2.1, 6.5}}));
        QVERIFY(map.objects[3] == before.objects[3]);
    }

    void aTypedSizeKeepsTheShownPosition() {
        Random random(9);
        Map map = mapToRepeat({makeObstacle("wall", {{0.1, 0.25}, {4.3, 1}})});
        for (int round = 0; round < 100; ++round) {
            const Vec2 size = roundEdited({random.between(0.01, 9), random.between(0.01, 9)});
            map = mapAfterRepeating(map, carom::setProperty(map, everyKeyToRepeat(map),
                                                            objectProperty("size", Section::None), size));
            QCOMPARE(roundEdited(map.objects[0]->origin()), (Vec2{2.2, 0.625}));
            QCOMPARE(roundEdited(map.objects[0]->bounds.size()), size);
        }
    }

    void anEdgeThatPassesTheOppositeOneTakesItAlong() {
        const Map map = mapToRepeat({makeObstacle("wall", {{4, 4}, {6, 5}})});
        const auto boundsWith = [&](const char* key, Vec2 corner) {
            return carom::setProperty(map, everyKeyToRepeat(map), objectProperty(key, Section::None), corner)
                ->objects.at(0)
                .after->bounds;
        };
        QVERIFY(boundsWith("lowerLeft", {20, 3}) == (Aabb{{20, 3}, {22, 5}}));
        QVERIFY(boundsWith("upperRight", {9, 4}) == (Aabb{{4, 3}, {9, 4}}));
    }
};

CAROM_TEST_SUITE(RepeatTest)

} // namespace carom

#include "repeat_test.moc"
