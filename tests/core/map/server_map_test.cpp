#include "core/geometry/cover.h"
#include "core/geometry/separation.h"
#include "core/map/server_map.h"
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

    void aCoversSizeIsNeverOverestimated() {
        Random random(4);
        double estimated = 0;
        double counted = 0;
        for (int round = 0; round < 100; ++round) {
            const Convex piece = test::randomConvex(random);
            std::vector<Aabb> boxes;
            QVERIFY(appendCover(piece, 0.005, 10'000, boxes));
            QVERIFY(leastCoverSize(piece, 0.005, 10'000) <= static_cast<double>(boxes.size()));
            estimated += leastCoverSize(piece, 0.005, 10'000);
            counted += static_cast<double>(boxes.size());
        }
        QVERIFY(estimated > 0.8 * counted);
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

    void refusesPastTheLimitOfBoxes() {
        test::Scene scene;
        scene.solid({}, Circle{5e5});
        Map map = scene.map();
        map.settings.exportTolerance = 0.001;
        QCOMPARE(compileServerMap(map).error().cause.phrase.code, "too-many-boxes");
    }
};

CAROM_TEST_SUITE(ServerMapTest)

} // namespace carom

#include "server_map_test.moc"
