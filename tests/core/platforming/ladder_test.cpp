#include "tests/core/platforming/platformer_scene.h"

namespace carom {

/// Ladders, and dropping through one-way platforms.
class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addPlatformerRows(); }

    void itClimbsAtItsClimbSpeedAndHangsOn() {
        for (const double climbSpeed : {0.0, 2.0}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.player.controller.climbSpeed = climbSpeed;
            scene.ladder(0, 0, 10);
            test::Run run(scene);
            run.step(30, test::holdUp);
            run.step(30);
            CAROM_COMPARE_NEAR(test::feetOf(run), climbSpeed == 0 ? 3 : 1, 1e-9);
            run.step(40, test::holdDown);
            CAROM_COMPARE_NEAR(test::feetOf(run), 0, 1e-6);
            QVERIFY(run[scene.player].grounded);
        }
    }

    void onlyASensorOnItsLayersIsALadder() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.ladder(0, 0, 10).ladder = false;
        scene.ladder(0, 0, 10).collidesWith.emplace(1, "world");
        scene.ladder(1, 0, 10);
        test::Run run(scene);
        run.step(30, test::holdUp);
        CAROM_COMPARE_NEAR(test::feetOf(run), 0, 1e-9);
    }

    void itClimbsThroughALedgeStandsThereAndClimbsDownToTheNext() {
        // The ladder is made of tiles, and ends at the ledge's top, in it, or under it.
        for (const double top : {4.0, 3.9, 3.75}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.player.position.z += 1.03;
            scene.ledge(-3, 3, 1.03);
            scene.ladder(0, 1.03, 2);
            scene.ladder(0, 2, 3);
            scene.ladder(0, 3, top);
            scene.ledge(-3, 0.2, 4);
            scene.ledge(0.2, 3, 4);
            test::Run run(scene);
            while (run.state.frame < 60) {
                run.step(1, test::holdUp);
                QVERIFY(test::feetOf(run) < 4 + 1e-9);
            }
            CAROM_COMPARE_NEAR(test::feetOf(run), 4, 1e-6);
            QVERIFY(run[scene.player].grounded);
            run.step(60, test::holdDown);
            CAROM_COMPARE_POINT(run[scene.player].position, 0, 1.53, 1e-6);
            QVERIFY(run[scene.player].grounded);
        }
    }

    void itStaysAtABareTopAndWalksOffSideways() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.ladder(0, 0, 3);
        scene.wall({0.5, 0}, {9, 3});
        test::Run run(scene);
        run.step(60, test::holdUp);
        CAROM_COMPARE_POINT(run[scene.player].position, 0, 3.5, 1e-9);
        run.step(30, test::walkRight);
        CAROM_COMPARE_POINT(run[scene.player].position, 3, 3.5, 1e-6);
    }

    void aCeilingStopsTheClimb() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.ladder(0, 0, 10);
        scene.wall({-3, 3}, {3, 5});
        test::Run run(scene);
        run.step(60, test::holdUp);
        run.step(10);
        CAROM_COMPARE_POINT(run[scene.player].position, 0, 2.5, 1e-6);
    }

    void itJumpsOffWithUpHeldAndCatchesTheNextLadder() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.ladder(0, 0, 20);
        scene.ladder(2.5, 0, 20);
        test::Run run(scene);
        run.step(10, test::holdUp);
        run.step(20, {{0, 1}, true});
        CAROM_COMPARE_NEAR(test::feetOf(run), 1 + 2.375, 1e-6);
        run.step(2, test::holdUp);
        run.step(18, {{1, 1}, true});
        run.step(5);
        const Vec2 caught = run[scene.player].position;
        QVERIFY(caught.x > 1.5 && caught.z > 6);
        run.step(30);
        QCOMPARE(run[scene.player].position, caught);
    }

    void itFallsOffTheSideAndTheBottom() {
        for (const Input& input : {test::walkRight, test::holdDown}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.player.position.z = 5;
            scene.ladder(0, 4, 8);
            test::Run run(scene);
            run.step(5, test::holdUp);
            run.step(60, input);
            CAROM_COMPARE_NEAR(test::feetOf(run), 0, 1e-6);
        }
    }

    void aMovingLadderCarriesIt() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.ladder(0, 0, 5).path = {{{30, 40}}, 2.5};
        test::Run run(scene);
        run.step(10, test::holdUp);
        run.step(50);
        CAROM_COMPARE_POINT(run[scene.player].position, 1.5, 3.5, 1e-6);
    }

    void downAndJumpDropsThroughOneLedge() {
        for (const bool dropThrough : {true, false}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.player.controller.dropThrough = dropThrough;
            scene.player.position.z += 3;
            scene.ledge(-3, 0.2, 3);
            scene.ledge(0.2, 3, 3);
            scene.ledge(-3, 3, 2.6);
            test::Run run(scene);
            run.step(10, test::holdDown);
            CAROM_COMPARE_NEAR(test::feetOf(run), 3, 1e-9);
            run.step(60, test::downAndJump);
            CAROM_COMPARE_POINT(run[scene.player].position, 0, dropThrough ? 3.1 : 3.5, 1e-6);
        }
    }

    void withAFootOnSolidGroundItJumpsInstead() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.player.controller.dropThrough = true;
        scene.ledge(-3, 3, 0);
        test::Run run(scene);
        run.step(20, test::downAndJump);
        CAROM_COMPARE_NEAR(test::feetOf(run), 2.375, 1e-6);
    }

    void itDropsThroughLiftsAndSlopes() {
        for (const double rise : {20.0, -7.0, 0.0}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.player.controller.dropThrough = true;
            scene.player.position.z = 8.8;
            MapObject& ledge = scene.solid({0, 8}, Box{{30, 0.2}, rise == 0 ? -15.0 : 0.0});
            ledge.oneWay = true;
            if (rise != 0) {
                ledge.path = {{{0, rise}}, 2};
            }
            test::Run run(scene);
            run.step(30);
            QVERIFY(run[scene.player].grounded && test::feetOf(run) > 6);
            run.step(50, {{1, -1}, true});
            CAROM_COMPARE_NEAR(test::feetOf(run), 0, 1e-6);
        }
    }
};

CAROM_TEST_SUITE(LadderTest)

} // namespace carom

#include "ladder_test.moc"
