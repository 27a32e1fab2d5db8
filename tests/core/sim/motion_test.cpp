#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Where a ball that is shot at a thin wall at X = 10 is after 20 seconds.
double bulletAfterWall(Motion motion, double speed, int substeps = 4) {
    test::Scene scene;
    scene.world.motion = motion;
    scene.world.substeps = substeps;
    scene.wall({10, -5}, {10.01, 5});
    const MapObject& bullet = scene.ball({0.4, 0}, 0.05, {speed, 0});
    test::Run run(scene);
    run.step(1200);
    return run[bullet].position.x;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void discreteAndSplitAxisReallyTunnel() {
        for (const Motion motion : {Motion::Discrete, Motion::SplitAxis}) {
            CAROM_COMPARE_NEAR(bulletAfterWall(motion, 2), 9.95, 1e-9);
            QVERIFY(bulletAfterWall(motion, 60) > 11);
        }
    }

    void enoughSubstepsCureIt() {
        QVERIFY(bulletAfterWall(Motion::Substeps, 60, 2) > 11);
        CAROM_COMPARE_NEAR(bulletAfterWall(Motion::Substeps, 60, 20), 9.95, 1e-9);
    }

    void clampingCuresItAtAnySpeed() {
        for (const double speed : {4.0, 60.0, 1000.0}) {
            CAROM_COMPARE_NEAR(bulletAfterWall(Motion::Clamped, speed), 9.95, 1e-9);
        }
    }

    void clampingHoldsUnderGravityAndSaysSo() {
        test::Scene scene(200);
        scene.world.motion = Motion::Clamped;
        scene.wall({-5, -0.01}, {5, 0});
        const MapObject& ball = scene.ball({0, 5}, 0.05);
        test::Run run(scene);
        run.step(10);
        const trace::Clamped clamped = test::eventsIn<trace::Clamped>(run.tracedStep()).at(0);
        CAROM_COMPARE_NEAR(clamped.limit, 0.49 * 0.11 * 60, 1e-9);
        run.step(200);
        CAROM_COMPARE_POINT(run[ball].position, 0, 0.05, 1e-9);
    }

    void splitAxisMovesAlongXFirst() {
        // The straight way clears the block. The way along X and then Z does not.
        for (const auto& [motion, endX] : {std::pair{Motion::SplitAxis, 0.25}, {Motion::Discrete, 1.0}}) {
            test::Scene scene;
            scene.world.motion = motion;
            scene.wall({0.75, -2}, {3, -0.25});
            const MapObject& box = scene.box({}, {1, 1}, {60, 120});
            test::Run run(scene);
            run.step();
            CAROM_COMPARE_POINT(run[box].position, endX, 2, 1e-9);
        }
    }

    void everyModeBouncesBodiesAndLetsThemRest() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(10);
            scene.world.motion = motion;
            scene.floor();
            const MapObject& striker = scene.ball({0, 0.5}, 0.5, {3, 0}, 1);
            const MapObject& struck = scene.ball({2.02, 0.5}, 0.5, {}, 1);
            const MapObject& dropped = scene.box({-9, 3}, {1, 1});
            test::Run run(scene);
            run.step(120);
            CAROM_COMPARE_POINT(run[striker].velocity, 0, 0, 1e-9);
            CAROM_COMPARE_POINT(run[struck].velocity, 3, 0, 1e-9);
            CAROM_COMPARE_POINT(run[dropped].position, -9, 0.5, 1e-9);
            QVERIFY(run[dropped].grounded);
        }
    }

    void anOverlapIsReportedWithItsDepth() {
        test::Scene scene;
        scene.world.motion = Motion::Discrete;
        scene.floor();
        scene.ball({0, 0.6}, 0.5, {0, -18});
        const Contact contact = test::Run(scene).step().contacts.at(0);
        QCOMPARE(contact.kind, ContactKind::Overlap);
        CAROM_COMPARE_NEAR(contact.depth, 0.2, 1e-12);
        QCOMPARE(contact.time, 1);
    }
};

CAROM_TEST_SUITE(MotionTest)

} // namespace carom

#include "motion_test.moc"
