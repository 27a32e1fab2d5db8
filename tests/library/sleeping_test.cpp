#include "tests/library/busy_level.h"
#include "tests/support/compare.h"

#include <algorithm>
#include <random>

namespace carom {
namespace {

/// The busy level without its players, once its two crates sleep.
Simulation quietRun() {
    Simulation run = busy::start();
    run.remove(busy::red);
    run.remove(busy::blue);
    busy::stepFor(run, 60);
    return run;
}

std::ptrdiff_t collisionsBetween(const Simulation& run, ObjectId body, ObjectId other) {
    return std::ranges::count_if(run.collisions(), [&](const Collision& hit) {
        return hit.body == body && hit.other == Party(other);
    });
}

/// Makes, removes or moves a crate, or works the trapdoor, or mostly does nothing.
void meddleWithCrates(Simulation& run, std::minstd_rand& random) {
    const std::vector<BodyState> bodies = run.bodies();
    const Vec2 spot{-17 + 1.5 * static_cast<double>(random() % 24), 7};
    const std::size_t choice = random() % 24;
    if (choice < 3 || bodies.empty()) {
        run.spawn(busy::crate, spot);
    } else if (choice == 3) {
        run.remove(bodies[random() % bodies.size()].id);
    } else if (choice == 4) {
        run.place(bodies[random() % bodies.size()].id, spot, {});
    } else if (choice == 5 && random() % 4 == 0) {
        run.setEnabled(busy::trapdoor, !run.isEnabled(busy::trapdoor));
    }
}

} // namespace

/// What a game sees of sleep.
class SleepingTest : public QObject {
    Q_OBJECT

private slots:
    void aSleeperTellsSinceWhen() {
        Simulation run = busy::start();
        QVERIFY(!run.asleepSince(busy::crate));
        busy::stepFor(run, 60);
        QCOMPARE(run.asleepSince(busy::crate), 30);
        QVERIFY(!run.asleepSince(busy::red) && !run.asleepSince(busy::ground));

        const Vec2 place = busy::placeOf(run, busy::crate);
        run.place(busy::crate, place, {});
        run.step();
        QCOMPARE(run.asleepSince(busy::topCrate), 30);
        run.place(busy::crate, place + Vec2{0.1, 0}, {});
        QVERIFY(!run.asleepSince(busy::crate));
        run.step();
        QVERIFY(!run.asleepSince(busy::topCrate));
        busy::stepFor(run, 60);
        QVERIFY(run.asleepSince(busy::topCrate) > 61);
        run.remove(busy::topCrate);
        QVERIFY(!run.asleepSince(busy::topCrate));
    }

    void restingContactsAreListedOnceAwakeOrAsleep() {
        Simulation run = busy::start();
        while (run.frame() < 90) {
            if (run.frame() == 40) {
                run.place(busy::topCrate, busy::placeOf(run, busy::topCrate) + Vec2{0.1, 0}, {});
            }
            run.remove(run.spawn("Bullet", {-15, 8}));
            run.step();
            QCOMPARE(collisionsBetween(run, busy::crate, busy::trapdoor), 1);
            QCOMPARE(collisionsBetween(run, busy::crate, busy::topCrate), 1);
        }
        QVERIFY(run.asleepSince(busy::crate) > 40);
        run.setEnabled(busy::trapdoor, false);
        run.step();
        QCOMPARE(collisionsBetween(run, busy::crate, busy::trapdoor), 0);
    }

    /// A snapshot holds the collisions, so equal bytes mean equal lists.
    void aRunThatRollsBackIsLikeOneJustRestored() {
        const int seeds = std::max(qEnvironmentVariableIntValue("CAROM_SEEDS"), 2);
        for (int seed = 1; seed <= seeds; ++seed) {
            std::minstd_rand random(seed);
            Simulation run = quietRun();
            Simulation saved = run;
            for (int turn = 0; turn < 400; ++turn) {
                if (const std::size_t choice = random() % 40; choice == 0) {
                    run = saved;
                } else if (choice == 1) {
                    run.restore(saved.snapshot());
                } else if (choice < 6) {
                    saved = run;
                }
                meddleWithCrates(run, random);
                Simulation restored(run.level());
                restored.restore(run.snapshot());
                run.step();
                restored.step();
                QVERIFY2(run.snapshot() == restored.snapshot(), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }
};

CAROM_TEST_SUITE(SleepingTest)

} // namespace carom

#include "sleeping_test.moc"
