#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void aToeOnAOneWayPlatformLandsEveryTime() {
        test::Scene scene(45);
        scene.wall({-5, -0.25}, {0, 0}).oneWay = true;
        const MapObject& player = scene.character({0.49, 0.5});
        test::Run run(scene);
        for (int jump = 0; jump < 200; ++jump) {
            run.step(1, test::jumpUp);
            QVERIFY(!run[player].grounded);
            run.step(45);
            QVERIFY(run[player].grounded);
            CAROM_COMPARE_POINT(run[player].position, 0.49, 0.5, 1e-9);
        }
    }

    void risesThroughAOneWayPlatformBesideAWall() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(45);
            scene.world.motion = motion;
            scene.floor();
            scene.wall({0.5, 0}, {1.5, 9});
            scene.wall({-5, 1.5}, {0.5, 2}).oneWay = true;
            const MapObject& player = scene.character({0, 0.5});
            test::Run run(scene);
            for (int frame = 0; frame < 20; ++frame) {
                run.step(1, {{1, 0}, true});
                QVERIFY(!run[player].grounded);
            }
            run.step(30, test::walkRight);
            QVERIFY(run[player].grounded);
            CAROM_COMPARE_POINT(run[player].position, 0, 2.5, 1e-9);
        }
    }

    void onlyTheOutlineOfAOneWayObjectHolds() {
        constexpr std::array<std::uint8_t, 6> alpha{255, 255, 255, 0, 255, 0};
        const Polygon tee{{{-1, 1.2}, {1, 1.2}, {1, 2}, {3, 2}, {3, 3}, {-3, 3}, {-3, 2}, {-1, 2}}};
        const Mask mask{std::make_shared<Bitmap>(Bitmap::fromAlpha(3, 2, alpha)), 0.9};
        const std::vector<std::vector<ShapePart>> tees{
            {{tee}}, {{mask, {0, 2.1}}}, {{Box{{2, 0.8}}, {0, 1.6}}, {Box{{6, 1}}, {0, 2.5}}}};
        for (const Motion motion : test::allMotions) {
            for (const std::vector<ShapePart>& shapes : tees) {
                test::Scene scene(45);
                scene.world.motion = motion;
                scene.floor();
                MapObject& ledge = scene.solid({}, tee);
                ledge.shapes = shapes;
                ledge.oneWay = true;
                const MapObject& player = scene.character({0, 0.5});
                test::Run run(scene);
                run.step(90, test::jumpUp);
                CAROM_COMPARE_POINT(run[player].position, 0, 0.5, 1e-9);
            }
        }
    }

    void aJumpThatFallsShortDropsBackThrough() {
        test::Scene scene(45);
        scene.floor();
        scene.wall({-5, 2}, {5, 2.4}).oneWay = true;
        const MapObject& player = scene.character({0, 0.5});
        test::Run run(scene);
        run.step(60, test::jumpUp);
        CAROM_COMPARE_POINT(run[player].position, 0, 0.5, 1e-9);
    }

    void aBallPassesAOneWayPlatformFromBelowAndTheSide() {
        test::Scene scene;
        MapObject& platform = scene.wall({-1, 0}, {1, 0.2});
        platform.oneWay = true;
        const MapObject& fromBelow = scene.ball({0.7, -0.3}, 0.2, {0, 120});
        const MapObject& fromSide = scene.ball({-2, 0.1}, 0.2, {240, 0});
        test::Run run(scene);
        const auto filtered = test::eventsIn<trace::Filtered>(run.tracedStep());
        QCOMPARE(filtered.at(0).reason, trace::FilterReason::OneWay);
        QCOMPARE(filtered.at(0).b, Party(platform.id));
        QCOMPARE(run[fromBelow].velocity, fromBelow.velocity);
        QCOMPARE(run[fromSide].velocity, fromSide.velocity);
    }

    void carriesItsRiders_data() {
        QTest::addColumn<Vec2>("way");
        QTest::addColumn<bool>("oneWay");
        for (const bool oneWay : {false, true}) {
            QTest::addRow("rises %s", oneWay ? "one-way" : "solid") << Vec2{0, 3.1} << oneWay;
            QTest::addRow("sinks %s", oneWay ? "one-way" : "solid") << Vec2{0, -3.1} << oneWay;
            QTest::addRow("slides %s", oneWay ? "one-way" : "solid") << Vec2{3.1, 0} << oneWay;
            QTest::addRow("slants %s", oneWay ? "one-way" : "solid") << Vec2{-2, 3} << oneWay;
        }
    }

    void carriesItsRiders() {
        QFETCH(const Vec2, way);
        QFETCH(const bool, oneWay);
        test::Scene scene(45);
        MapObject& platform = scene.wall({-3, -0.5}, {3, 0});
        platform.path = {{way}, 4};
        platform.oneWay = oneWay;
        const std::array riders{&scene.character({0, 0.5}), &scene.box({-2, 0.5}, {1, 1}),
                                &scene.ball({2, 0.5}, 0.5, {}, 0.5)};
        test::Run run(scene);
        for (int frame = 1; frame <= 300; ++frame) {
            run.step();
            const Vec2 offset = platform.path.offsetAt(frame / 60.0);
            for (const MapObject* rider : riders) {
                QVERIFY(run[*rider].grounded);
                CAROM_COMPARE_POINT(run[*rider].position - offset, rider->position.x, 0.5, 1e-6);
            }
        }
    }

    void followsItsPathInEachMode() {
        Path path{{{3, 0}, {3, 4}}, 2};
        QCOMPARE(path.offsetAt(2), (Vec2{3, 1}));
        QCOMPARE(path.offsetAt(6), (Vec2{2, 0}));
        path.mode = PathMode::Loop;
        CAROM_COMPARE_POINT(path.offsetAt(4.75), 1.5, 2, 1e-12);
        QCOMPARE(path.offsetAt(6.5), (Vec2{1, 0}));
        path.mode = PathMode::Once;
        QCOMPARE(path.offsetAt(99), (Vec2{3, 4}));
    }

    void pushesWhatIsInItsWayButNeverThroughAWall() {
        for (const bool isCharacter : {false, true}) {
            test::Scene scene(45);
            scene.room({{0, 0}, {8, 3}}, 0.01);
            scene.wall({0, 0}, {2, 3}).path = {{{6, 0}}, 3};
            const MapObject& body =
                isCharacter ? scene.character({4, 0.5}) : scene.ball({4, 0.5}, 0.5, {}, 0.5);
            test::Run run(scene);
            bool wasStuck = false;
            for (int frame = 0; frame < 240; ++frame) {
                run.step();
                wasStuck = wasStuck || run[body].stuck;
                QVERIFY((Aabb{{0.5, 0.5}, {7.5, 2.5}}.grown(1e-6).contains(run[body].position)));
            }
            QVERIFY(wasStuck);
            QVERIFY(run.state.platforms.front().waiting);
        }
    }
};

CAROM_TEST_SUITE(PlatformTest)

} // namespace carom

#include "platform_test.moc"
