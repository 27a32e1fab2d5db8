#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Among balls of one radius, as a share of it.
double deepestOverlap(const State& state, double radius) {
    double deepest = 0;
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            deepest =
                std::max(deepest, 2 - length(state.bodies[i].position - state.bodies[j].position) / radius);
        }
    }
    return deepest;
}

} // namespace

/// Bodies that have too little room.
class CrowdingTest : public QObject {
    Q_OBJECT

private slots:
    void aSunkenBodyLeavesByTheShortestWay_data() {
        QTest::addColumn<bool>("isBall");
        QTest::addColumn<Vec2>("start");
        QTest::addColumn<Vec2>("end");
        for (const bool isBall : {false, true}) {
            QTest::addRow("floor %s", isBall ? "ball" : "box")
                << isBall << Vec2{10.01, 0.3} << Vec2{10.01, 0.5};
            QTest::addRow("centre inside %s", isBall ? "ball" : "box")
                << isBall << Vec2{10.2, -0.7} << Vec2{10.2, 0.5};
            QTest::addRow("deep inside %s", isBall ? "ball" : "box")
                << isBall << Vec2{20.2, -8.3} << Vec2{20.2, 0.5};
            QTest::addRow("from below %s", isBall ? "ball" : "box")
                << isBall << Vec2{10.2, -19.9} << Vec2{10.2, -20.5};
            QTest::addRow("corner %s", isBall ? "ball" : "box") << isBall << Vec2{1.4, 0.3} << Vec2{1.5, 0.5};
        }
    }

    void aSunkenBodyLeavesByTheShortestWay() {
        QFETCH(const bool, isBall);
        QFETCH(const Vec2, start);
        QFETCH(const Vec2, end);
        test::Scene scene;
        for (int i = 0; i < 800; ++i) {
            const auto [row, column] = std::div(i, 40);
            scene.wall({column + 0.0, -row - 1.0}, {column + 1.0, -row + 0.0});
        }
        scene.wall({0, 0}, {1, 5});
        const MapObject& body = isBall ? scene.ball(start, 0.5, {}, 1) : scene.box(start, {1, 1});
        test::Run run(scene);
        QCOMPARE(run.step().contacts.at(0).kind, ContactKind::Overlap);
        CAROM_COMPARE_POINT(run[body].position, end.x, end.z, 1e-9);
        QCOMPARE(run[body].velocity, Vec2{});
        QVERIFY(!run[body].stuck);
    }

    void aBodyWithNoRoomIsReportedStuck() {
        test::Scene scene(10);
        scene.room({{0, 0}, {0.8, 0.8}}, 0.01);
        const MapObject& ball = scene.ball({0.4, 0.4}, 0.5, {5, 0});
        test::Run run(scene);
        QCOMPARE(test::eventsIn<trace::Stuck>(run.tracedStep()).at(0).body, ball.id);
        run.step(10);
        QVERIFY(run[ball].stuck);
        QCOMPARE(run[ball].position, (Vec2{0.4, 0.4}));
    }

    void bodiesOnOnePointPartTheSameWayOnEveryRun() {
        for (const auto& [count, frames] : {std::pair{2, 1}, {40, 120}}) {
            test::Scene scene;
            for (int i = 0; i < count; ++i) {
                scene.ball({1, 2}, 0.5, {}, i % 2);
            }
            test::Run run(scene);
            test::Run again(scene);
            scene.world.seed = 2;
            test::Run reseeded(scene);
            for (test::Run* each : {&run, &again, &reseeded}) {
                each->step(frames);
            }
            CAROM_COMPARE_NEAR(deepestOverlap(run.state, 0.5), 0, 1e-6);
            QCOMPARE(run.energy(), 0);
            QCOMPARE(run.state, again.state);
            QVERIFY(run.state != reseeded.state);
        }
    }

