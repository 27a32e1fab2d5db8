#include "tests/core/platforming/platformer_scene.h"

namespace carom {

class StairsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addPlatformerRows(); }

    void itTakesAStepUpToItsStepHeightAndNoHigher() {
        for (const double height : {0.001, 0.2, 0.3, 0.301, 0.45}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.wall({2.03, 0}, {20, height});
            test::Run run(scene);
            run.step(60, test::walkRight);
            const bool isTaken = height <= 0.3;
            CAROM_COMPARE_NEAR(test::feetOf(run), isTaken ? height : 0, 1e-6);
            QCOMPARE(run[scene.player].position.x > 5.9, isTaken);
        }
    }

    void itWalksUpAndDownStairsWithoutLeavingTheGround() {
        for (const auto& [tread, acceleration] : {std::pair{0.6, 0.0}, {0.35, 0.0}, {0.6, 30.0}}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.player.controller.acceleration = acceleration;
            for (int i = 0; i < 8; ++i) {
                scene.wall({2 + i * tread, i * 0.25}, {30, (i + 1) * 0.25});
            }
            test::Run run(scene);
            for (const double direction : {1.0, -1.0}) {
                for (int frame = 0; frame < (direction > 0 ? 90 : 120); ++frame) {
                    const double before = test::feetOf(run);
                    run.step(1, {{direction, 0}});
                    QVERIFY2(run[scene.player].grounded,
                             qPrintable(spellExactly(run[scene.player].position)));
                    QVERIFY((test::feetOf(run) - before) * direction > -1e-6);
                }
                CAROM_COMPARE_NEAR(test::feetOf(run), direction > 0 ? 2 : 0, 1e-6);
                CAROM_COMPARE_NEAR(run[scene.player].velocity.x, 6 * direction, 1e-6);
            }
        }
    }

    void aDropPastItsStepHeightIsAFall() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.wall({-5, 0}, {1, 0.7});
        scene.player.position.z += 0.7;
        test::Run run(scene);
        int framesInAir = 0;
        while (run.state.frame < 40) {
            run.step(1, test::walkRight);
            framesInAir += run[scene.player].grounded ? 0 : 1;
        }
        QVERIFY(framesInAir >= 4);
    }

    void itNeedsHeadroom() {
        for (const double ceiling : {1.15, 1.25}) {
            test::PlatformerScene scene = test::sceneOfRow();
            scene.wall({2, 0}, {20, 0.25});
            scene.wall({-5, ceiling}, {20, 3});
            test::Run run(scene);
            while (run.state.frame < 60) {
                run.step(1, test::walkRight);
                QVERIFY(test::feetOf(run) + 1 < ceiling + 1e-6);
            }
            QCOMPARE(run[scene.player].position.x > 5, ceiling == 1.25);
        }
    }

    void aSteepSlopeIsStillAWall() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.slope({2, 0}, 55, 6);
        test::Run run(scene);
        while (run.state.frame < 60) {
            run.step(1, test::walkRight);
            QVERIFY(test::feetOf(run) < 1e-6);
        }
    }

    void aLipAtTheTopOfASlopeDoesNotStopIt() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.solid({1, 0}, Polygon{{{0, 0}, {3, 0}, {3, 1.5}}});
        scene.wall({4, 0}, {20, 1.7});
        test::Run run(scene);
        run.step(80, test::walkRight);
        CAROM_COMPARE_NEAR(test::feetOf(run), 1.7, 1e-6);
    }

    void itPushesALowCrateAndStepsOntoOneThatIsStuck() {
        test::PlatformerScene scene = test::sceneOfRow();
        const MapObject& crate = scene.box({2, 0.125}, {1.5, 0.25});
        scene.wall({6, 0}, {7, 3});
        test::Run run(scene);
        run.step(120, test::walkRight);
        CAROM_COMPARE_NEAR(run[scene.player].position.x, 5.5, 0.01);
        // In a discrete mode a circle rides up the crate's corner, and squeezes the crate out backwards.
        if (scene.world.motion == Motion::Continuous || scene.player.isPlainBox()) {
            CAROM_COMPARE_POINT(run[crate].position, 5.25, 0.125, 0.01);
            CAROM_COMPARE_NEAR(test::feetOf(run), 0.25, 0.01);
        }
    }

    void itStepsOntoAMovingPlatformAndRidesIt() {
        test::PlatformerScene scene = test::sceneOfRow();
        scene.wall({1, 0}, {6, 0.25}).path = {{{50, 0}}, 1};
        test::Run run(scene);
        run.step(30, test::walkRight);
        const double x = run[scene.player].position.x;
        run.step(60);
        CAROM_COMPARE_POINT(run[scene.player].position, x + 1, 0.75, 1e-6);
    }
};

CAROM_TEST_SUITE(StairsTest)

} // namespace carom

#include "stairs_test.moc"
