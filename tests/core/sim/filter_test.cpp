#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Such as "+3 -9": entered in frame 3, left in frame 9.
QString crossingsOf(const test::Scene& scene, int frames) {
    test::Run run(scene);
    QStringList crossings;
    for (int frame = 1; frame <= frames; ++frame) {
        for (const SensorEvent& event : run.step().sensorEvents) {
            crossings << (event.crossing == Crossing::Enter ? "+" : "-") + QString::number(frame);
        }
    }
    return crossings.join(' ');
}

} // namespace

/// Who meets whom, and what is reported without a response.
class FilterTest : public QObject {
    Q_OBJECT

private slots:
    void bothSidesMustAgreeToMeet() {
        for (const auto& [wallMeets, ballMeets, passes] :
             {std::tuple{"ghosts", "world", false}, {"bodies", "world", true}, {"ghosts", "nothing", true}}) {
            test::Scene scene;
            scene.wall({1, -1}, {2, 1}).collidesWith = {{wallMeets}};
            MapObject& ball = scene.ball({}, 0.5, {60, 0});
            ball.layer = "ghosts";
            ball.collidesWith = {{ballMeets}};
            test::Run run(scene);
            const auto filtered = test::eventsIn<trace::Filtered>(run.tracedStep());
            QCOMPARE(run[ball].velocity.x == 60, passes);
            QCOMPARE(filtered.size(), passes ? 1U : 0U);
        }
    }

    void staticPairsAreNeverTested() {
        test::Scene scene;
        scene.wall({0, 0}, {2, 2});
        scene.wall({1, 1}, {3, 3}).sensor = true;
        scene.wall({0, 1}, {3, 2}).path.points = {{1, 0}};
        scene.wall({0, 1}, {3, 2}).path.points = {{0, 1}};
        test::Run run(scene);
        QVERIFY(run.tracedStep().empty());
        QCOMPARE(run.step().pairsTested, 0U);
    }

    void aSensorOfManyPiecesIsEnteredAndLeftOnce() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene;
            scene.world.motion = motion;
            scene.solid({1.05, 0}, Polygon{{{0, -1}, {2, -1}, {2, 1}, {1, -0.9}, {0, 1}}}).sensor = true;
            scene.ball({0, -0.8}, 0.5, {6, 0});
            QCOMPARE(crossingsOf(scene, 60), "+6 -36");
        }
    }

    void onlyContinuousMotionSeesABulletCrossASensor() {
        test::Scene scene;
        scene.wall({5, -1}, {5.1, 1}).sensor = true;
        scene.ball({}, 0.05, {1000, 0});
        QCOMPARE(crossingsOf(scene, 3), "+1 -1");
        scene.world.motion = Motion::Discrete;
        QCOMPARE(crossingsOf(scene, 3), "");
    }

    void aSensorBehindAWallIsNotReached() {
        test::Scene scene;
        scene.wall({3, -1}, {3.1, 1});
        scene.ball({5, 0}, 1).response = Response::Sensor;
        scene.ball({}, 0.05, {1000, 0}, 1);
        QCOMPARE(crossingsOf(scene, 3), "");
    }

    void touchingCountsOnlyWhenTheMapSaysSo() {
        for (const Motion motion : test::allMotions) {
            for (const bool counts : {false, true}) {
                test::Scene scene;
                scene.world.motion = motion;
                scene.world.touchingCounts = counts;
                scene.floor();
                scene.wall({-9, 1}, {9, 2}).sensor = true;
                const MapObject& box = scene.box({0, 0.5}, {1, 1}, {1, 0});
                test::Run run(scene);
                const StepReport& report = run.step();
                QCOMPARE(report.sensorEvents.size(), counts ? 1U : 0U);
                QCOMPARE(report.contacts.size(), counts ? 1U : 0U);
                QVERIFY(!counts || report.contacts[0].kind == ContactKind::Touch);
                QCOMPARE(run[box].velocity, (Vec2{1, 0}));
            }
        }
    }

    void theTraceTellsEachStageOfABounce() {
        test::Scene scene;
        const ObjectId rock = scene.wall({12.5, 0}, {15, 3}).id;
        const ObjectId ball = scene.ball({12.02, 3.64}, 0.5, {18, -24}, 0.8).id;
        const Trace events = test::Run(scene).tracedStep();

        const trace::Candidate candidate = test::eventsIn<trace::Candidate>(events).at(0);
        QCOMPARE(candidate.a, ball);
        QCOMPARE(candidate.b, Party(rock));
        const auto tests = test::eventsIn<trace::Tested>(events);
        const trace::Tested swept = *std::ranges::find(tests, trace::TestKind::Sweep, &trace::Tested::kind);
        QCOMPARE(kindOf(swept.pieceB), ConvexKind::Box);
        CAROM_COMPARE_NEAR(swept.found.gap, 0.3, 1e-12);
        CAROM_COMPARE_NEAR(*swept.impactTime, 0.6, 1e-12);
        const trace::Responded response = test::eventsIn<trace::Responded>(events).at(0);
        QCOMPARE(response.outcome, trace::Outcome::Bounce);
        CAROM_COMPARE_POINT(response.beforeA.velocity, 18, -24, 1e-12);
        CAROM_COMPARE_POINT(response.afterA.velocity, -14.4, 19.2, 1e-9);
    }
};

CAROM_TEST_SUITE(FilterTest)

} // namespace carom

#include "filter_test.moc"