    void aHeavyBodyPushesNothingThroughAWall() {
        for (const double restitution : {0.0, 0.5, 1.0}) {
            test::Scene scene;
            scene.room({{0, 0}, {20, 1.2}}, 0.001);
            MapObject& ram = scene.box({2, 0.6}, {1, 1.1}, {500, 0});
            ram.mass = 1e6;
            const MapObject& light = scene.ball({15, 0.6}, 0.1, {}, restitution);
            test::Run run(scene);
            bool anyStoppedShort = false;
            for (int frame = 0; frame < 120; ++frame) {
                anyStoppedShort =
                    !test::eventsIn<trace::StoppedShort>(run.tracedStep()).empty() || anyStoppedShort;
                QVERIFY(run[light].position.x <= 19.9 + 1e-6);
                QVERIFY(run[light].position.x >= run[ram].position.x + 0.57);
            }
            QCOMPARE(anyStoppedShort, restitution > 0);
        }
    }

    void aBallComesToRestInAWedge() {
        test::Scene scene(45);
        scene.solid({}, Polygon{{{-2, 20}, {-2, -1}, {2, -1}, {2, 20}, {0, 0}}});
        const MapObject& ball = scene.ball({0.3, 15}, 0.2, {0, -300});
        test::Run run(scene);
        run.step(30);
        CAROM_COMPARE_POINT(run[ball].position, 0, 0.2 * std::sqrt(101), 1e-5);
        QCOMPARE(run[ball].velocity, Vec2{});
    }

    void aStackOfBoxesStands() {
        test::Scene scene(45);
        scene.floor();
        for (int i = 0; i < 8; ++i) {
            scene.box({0, 0.5 + i * 1.1}, {1, 1}).friction = 0.5;
        }
        test::Run run(scene);
        run.step(240);
        for (int i = 0; i < 8; ++i) {
            CAROM_COMPARE_POINT(run.state.bodies[i].position, 0, 0.5 + i, 0.04);
            QCOMPARE(run.state.bodies[i].velocity, Vec2{});
            QVERIFY(run.state.bodies[i].grounded);
        }
    }

    void aDroppedPyramidShootsNoCrateUp() {
        constexpr int rows = 30;
        test::Scene scene(10);
        scene.wall({-5, -1}, {40, 0});
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < rows - row; ++column) {
                scene.box({(column + row / 2.0) * 1.05, 5.5 + row * 1.1}, {1, 1}).friction = 0.6;
            }
        }
        test::Run run(scene);
        double fastestRise = 0;
        while (run.state.frame < 240) {
            run.step();
            for (const Body& crate : run.state.bodies) {
                fastestRise = std::max(fastestRise, crate.velocity.z);
            }
        }
        // They land at 10 m/s or more, and have no bounce.
        CAROM_COMPARE_NEAR(fastestRise, 0, 2);
        QVERIFY(std::ranges::all_of(run.state.bodies, [](const Body& crate) { return crate.asleep; }));
    }

    void aPileComesToRest_data() {
        QTest::addColumn<double>("restitution");
        QTest::addColumn<double>("friction");
        QTest::newRow("sand") << 0.0 << 0.3;
        QTest::newRow("slippery") << 0.0 << 0.0;
        QTest::newRow("bouncy") << 0.6 << 0.2;
    }

    void aPileComesToRest() {
        QFETCH(const double, restitution);
        QFETCH(const double, friction);
        Random random(10);
        test::Scene scene(10);
        scene.room({{0, 0}, {7.2, 30}}, 0.05);
        for (int i = 0; i < 240; ++i) {
            const auto [row, column] = std::div(i, 12);
            scene
                .ball(Vec2{column + 0.5, row + 0.5} * 0.6 + test::randomPoint(random, 0.04), 0.25, {},
                      restitution)
                .friction = friction;
        }
        test::Run run(scene);
        run.step(900);
        const State settled = run.state;
        run.step(60);
        for (std::size_t i = 0; i < settled.bodies.size(); ++i) {
            QCOMPARE(run.state.bodies[i].velocity, Vec2{});
            QCOMPARE(run.state.bodies[i].position, settled.bodies[i].position);
            QVERIFY(settled.bodies[i].position.z > 0.25 - 1e-6);
        }
        CAROM_COMPARE_NEAR(deepestOverlap(settled, 0.25), 0, 0.03);
    }
};

CAROM_TEST_SUITE(CrowdingTest)

} // namespace carom

#include "crowding_test.moc"
