#include "core/base/limits.h"
#include "core/geometry/cover.h"
#include "core/geometry/separation.h"
#include "core/map/compile/server_map.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

#include <set>

namespace carom {
namespace {

std::vector<ObjectId> exportedIdsOf(const Map& map, ObjectId source) {
    std::vector<ObjectId> ids;
    const Result<ServerMap> server = compileServerMap(map);
    for (const ServerObstacle& obstacle : server->obstacles) {
        if (obstacle.source->id == source) {
            ids.push_back(obstacle.id);
        }
    }
    return ids;
}

} // namespace

class ServerMapTest : public QObject {
    Q_OBJECT

private slots:
    void boxesCoverTheShapeWithinTheTolerance() {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            test::Scene scene;
            MapObject& object = scene.solid(test::randomPoint(random, 1), test::randomShape(random, 4));
            const std::vector<Convex> pieces = piecesOf(object);
            const double tolerance = random.between(0.02, 0.4);
            object.exportTolerance = round % 2 == 0 ? tolerance : 0;
            Map map = scene.map();
            map.settings.exportTolerance = round % 2 == 0 ? 5 : tolerance;
            const std::vector<ServerObstacle> boxes = compileServerMap(map)->obstacles;
            for (std::size_t sample = 0; sample < 1000; ++sample) {
                // The corners of the boxes are where they reach furthest.
                const Aabb& some = boxes[sample / 4 % boxes.size()].bounds;
                const Vec2 corner{sample % 2 == 0 ? some.min.x : some.max.x,
                                  sample % 4 < 2 ? some.min.z : some.max.z};
                const Vec2 point = sample < 200 ? corner : test::randomPoint(random, 3.5);
                double apart = 1e9;
                for (const Convex& piece : pieces) {
                    apart = std::min(apart, distance(Disc{}, point, piece));
                }
                const bool isCovered = std::ranges::any_of(
                    boxes, [&](const ServerObstacle& box) { return box.bounds.contains(point); });
                QVERIFY(isCovered ? apart <= tolerance : apart > 0);
            }
        }
    }

    void eachSliceOfAPolygonReachesTheToleranceAndNoFurther() {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            // Ellipses from round to needle-thin; some are turned by nothing, or by next to nothing.
            const int count = round % 10 == 0 ? 200 : 3 + round % 7;
            const Vec2 radii{random.between(0.5, 5), std::pow(10, random.between(-3, 1))};
            const Vec2 turn = directionAt(round % 3 == 0 ? 1e-13 * (round % 2) : random.between(0, 360));
            std::vector<Vec2> corners;
            for (int i = 0; i < count; ++i) {
                const Vec2 onCircle = directionAt(360 * (i + 0.5) / count);
                corners.push_back(rotated({onCircle.x * radii.x, onCircle.z * radii.z}, turn));
            }
            const Vec2 origin = test::randomPoint(random, round % 4 == 0 ? 9e5 : 1);
            const Convex piece = Hull(corners, origin);
            const double tolerance = random.between(0.02, 0.4);
            constexpr double rounding = 1e-8;
            std::vector<Aabb> boxes;
            QVERIFY(appendCover(piece, tolerance, 10'000, boxes));
            for (const Aabb& box : boxes) {
                double reach = 0;
                for (const Vec2 corner : {box.min, box.max, {box.min.x, box.max.z}, {box.max.x, box.min.z}}) {
                    reach = std::max(reach, distance(Disc{}, corner, piece));
                }
                QVERIFY(reach < tolerance + rounding);
                QVERIFY(reach > tolerance - rounding || &box == &boxes.back());
            }
            for (int sample = 0; sample < 4 * count; ++sample) {
                const Vec2 from = corners[sample / 4];
                const Vec2 to = corners[(sample / 4 + 1) % count];
                const Vec2 point = origin + from + (to - from) * (sample % 4 == 0 ? 0 : random.between(0, 1));
                QVERIFY(std::ranges::any_of(
                    boxes, [&](const Aabb& box) { return box.grown(rounding).contains(point); }));
            }
        }
    }

    void piecesHaveUniqueIdsThatSurviveOtherEdits() {
        test::Scene scene;
        MapObject& other = scene.solid({0, 0}, Circle{3});
        const ObjectId tree = scene.solid({9, 0}, Circle{2}).id;
        const std::vector<ObjectId> before = exportedIdsOf(scene.map(), tree);
        QVERIFY(before.size() > 1);
        QCOMPARE(before.front(), tree);

        other.shapes = {{Circle{8}}};
        scene.wall({20, 0}, {21, 1});
        QCOMPARE(exportedIdsOf(scene.map(), tree), before);

        scene.wall({30, 0}, {31, 1}).id = before.back();
        const std::vector<ServerObstacle> boxes = compileServerMap(scene.map())->obstacles;
        std::set<ObjectId> distinct;
        std::ranges::transform(boxes, std::inserter(distinct, distinct.end()), &ServerObstacle::id);
        QCOMPARE(distinct.size(), boxes.size());
    }

    void saysWhatItLeavesOutOrChanges() {
        test::Scene scene;
        scene.ball({}, 1);
        scene.wall({0, 0}, {1, 1}).sensor = true;
        scene.wall({2, 0}, {3, 1}).oneWay = true;
        scene.wall({4, 0}, {5, 1}).path.points = {{1, 0}};
        const ServerMap server = *compileServerMap(scene.map());
        QCOMPARE(server.obstacles.size(), 2U);
        std::string codes;
        for (const Message& note : server.notes) {
            codes += std::string(note.phrase.code) + " ";
        }
        QCOMPARE(codes, "bodies-left-out sensors-left-out one-way-made-solid paths-left-out ");
    }

    void namesPropertiesUnknownKeysAndDoubledIds() {
        test::Scene scene;
        scene.wall({0, 0}, {1, 1}).custom = {{"team", 1.0}};
        scene.wall({2, 0}, {3, 1}).unknownKeys = {{"carom.properties", "", "loot", "[]"},
                                                  {"", "", "tag", "1"}};
        Map map = scene.map();
        map.settings.unknownKeys = {{"", "", "author", "1"}};
        map.objects.push_back(map.objects.front());
        const std::vector<Message> notes = compileServerMap(map).value().notes;
        QCOMPARE(notes.size(), 3U);
        QVERIFY(describe(notes[0]).ends_with(": team, loot."));
        QVERIFY(describe(notes[1]).ends_with(": author, tag."));
        QVERIFY(describe(notes[2]).ends_with("apart: 1."));
    }

    void refusesPastTheLimitOfBoxes() {
        test::Scene scene;
        scene.solid({}, Circle{5e5});
        Map map = scene.map();
        map.settings.exportTolerance = 0.001;
        QCOMPARE(compileServerMap(map).error().cause.phrase.code, "too-many-boxes");
    }

    void theLimitOfBoxesIsExact() {
        test::Scene scene;
        // Each slice of a slope at 45 degrees is the tolerance times the root of 2 wide.
        const double side = (limits::exportBoxes - 0.5) * (0.1 - 2e-6) * std::sqrt(2);
        scene.solid({}, Polygon{{{0, 0}, {side, 0}, {side, side}}});
        QCOMPARE(compileServerMap(scene.map())->obstacles.size(), limits::exportBoxes);
        scene.wall({-2, 0}, {-1, 1});
        QCOMPARE(compileServerMap(scene.map()).error().cause.phrase.code, "too-many-boxes");
    }
};

CAROM_TEST_SUITE(ServerMapTest)

} // namespace carom

#include "server_map_test.moc"
