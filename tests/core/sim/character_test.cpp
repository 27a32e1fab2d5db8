#include "tests/support/compare.h"
#include "tests/support/scene.h"

#include <numbers>

namespace carom {
namespace {

/// Where a unit box stands with its lower right corner on a slope from the origin.
Vec2 standingOnSlope(double degrees, double along) {
    return directionAt(degrees) * along + Vec2{-0.5, 0.5};
}

} // namespace

class CharacterTest : public QObject {
    Q_OBJECT

private slots:
    void theApexOfAJump() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(45);
            scene.world.motion = motion;
            scene.floor();
            const MapObject& player = scene.character({0, 0.5});
            test::Run run(scene);
            QVERIFY(run[player].grounded);
            double apex = 0;
            for (int frame = 0; frame < 90; ++frame) {
                run.step(1, test::jumpUp);
                apex = std::max(apex, run[player].position.z - 0.5);
                // Holding the key does not jump again.
                QVERIFY(frame < 40 || run[player].grounded);
            }
            CAROM_COMPARE_NEAR(apex, 2.375, 1e-9);
        }
    }

    void walksOverFlushTiles() {
        for (const Shape& shape : {Shape{Circle{0.5}}, Shape{Box{{1, 1}}}}) {
            for (const double origin : {0.0, 100'000.0}) {
                test::Scene scene(45);
                for (int tile = -2; tile < 30; ++tile) {
                    scene.wall({origin + tile * 0.5, origin - 0.5}, {origin + (tile + 1) * 0.5, origin});
                }
                MapObject& player = scene.character({origin, origin + 0.5});
                player.shapes = {{shape}};
                test::Run run(scene);
                for (int frame = 0; frame < 100; ++frame) {
                    run.step(1, test::walkRight);
                    QVERIFY(run[player].grounded);
                }
                CAROM_COMPARE_POINT(run[player].position, origin + 10, origin + 0.5, 1e-6);
            }
        }
    }

    void slidesDownATiledWallWithoutCatching() {
        test::Scene scene(45);
        scene.terrain = {1, 30, 0.5, std::vector(30, std::vector<std::int64_t>{1})};
        const MapObject& player = scene.character({-0.75, 13});
        test::Run run(scene);
        for (int frame = 0; frame < 40; ++frame) {
            run.step(1, test::walkRight);
            QVERIFY(!run[player].grounded);
        }
        CAROM_COMPARE_POINT(run[player].position, -0.75, 13 - 0.75 * 820 / 60, 1e-9);
    }

    void aCeilingEndsAJump() {
        test::Scene scene(45);
        scene.floor();
        scene.wall({-5, 1.3}, {5, 2});
        const MapObject& player = scene.character({0, 0.5});
        test::Run run(scene);
        run.step(2, {{1, 0}, true});
        QVERIFY(run[player].atCeiling);
        CAROM_COMPARE_POINT(run[player].position, 0.2, 0.8, 1e-9);
        QCOMPARE(run[player].velocity, (Vec2{6, 0}));
    }

    void standsStillOnASlope() {
        test::Scene scene(45);
        scene.slope({}, 30, 20);
        const MapObject& player = scene.character(standingOnSlope(30, 10));
        test::Run run(scene);
        run.step(600);
        QCOMPARE(run[player].position, player.position);
        QVERIFY(run[player].grounded);
    }

    void staysGroundedOverHills() {
        for (const Shape& shape : {Shape{Circle{0.5}}, Shape{Box{{1, 1}}}}) {
            for (const double height : {std::numbers::sqrt3, 3.0}) {
                test::Scene scene(45);
                scene.floor();
                scene.solid({2, 0}, Polygon{{{0, 0}, {12, 0}, {9, height}, {6, 0.1}, {3, height}}});
                MapObject& player = scene.character({0, 0.5});
                player.shapes = {{shape}};
                test::Run run(scene);
                for (const Input& input : {test::walkRight, test::walkLeft}) {
                    for (int frame = 0; frame < 160; ++frame) {
                        run.step(1, input);
                        QVERIFY(run[player].grounded);
                    }
                    CAROM_COMPARE_POINT(run[player].position, input == test::walkRight ? 16 : 0, 0.5, 1e-6);
                }
            }
        }
    }

    void doesNotClimbASteepSlope() {
        for (const double degrees : {46.0, 80.0}) {
            test::Scene scene(45);
            scene.floor();
            scene.slope({2, 0}, degrees, 20);
            const MapObject& player = scene.character({0, 0.5});
            test::Run run(scene);
            for (int frame = 0; frame < 120; ++frame) {
                run.step(1, test::walkRight);
                QVERIFY(run[player].grounded);
                CAROM_COMPARE_NEAR(run[player].position.z, 0.5, 1e-9);
            }
            run.step(120, {{1, 0}, true});
            CAROM_COMPARE_POINT(run[player].position, 1.5, 0.5, 1e-6);
        }
    }

    void canJumpOutOfASteepGroove() {
        test::Scene scene(45);
        scene.solid({}, Polygon{{{-3, 9}, {-3, -1}, {3, -1}, {3, 9}, {0, 0}}});
        const MapObject& player = scene.character({0.7, 7});
        test::Run run(scene);
        run.step(90);
        CAROM_COMPARE_POINT(run[player].position, 0, 2, 1e-6);
        run.step(5, test::jumpUp);
        QVERIFY(run[player].position.z > 3);
    }

    void acceleratesWhenAskedTo() {
        test::Scene scene(45);
        scene.floor();
        MapObject& player = scene.character({0, 0.5});
        player.controller.acceleration = 30;
        test::Run run(scene);
        run.step(6, test::walkRight);
        CAROM_COMPARE_NEAR(run[player].velocity.x, 3, 1e-12);
        run.step(20, test::walkRight);
        QCOMPARE(run[player].velocity.x, 6);
        run.step(2);
        CAROM_COMPARE_NEAR(run[player].velocity.x, 5, 1e-12);
    }

    void coyoteTimeAllowsALateJump() {
        for (const auto& [coyoteTime, framesLate, jumps] :
             {std::tuple{0.0, 0, false}, {0.1, 5, true}, {0.1, 6, false}}) {
            test::Scene scene(45);
            scene.wall({-5, -1}, {0, 0});
            MapObject& player = scene.character({0.45, 0.5});
            player.controller.coyoteTime = coyoteTime;
            test::Run run(scene);
            run.step(1 + framesLate, test::walkRight);
            QVERIFY(!run[player].grounded);
            run.step(1, test::jumpUp);
            QCOMPARE(run[player].velocity.z > 0, jumps);
        }
    }

    void aTopDownCharacterSlidesAlongWallsAndStopsInCorners() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene;
            scene.world.motion = motion;
            scene.room({{0, 0}, {10, 2}}, 1);
            const MapObject& player = scene.character({1, 1}, ControllerKind::TopDown);
            test::Run run(scene);
            run.step(60, {{1, 1}});
            CAROM_COMPARE_POINT(run[player].position, 1 + 6 / std::sqrt(2), 1.5, 1e-9);
            run.step(120, {{1, 1}});
            CAROM_COMPARE_POINT(run[player].position, 9.5, 1.5, 1e-9);
        }
    }

    void pushesACrateUntilAWallStopsBoth() {
        test::Scene scene(45);
        scene.floor();
        scene.wall({6, 0}, {6.01, 5});
        const MapObject& player = scene.character({0, 0.5});
        MapObject& crate = scene.box({2, 0.5}, {1, 1});
        crate.friction = 0.5;
        test::Run run(scene);
        run.step(120, test::walkRight);
        CAROM_COMPARE_POINT(run[crate].position, 5.5, 0.5, 1e-6);
        CAROM_COMPARE_POINT(run[player].position, 4.5, 0.5, 1e-6);
        QCOMPARE(run[crate].velocity, Vec2{});
        QVERIFY(run[player].grounded);
    }

    void standsOnACrateAndBearsABall() {
        test::Scene scene(45);
        scene.floor();
        scene.box({0, 0.5}, {1, 1});
        const MapObject& player = scene.character({0, 2});
        const MapObject& ball = scene.ball({0, 5}, 0.5, {}, 0.5);
        test::Run run(scene);
        run.step(240);
        QVERIFY(run[player].grounded);
        CAROM_COMPARE_POINT(run[player].position, 0, 1.5, 1e-6);
        CAROM_COMPARE_POINT(run[ball].position, 0, 2.5, 1e-6);
        QCOMPARE(run[ball].velocity, Vec2{});
    }

    void charactersDoNotPassEachOther() {
        test::Scene scene(45);
        scene.floor();
        scene.wall({6, 0}, {7, 5});
        const MapObject& behind = scene.character({0, 0.5});
        scene.character({2, 0.5}).controller.speed = 3;
        test::Run run(scene);
        run.step(200, test::walkRight);
        CAROM_COMPARE_POINT(run[behind].position, 4.5, 0.5, 1e-6);
    }
};

CAROM_TEST_SUITE(CharacterTest)

} // namespace carom

#include "character_test.moc"
