#include "core/checks/reach/reachability.h"
#include "tests/core/checks/checked_map.h"
#include "tests/support/compare.h"

namespace carom {
namespace {

Reachability reachOfScene(const test::Scene& scene, Vec2 start, Vec2 end) {
    return Reachability(test::CheckedMap::withEndpoints(scene.map(), start, end));
}

} // namespace

class BlockedPlacesTest : public QObject {
    Q_OBJECT

private slots:
    void anEditThatCoversTheStartOrTheEndSaysSo() {
        for (const auto& [x, name] : {std::pair{2.0, "start"}, {8.0, "end"}}) {
            test::Scene scene;
            scene.room({{0, 0}, {10, 10}}, 1);
            const Reachability before = reachOfScene(scene, {2, 5}, {8, 5});
            scene.wall({x - 0.5, 4}, {x + 0.5, 6});
            const std::vector<Message> closed = before.closedIn(reachOfScene(scene, {2, 5}, {8, 5}));
            QCOMPARE(closed.size(), 1U);
            QCOMPARE(describe(closed[0]), std::string("A player can no longer stand at the ") + name + ".");
            QVERIFY(harmOf(closed).first);
        }
    }

    void theFiveLargestClosedAreasAreNamedAndTheRestCounted() {
        test::Scene scene;
        scene.room({{0, 0}, {42, 10}}, 1);
        // Seven bays, from 2 m to 8 m wide.
        for (const double x : {2, 6, 11, 17, 24, 32, 41}) {
            scene.wall({x, 6}, {x + 1, 10});
        }
        const Reachability before = reachOfScene(scene, {2, 2}, {8, 2});
        scene.wall({0, 5}, {42, 6});
        const std::vector<Message> closed = before.closedIn(reachOfScene(scene, {2, 2}, {8, 2}));
        QCOMPARE(closed.size(), 6U);
        QCOMPARE(describe(closed[0]), "This closes the way from the start to the area around (37, 8).");
        QCOMPARE(describe(closed[5]), "Smaller areas that it closes too: 2.");
        QVERIFY(!harmOf(closed).first);
    }

    void fiveLostGoalsAreNamedAndTheRestCounted() {
        test::Scene scene(45);
        scene.room({{0, 0}, {20, 4}}, 1);
        scene.character({1, 0.5});
        for (const double x : {6, 8, 10, 12, 14, 16}) {
            scene.wall({x, 0}, {x + 1, 0.5}).type = "platform";
        }
        const Reachability before = reachOfScene(scene, {1, 0.5}, {19, 0.5});
        scene.wall({3, 0}, {4, 4});
        const std::vector<Message> closed = before.closedIn(reachOfScene(scene, {1, 0.5}, {19, 0.5}));
        QCOMPARE(closed.size(), 6U);
        QCOMPARE(describe(closed[0]), "The character can no longer reach the end.");
        QCOMPARE(describe(closed[5]), "Further goals that it can no longer reach: 2.");
    }

    void aTiledWallThatIsTooHighIsMeasuredToItsTop() {
        test::Scene scene(45);
        scene.room({{0, 0}, {12, 12}}, 1);
        scene.character({1, 0.5});
        for (const double z : {0, 1, 2}) {
            scene.wall({5, z}, {5.25, z + 1});
        }
        // The character jumps 2.375 m.
        const std::string sentence = test::CheckedMap(scene, {1, 0.5}, {6, 0.5}).sentence();
        QVERIFY2(sentence.find("wall 8") != std::string::npos && sentence.ends_with("0.625 m too high."),
                 sentence.c_str());
    }

    void aBodyInAMovingPlatformIsFoundAndMovedClear() {
        for (const Response response : {Response::Bounce, Response::Slide, Response::Stop}) {
            test::Scene scene;
            scene.wall({0, 0}, {4, 1}).path.points = {{0, 3}};
            scene.ball({2, 1.25}, 0.5).response = response;
            const test::CheckedMap found(scene, {-5, 0}, {-8, 0});
            QCOMPARE(found.sentence(), "The body ball 2 starts 0.25 m deep in wall 1.");
            QCOMPARE(found.fixed().codes(), "");
            CAROM_COMPARE_POINT(found.fixed().map.objects[1]->position, 2, 1.5, 0.01);
        }
    }

    void aBodyInAOneWayPlatformOrAZoneIsLeftAlone() {
        test::Scene scene;
        scene.wall({0, 0}, {4, 1}).oneWay = true;
        scene.wall({0, 1}, {4, 2}).sensor = true;
        scene.ball({2, 1}, 0.5);
        QCOMPARE(test::CheckedMap(scene, {-5, 0}, {-8, 0}).codes(), "");
    }

    void aWedgedBodyIsNotMoved() {
        test::Scene scene;
        scene.room({{0, 0}, {1.5, 1.5}}, 50);
        scene.ball({0.75, 0.75}, 1);
        const test::CheckedMap found(scene, {-60, 0}, {-65, 0});
        QCOMPARE(found.codes(), "body-in-solid");
        const auto fix = found.report.problems[0].fixes.at(0).make(found.map);
        QVERIFY(!fix);
        QCOMPARE(describe(fix.error().cause), "There is no free place nearby for ball 5.");
    }

    void aBodyIsMovedOnlyToAPlaceNearby() {
        for (const double x : {1.0, 50.0}) {
            test::Scene scene;
            scene.wall({0, 0}, {100, 100});
            scene.ball({x, 50}, 0.5);
            const test::CheckedMap found(scene, {-60, 0}, {-65, 0});
            QCOMPARE(found.codes(), "body-in-solid");
            const auto fix = found.report.problems[0].fixes.at(0).make(found.map);
            QCOMPARE(fix ? "" : describe(fix.error().cause),
                     x == 1 ? "" : "There is no free place nearby for ball 2.");
        }
    }
};

CAROM_TEST_SUITE(BlockedPlacesTest)

} // namespace carom

#include "blocked_places_test.moc"
