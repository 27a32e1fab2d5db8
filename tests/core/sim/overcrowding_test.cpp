#include "core/base/random.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

#include <set>

namespace carom {
namespace {

test::Scene ballsOnOnePoint(int count, double roomSide) {
    test::Scene scene;
    scene.room({{0, 0}, {roomSide, roomSide}}, 1);
    for (int i = 0; i < count; ++i) {
        scene.ball({roomSide / 2, roomSide / 2}, 0.25);
    }
    return scene;
}

} // namespace

class OvercrowdingTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesOnOnePointCostNoMoreThanTheirNumber() {
        constexpr std::size_t count = 2000;
        for (const Motion motion : test::allMotions) {
            std::set<std::uint64_t> hashes;
            for (const Broadphase broadphase : {Broadphase::Grid, Broadphase::Quadtree, Broadphase::Brute}) {
                test::Scene scene = ballsOnOnePoint(count, 2);
                scene.world.motion = motion;
                scene.world.broadphase = broadphase;
                scene.world.substeps = 2;
                test::Run run(scene);
                while (run.state.frame < 5) {
                    QVERIFY(run.step().pairsTested < 50 * count);
                }
                for (const Body& body : run.state.bodies) {
                    QVERIFY((Aabb{{0.25, 0.25}, {1.75, 1.75}}.grown(1e-6).contains(body.position)));
                }
                hashes.insert(run.hash());
            }
            QCOMPARE(hashes.size(), 1U);
        }
    }

    void withRoomTheySpreadOut() {
        test::Run run(ballsOnOnePoint(300, 40));
        run.step(120);
        for (const Body& one : run.state.bodies) {
            for (const Body& other : run.state.bodies) {
                QVERIFY(one.id == other.id || length(one.position - other.position) > 0.49);
            }
        }
    }

    void aCharacterMeetsEveryCoinOfAHeap() {
        test::Scene scene;
        scene.character({-2, 0}, ControllerKind::TopDown);
        for (int i = 0; i < 1000; ++i) {
            scene.ball({}, 0.5).response = Response::Sensor;
        }
        test::Run run(scene);
        run.step(20, test::walkRight);
        QCOMPARE(run.state.insideSensors.size(), 1000U);
    }

    void aFastCrowdIsSteppedInSlicesAndStaysApart() {
        test::Scene scene;
        scene.room({{0, 0}, {30, 30}}, 1);
        Random random(1);
        for (int row = 0; row < 30; ++row) {
            for (int column = 0; column < 30; ++column) {
                scene.ball({column + 0.5, row + 0.5}, 0.05, directionAt(random.between(0, 360)) * 900, 1);
            }
        }
        test::Run run(scene);
        const double energy = run.energy();
        const StepReport& report = run.step(2);
        QVERIFY(report.stoppedShort.empty() && report.contacts.size() > 900);
        QVERIFY(std::abs(run.energy() / energy - 1) < 1e-9);
        for (const Body& one : run.state.bodies) {
            for (const Body& other : run.state.bodies) {
                QVERIFY(one.id == other.id || length(one.position - other.position) > 0.1 - 1e-6);
            }
        }
    }
};

CAROM_TEST_SUITE(OvercrowdingTest)

} // namespace carom

#include "overcrowding_test.moc"
