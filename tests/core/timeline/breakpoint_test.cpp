#include "core/timeline/naming.h"
#include "core/timeline/stress.h"
#include "core/timeline/timeline.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Each hit as "FRAME: SENTENCE".
QStringList hitsIn(const Map& map, const Breakpoint& breakpoint, std::int64_t frames = 120,
                   const Input& input = {}) {
    Timeline timeline(map);
    timeline.setInput(0, input);
    timeline.setBreakpoints({breakpoint});
    Playhead head;
    Stepper stepper;
    timeline.seek(head, frames, stepper);
    QStringList hits;
    for (const auto& [frame, hit] : timeline.hits()) {
        hits << QStringLiteral("%1: %2").arg(frame).arg(describe(describeHit(map, hit)).c_str());
    }
    return hits;
}

} // namespace

class BreakpointTest : public QObject {
    Q_OBJECT

private slots:
    void contactsOfAnyAnObjectAndAPair() {
        test::Scene scene;
        const ObjectId left = scene.wall({-2, -5}, {-1, 5}).id;
        const ObjectId right = scene.wall({1, -5}, {2, 5}).id;
        const ObjectId ball = scene.ball({0.01, 0}, 0.5, {1, 0}, 1).id;
        const ObjectId idle = scene.ball({0, 3}, 0.5).id;
        const QStringList both{"30: ball 3 touches wall 2", "90: ball 3 touches wall 1"};
        QCOMPARE(hitsIn(scene.map(), {BreakOn::AnyContact}), both);
        QCOMPARE(hitsIn(scene.map(), {BreakOn::Object, ball}), both);
        QCOMPARE(hitsIn(scene.map(), {BreakOn::Object, right}), both.first(1));
        QCOMPARE(hitsIn(scene.map(), {BreakOn::Pair, left, ball}), both.last(1));
        QVERIFY(hitsIn(scene.map(), {BreakOn::Pair, left, idle}).isEmpty());
    }

    void aContactThatLastsFiresOnceAndAWalkTunnelsNowhere() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(45);
            scene.world.motion = motion;
            scene.terrain = {20, 1, 1, {std::vector<std::int64_t>(20, 1)}};
            scene.wall({8, 0.5}, {9, 3});
            scene.character({0, 2});
            scene.ball({15, 3}, 0.3);
            QCOMPARE(hitsIn(scene.map(), {BreakOn::AnyContact}, 200, test::walkRight).size(), 3);
            for (const BreakOn fault :
                 {BreakOn::Tunnelling, BreakOn::Jitter, BreakOn::Stuck, BreakOn::LeavingMap}) {
                QCOMPARE(hitsIn(scene.map(), {fault}, 200, test::walkRight), QStringList());
            }
        }
    }

    void sensors() {
        test::Scene scene;
        MapObject& gate = scene.wall({1, -1}, {2, 1});
        gate.sensor = true;
        const ObjectId elsewhere = scene.wall({1, 5}, {2, 6}).id;
        scene.ball({0.01, 0}, 0.5, {2, 0});
        const QStringList crossings{"15: ball 3 enters wall 1", "75: ball 3 leaves wall 1"};
        QCOMPARE(hitsIn(scene.map(), {BreakOn::Sensor, gate.id}), crossings);
        QCOMPARE(hitsIn(scene.map(), {BreakOn::AnySensor}), crossings);
        QVERIFY(hitsIn(scene.map(), {BreakOn::Sensor, elsewhere}).isEmpty());
    }

    void tunnellingByALeapOrByThePushOut() {
        for (const double start : {-0.5, -0.85}) {
            for (const Motion motion : test::allMotions) {
                test::Scene scene;
                scene.world.motion = motion;
                scene.wall({0, -1}, {0.1, 1});
                scene.ball({start, 0}, 0.1, {60, 0});
                const bool leaps = motion == Motion::Discrete ||
                                   (motion == Motion::SplitAxis && start == -0.5) ||
                                   (motion == Motion::Substeps && start == -0.85);
                QCOMPARE(hitsIn(scene.map(), {BreakOn::Tunnelling}, 30),
                         leaps ? QStringList{"1: ball 2 tunnels through wall 1"} : QStringList());
            }
        }
    }

    void overlapDeeperThanALimit() {
        test::Scene scene;
        scene.world.motion = Motion::Discrete;
        scene.wall({1, -5}, {4, 5});
        scene.ball({0, 0}, 0.5, {24, 0});
        QCOMPARE(hitsIn(scene.map(), {.kind = BreakOn::DeepOverlap, .depth = 0.25}),
                 QStringList{"2: ball 2 is 0.3 m deep in wall 1"});
        QVERIFY(hitsIn(scene.map(), {.kind = BreakOn::DeepOverlap, .depth = 0.35}).isEmpty());
    }

    void jitter() {
        test::Scene scene;
        scene.room({{0, 0}, {1.02, 5}}, 1);
        scene.ball({0.503, 2}, 0.5, {1.2, 0}, 1);
        const QStringList hits = hitsIn(scene.map(), {BreakOn::Jitter}, 300);
        QCOMPARE(hits.size(), 1);
        QVERIFY(hits.front().endsWith("ball 5 jitters"));
    }

    void beingStuck() {
        test::Scene scene;
        scene.room({{0, 0}, {0.5, 0.5}}, 9);
        scene.ball({0.25, 0.25}, 0.5);
        QCOMPARE(hitsIn(scene.map(), {BreakOn::Stuck}), QStringList{"1: ball 5 is stuck"});
    }

    void leavingTheMapButNotAHighThrow() {
        test::Scene scene(10);
        scene.wall({-2, -1}, {2, 0});
        scene.ball({0, 1}, 0.5, {0, 8});
        QVERIFY(hitsIn(scene.map(), {BreakOn::LeavingMap}).isEmpty());
        scene.ball({1.01, 0.5}, 0.5, {6, 0});
        QCOMPARE(hitsIn(scene.map(), {BreakOn::LeavingMap}), QStringList{"15: ball 3 leaves the map"});
    }

    void stressFindsWhatOnlySpeedBrings() {
        test::Scene scene;
        scene.world.motion = Motion::Discrete;
        scene.wall({5.3, -1}, {5.4, 1});
        scene.ball({0, 0}, 0.2, {12, 0});
        const Script script{.frames = 60};
        QVERIFY(listTunnelling(scene.map(), script)->empty());
        const std::vector<TunnellingPair> found = *listTunnelling(stressed(scene.map(), 5), script);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(describe(describeTunnelling(Names(scene.map()), found.front())),
                 "frame 6: ball 2 tunnels through wall 1, moving 1 m at once");
    }
};

CAROM_TEST_SUITE(BreakpointTest)

} // namespace carom

#include "breakpoint_test.moc"
