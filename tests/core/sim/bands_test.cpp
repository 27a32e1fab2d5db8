#include "core/sim/step/parallel/bands.h"
#include "tests/support/compare.h"
#include "tests/support/random_room.h"

#include <QThread>

namespace carom {
namespace {

constexpr std::size_t bodiesInSmallBand = 100;

/// Steps a scene whole, and in bands wherever they accept. Returns how often they did; or -1 at a difference.
int stepsTakenInBands(const test::Scene& scene, int threads, int frames) {
    test::Run whole(scene);
    Bands bands(threads, bodiesInSmallBand);
    int taken = 0;
    while (whole.state.frame < frames) {
        const State before = whole.state;
        State banded = before;
        const std::vector<Contact>& contacts = whole.step().contacts;
        if (bands.move(banded, whole.world, {})) {
            ++banded.frame;
            ++taken;
            if (banded != whole.state || bands.report().contacts != contacts) {
                return -1;
            }
        } else if (banded != before) {
            return -1;
        }
    }
    return taken;
}

} // namespace

class BandsTest : public QObject {
    Q_OBJECT

private slots:
    void aGasRunsAsItDoesWhole() {
        for (int seed = 0; seed < 7; ++seed) {
            test::Scene scene =
                seed % 2 == 0 ? test::randomCrowd(seed, 8, 60) : test::randomCrowd(seed, 60, 8);
            scene.world.motion = test::allMotions.at(std::min(seed, 4));
            scene.world.gravity = {0, seed == 6 ? -2.0 : 0};
            scene.box({3.5, 3.5}, {0.2, 0.2}, {5, 7}).restitution = 1;
            const int taken = stepsTakenInBands(scene, seed == 5 ? 1 : 2, 40);
            // A machine with one core makes no bands for a discrete step.
            QVERIFY2(taken > 20 || (taken == 0 && seed < 4 && QThread::idealThreadCount() == 1),
                     qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(taken)));
        }
    }

    void aBulletThroughSeveralBandsIsLeftToTheWholeStep() {
        test::Scene scene = test::randomCrowd(1, 8, 60);
        scene.ball({3.5, 0.5}, 0.05, {0, 2000}, 1).mass = 100;
        QCOMPARE(stepsTakenInBands(scene, 2, 1), 0);
        QVERIFY(stepsTakenInBands(scene, 2, 10) >= 0);
    }

    void aKnockThroughARowThatStaysStillIsNotMissed() {
        test::Scene scene;
        for (int i = 0; i < 500; ++i) {
            scene.ball({0, i * 0.5}, 0.25, {}, 1);
        }
        scene.ball({0, -0.625}, 0.25, {0, 15}, 1);
        QCOMPARE(stepsTakenInBands(scene, 2, 1), 0);
        QVERIFY(stepsTakenInBands(scene, 2, 5) > 0);
    }

    void aGuestPushedFarByWallsIsReportedOnce() {
        for (int row = 10; row < 30; ++row) {
            test::Scene scene = test::randomCrowd(1, 5, 42);
            scene.world.motion = Motion::Discrete;
            const Vec2 spot{50, row + 0.5};
            scene.wall(spot - Vec2{9, 9}, spot + Vec2{9, 8});
            scene.wall(spot + Vec2{-9, 8.4}, spot + Vec2{9, 20});
            scene.ball(spot, 0.25);
            QVERIFY(stepsTakenInBands(scene, 2, 1) >= 0);
        }
    }

    void marginsThatWouldHoldEverythingAreRefused() {
        test::Scene scene = test::randomCrowd(1, 5, 42);
        scene.ball({-100, 0}, 15);
        QCOMPARE(stepsTakenInBands(scene, 2, 5), 0);
    }

    void aPileIsLeftToTheWholeStep() {
        test::Scene scene = test::randomCrowd(1, 60, 8, 0);
        scene.world.gravity = {0, -30};
        const int taken = stepsTakenInBands(scene, 2, 40);
        QVERIFY(taken >= 0 && taken < 10);
    }

    void threadsChangeNothing() {
        test::Run one(test::randomCrowd(1, 90, 100));
        State shared = one.state;
        Stepper stepper(Stepper::allThreads);
        while (shared.frame < 5) {
            QCOMPARE(stepper.step(shared, one.world).contacts, one.step().contacts);
            QCOMPARE(shared, one.state);
        }
    }
};

CAROM_TEST_SUITE(BandsTest)

} // namespace carom

#include "bands_test.moc"
