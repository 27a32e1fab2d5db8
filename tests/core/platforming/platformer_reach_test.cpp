#include "tests/core/checks/checked_map.h"
#include "tests/core/platforming/platformer_scene.h"

namespace carom {
namespace {

/// The search's verdict on the end. A route must also replay.
QString verdictOnTheEnd(const test::Scene& scene, Vec2 end) {
    const Map map = test::CheckedMap::withEndpoints(scene.map(), {}, end);
    const SideReach reach = SideReach::explore(map, sideViewCharacter(map)).value();
    if (reach.goals().front().verdict != Goal::Verdict::Reached) {
        return reach.goals().front().verdict == Goal::Verdict::Unreachable ? "unreachable" : "undecided";
    }
    test::Run run(map);
    for (const Input& input : reach.routeInputs()) {
        run.step(1, input);
    }
    return Aabb::around(run.state.bodies.front().position, {0.501, 0.501}).contains(end) ? "reached"
                                                                                         : "a false route";
}

void wallIn(test::Scene& scene, double left, double right) {
    scene.wall({left - 1, 0}, {left, 30});
    scene.wall({right, 0}, {right + 1, 30});
}

} // namespace

class PlatformerReachTest : public QObject {
    Q_OBJECT

private slots:
    void aLadderLeadsUpAndAJumpFromItGoesOn() {
        test::PlatformerScene scene;
        scene.player.controller.climbSpeed = 1.5;
        wallIn(scene, -1, 9);
        MapObject& ladder = scene.ladder(2, 3, 8);
        scene.wall({6.5, 8}, {9, 9});
        QCOMPARE(verdictOnTheEnd(scene, {8, 9.5}), "reached");
        ladder.ladder = false;
        QCOMPARE(verdictOnTheEnd(scene, {8, 9.5}), "unreachable");
    }

    void aLadderOrADropLeadsDown() {
        test::PlatformerScene scene;
        wallIn(scene, -1, 5);
        scene.player.position.z += 5;
        scene.ledge(-1, 5, 5);
        QCOMPARE(verdictOnTheEnd(scene, {4, 0.5}), "unreachable");
        scene.player.controller.dropThrough = true;
        QCOMPARE(verdictOnTheEnd(scene, {4, 0.5}), "reached");
        scene.player.controller.dropThrough = false;
        scene.ladder(3, 2, 5);
        QCOMPARE(verdictOnTheEnd(scene, {4, 0.5}), "reached");
    }

    void stairsNeedAStepHeightWhenItCannotJump() {
        test::PlatformerScene scene;
        scene.player.controller.jumpSpeed = 0;
        wallIn(scene, -1, 7);
        for (int i = 0; i < 4; ++i) {
            scene.wall({2.0 + i, i * 0.25}, {7, (i + 1) * 0.25});
        }
        QCOMPARE(verdictOnTheEnd(scene, {6, 1.5}), "reached");
        scene.player.controller.stepHeight = 0.2;
        QCOMPARE(verdictOnTheEnd(scene, {6, 1.5}), "unreachable");
    }

    void aShortHopStaysUnderALedgeThatAFullJumpLandsOn() {
        test::PlatformerScene scene;
        wallIn(scene, -1, 8);
        scene.wall({3, 0}, {4, 0.6});
        scene.ledge(-1, 8, 2);
        QCOMPARE(verdictOnTheEnd(scene, {7, 0.5}), "unreachable");
        scene.player.controller.jumpCut = 0.5;
        QCOMPARE(verdictOnTheEnd(scene, {7, 0.5}), "reached");
    }

    void aJumpCutDoesNotShortenTheLongestJump() {
        test::PlatformerScene scene;
        scene.player.controller.jumpCut = 0.3;
        scene.player.controller.jumpBuffer = 0.1;
        wallIn(scene, -1, 6);
        MapObject& ledge = scene.wall({3, 0}, {6, 2.37});
        QCOMPARE(verdictOnTheEnd(scene, {5, 4.5}), "reached");
        ledge.bounds.max.z = 2.38;
        QCOMPARE(verdictOnTheEnd(scene, {5, 4.5}), "unreachable");
    }
};

CAROM_TEST_SUITE(PlatformerReachTest)

} // namespace carom

#include "platformer_reach_test.moc"
