#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {

/// Bodies that pass a push on to a wall, a floor or a platform.
class LeaningTest : public QObject {
    Q_OBJECT

private slots:
    void aHeavyBodyStopsDeadAgainstLightOnesAtAWall() {
        for (const double mass : {1.0, 300.0, 1e4, 1e7}) {
            for (const double speed : {0.5, 10.0, 100.0}) {
                for (const int light : {1, 3}) {
                    test::Scene scene;
                    scene.wall({5, -5}, {5.01, 5});
                    for (int i = 0; i < light; ++i) {
                        scene.ball({4.4 - 1.1 * i, 0}, 0.5);
                    }
                    MapObject& heavy = scene.box({0.9, 0}, {1, 1}, {speed, 0});
                    heavy.mass = mass;
                    test::Run run(scene);
                    run.step(1500);
                    CAROM_COMPARE_POINT(run[heavy].position, 4.5 - light, 0, light == 1 ? 0.01 : 0.1);
                    CAROM_COMPARE_POINT(run[heavy].velocity, 0, 0, 0.002);
                }
            }
        }
    }

    void aHeavyCrateRestsOnALightOne() {
        test::Scene scene(45);
        scene.floor();
        scene.box({0, 0.5}, {1, 1});
        MapObject& heavy = scene.box({0, 3}, {1, 1});
        heavy.mass = 1e5;
        test::Run run(scene);
        run.step(60);
        for (int frame = 0; frame < 300; ++frame) {
            run.step();
            CAROM_COMPARE_POINT(run[heavy].position, 0, 1.5, 0.006);
        }
    }

    void aBallBouncesOnAStackAsOnTheFloor() {
        for (const int crates : {1, 3}) {
            test::Scene scene(45);
            scene.floor();
            for (int i = crates; i > 0; --i) {
                scene.box({0, i - 0.5}, {3, 1});
            }
            const MapObject& ball = scene.ball({0, crates + 4.0}, 0.5, {}, 0.9);
            test::Run run(scene);
            run.step(25);
            double apex = 0;
            for (int frame = 0; frame < 30; ++frame) {
                run.step();
                apex = std::max(apex, run[ball].position.z - crates - 0.5);
            }
            CAROM_COMPARE_NEAR(apex, 3.5 * 0.81, 0.01);
        }
    }

    void aCharacterPushesCratesToAWallAndNoFurther() {
        for (const double friction : {0.0, 0.5}) {
            for (const int crates : {1, 2, 5, 12}) {
                test::Scene scene(45);
                scene.floor();
                scene.wall({20, 0}, {21, 5});
                const MapObject& player = scene.character({0, 0.5});
                for (int i = 0; i < crates; ++i) {
                    scene.box({2 + 1.25 * i, 0.5}, {1, 1}).friction = friction;
                }
                test::Run run(scene);
                run.step(300, test::walkRight);
                CAROM_COMPARE_POINT(run[player].position, 19.5 - crates, 0.5, 0.001);
                CAROM_COMPARE_POINT(run.state.bodies.back().velocity, 0, 0, 1e-9);
            }
        }
    }

    void aCrateAtAWallHoldsACharacterInEveryMode() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(45);
            scene.world.motion = motion;
            scene.floor();
            scene.wall({6, 0}, {7, 5});
            const MapObject& player = scene.character({0, 0.5});
            scene.box({2, 0.5}, {1, 1});
            test::Run run(scene);
            run.step(200, test::walkRight);
            CAROM_COMPARE_POINT(run[player].position, 4.5, 0.5, 1e-6);
        }
    }

    void aStackRidesAnyPlatform() {
        for (const Path& path : {Path{{{8, 0}}, 0.07}, Path{{{0, 4}}, 4}, Path{{{-3, 2}}, 5}}) {
            test::Scene scene(45);
            scene.wall({-3, -0.5}, {3, 0}).path = path;
            for (const Vec2 place : {Vec2{0, 0.5}, Vec2{0, 1.5}, Vec2{0, 2.5}, Vec2{2, 0.5}}) {
                scene.box(place, {1, 1}).friction = 0.5;
            }
            scene.character({2, 1.5});
            test::Run run(scene);
            while (run.state.frame < 400) {
                run.step();
                const Vec2 offset = offsetOf(run.world.platforms().front(), run.state, run.world);
                for (const Body& body : run.state.bodies) {
                    QVERIFY(body.grounded);
                    CAROM_COMPARE_POINT(body.position - offset - run.world.bodies()[body.definition].position,
                                        0, 0, 0.01);
                }
            }
        }
    }

    void aSlowStackSlidesOnOverIce() {
        test::Scene scene(45);
        scene.floor();
        scene.box({0, 0.5}, {1, 1}, {0.05, 0});
        const MapObject& top = scene.box({0, 1.5}, {1, 1}, {0.05, 0});
        test::Run run(scene);
        run.step(600);
        CAROM_COMPARE_POINT(run[top].position, 0.5, 1.5, 1e-6);
    }

    void aCrushedBodyStaysOnItsSide() {
        test::Scene scene(45);
        scene.floor();
        scene.wall({-9, 3}, {9, 3.5}).path = {{{0, -3}}, 2};
        const MapObject& player = scene.character({0, 0.5});
        test::Run run(scene);
        run.step(90);
        QVERIFY(run[player].stuck);
        run.step(600);
        QVERIFY(run[player].stuck);
        CAROM_COMPARE_POINT(run[player].position, 0, 0.5, 1e-6);
    }

    void noModeGivesABouncingBallEnergy() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(45);
            scene.world.motion = motion;
            scene.floor();
            const MapObject& elastic = scene.ball({0, 3.5}, 0.5, {}, 1);
            const MapObject& damped = scene.ball({5, 3.5}, 0.5, {}, 0.9);
            test::Run run(scene);
            while (run.state.frame < 1200) {
                run.step();
                QVERIFY(run[elastic].position.z < 3.5 + 1e-6);
            }
            CAROM_COMPARE_POINT(run[damped].position, 5, 0.5, 1e-6);
            QVERIFY(run[damped].grounded);
        }
    }
};

CAROM_TEST_SUITE(LeaningTest)

} // namespace carom

#include "leaning_test.moc"
