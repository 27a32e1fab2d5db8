#include "core/sim/step/parallel/bands.h"
#include "tests/support/compare.h"
#include "tests/support/random_room.h"

#include <QThread>

namespace carom {
namespace {

bool areSame(const Moved& one, const Moved& other) {
    const auto eventOf = [](const SensorEvent& event) {
        return std::tie(event.body, event.other, event.crossing, event.time);
    };
    return one.report->contacts == other.report->contacts &&
           one.report->stoppedShort == other.report->stoppedShort &&
           one.report->crossingDetails == other.report->crossingDetails && other.report->crushes.empty() &&
           std::ranges::equal(one.report->sensorEvents, other.report->sensorEvents, {}, eventOf, eventOf) &&
           std::ranges::equal(one.travels, other.travels, {}, &FloatAabb::exact, &FloatAabb::exact);
}

/// Steps a scene whole, and in bands wherever they accept. Returns how often they did; or -1 at a difference.
int stepsTakenInBands(const test::Scene& scene, int threads, int frames, std::size_t bodiesInBand = 100) {
    test::Run run(scene);
    Stages whole;
    Bands bands(threads, bodiesInBand);
    const StepOptions options{.locatesCrossings = true};
    int taken = 0;
    for (; run.state.frame < frames; ++run.state.frame) {
        const State before = run.state;
        State banded = before;
        const Inputs inputs{test::RandomRoom::inputAt(before.frame)};
        const Moved expected = whole.move(run.state, run.world, inputs, options, Bookkeeping::Travels);
        const std::optional<Moved> moved =
            bands.move(banded, run.world, inputs, options, Bookkeeping::Travels);
        if (moved ? banded != run.state || !areSame(*moved, expected) : banded != before) {
            return -1;
        }
        taken += moved ? 1 : 0;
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

    /// CAROM_SEEDS asks for a longer run.
    void aLevelRunsAsItDoesWhole() {
        const int seeds = std::max(qEnvironmentVariableIntValue("CAROM_SEEDS"), 6);
        int taken = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            test::Scene scene = test::randomYard(seed, 16);
            scene.world.touchingCounts = seed % 3 == 2;
            const int more = stepsTakenInBands(scene, 1, 120, 40);
            QVERIFY2(more >= 0, qPrintable(QStringLiteral("seed %1").arg(seed)));
            taken += more;
        }
        QVERIFY2(taken > 40 * seeds, qPrintable(QString::number(taken)));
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
        QCOMPARE(stepsTakenInBands(scene, 2, 5), 0);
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

    void ballsThatPileUpRunAsTheyDoWhole() {
        test::Scene scene = test::randomCrowd(1, 60, 8, 0);
        scene.world.gravity = {0, -30};
        QVERIFY(stepsTakenInBands(scene, 2, 60) >= 10);
    }

    void threadsChangeNothing() {
        test::Scene scene = test::randomCrowd(1, 90, 100);
        scene.wall({20, 45}, {30, 55}).sensor = true;
        scene.ball({40.5, 49.5}, 0.1).controller = {.kind = ControllerKind::TopDown, .speed = 6};
        for (int i = 0; i < 40; ++i) {
            scene.box({2.0 * i + 0.5, 48.5}, {0.1, 0.1});
        }
        test::Run one(scene);
        for (Body& body : one.state.bodies) {
            body.restFrames = tuning::framesToSleep - 1;
        }
        State shared = one.state;
        Stepper stepper(Stepper::allThreads);
        while (shared.frame < 6) {
            QCOMPARE(stepper.step(shared, one.world, test::walkRight, {.listsSleepers = true}).contacts,
                     one.step(1, test::walkRight).contacts);
            QCOMPARE(shared, one.state);
        }
        QVERIFY(!shared.sleep.sleepers.empty());
    }
};

CAROM_TEST_SUITE(BandsTest)

} // namespace carom

#include "bands_test.moc"
