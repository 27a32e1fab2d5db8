#include "core/explain/explanation.h"
#include "core/timeline/debugger.h"
#include "tests/support/compare.h"
#include "tests/support/random_room.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

RunView tracedView(const test::Scene& scene, std::int64_t frame) {
    Debugger debugger(scene.map());
    debugger.goTo(frame);
    debugger.work();
    return debugger.view(true);
}

/// "CODE: SENTENCE", for the objects 2 and 1.
QString verdictIn(const test::Scene& scene, std::int64_t frame = 1) {
    const Explanation explanation = *explainPair(tracedView(scene, frame), ObjectId{2}, ObjectId{1});
    return QString::fromStdString(std::string(explanation.reason.phrase.code) + ": " +
                                  describe(explanation.reason));
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void aBounceOffACornerHasItsRealNumbers() {
        test::Scene scene;
        const ObjectId rock = scene.wall({12.5, 0}, {15, 3}).id;
        const ObjectId ball = scene.ball({12.02, 3.64}, 0.5, {18, -24}, 0.8).id;
        const RunView view = tracedView(scene, 1);
        const Explanation explanation = *explainPair(view, ball, rock);
        QVERIFY(explanation.collided);
        CAROM_COMPARE_NEAR(explanation.contact->time, 0.6, 1e-9);
        CAROM_COMPARE_POINT(explanation.contact->normal, -0.6, 0.8, 1e-9);
        CAROM_COMPARE_POINT(explainPair(view, rock, ball)->contact->normal, 0.6, -0.8, 1e-9);
        const std::vector<std::string> lines = linesOf(explanation);
        QCOMPARE(lines, linesOf(explainContact(view, 0)));
        for (const char* line :
             {"ball 2 ran into wall 1 at 0.6 of the frame.", "  layer bodies meets layer world",
              "Sweep: circle against box", "  nearest point  (12.5, 3)", "  gap 0.3 m at t = 0",
              "  velocity  (18, -24)", "          → (-14.4, 19.2)"}) {
            QVERIFY2(std::ranges::count(lines, line) == 1, line);
        }
    }

    void aSleeperIsExplainedWithTheFrameAtWhichItFellAsleep() {
        test::Scene scene(10);
        scene.floor();
        const ObjectId crate = scene.box({0, 0.5}, {1, 1}).id;
        const ObjectId pillar = scene.wall({2, 0}, {3, 1}).id;
        MapObject& zone = scene.wall({-1, 0}, {1, 2});
        zone.sensor = true;
        const ObjectId ball = scene.ball({-6.05, 0.5}, 0.5, {6, 0}).id;
        QCOMPARE(verdictIn(scene, 31), "resting: box 2 rests against wall 1.");
        QCOMPARE(verdictIn(scene, 45),
                 "resting: box 2 rests against wall 1, and has been asleep since frame 31.");
        const RunView view = tracedView(scene, 45);
        QCOMPARE(describe(explainPair(view, pillar, crate)->reason),
                 "box 2 has been asleep since frame 31, so it was not tested against wall 3. They lie 1.5 m "
                 "apart.");
        QCOMPARE(explainContact(view, 0).contact->point, (Vec2{0, 0}));
        QCOMPARE(describe(explainContact(view, 1).reason), "ball 5 rests against wall 1.");
        QVERIFY(explainPair(view, crate, zone.id)->collided);
        QCOMPARE(linesOf(*explainPair(tracedView(scene, 51), ball, crate)).at(2),
                 "  box 2 had been asleep since frame 31, and woke in this frame");
    }

    void aDraggedSleeperHasStillSleptThroughItsFrame() {
        test::Scene scene(10);
        scene.floor();
        const ObjectId crate = scene.box({0, 0.5}, {1, 1}).id;
        Debugger debugger(scene.map());
        debugger.goTo(45);
        debugger.work();
        debugger.nudge(crate, {3, 3}, {});
        debugger.work();
        QCOMPARE(describe(explainContact(debugger.view(true), 0).reason),
                 "box 2 rests against wall 1, and has been asleep since frame 30.");
    }

    void aCrushIsExplainedInEveryFrame() {
        test::Scene scene;
        scene.wall({-1, 0}, {0, 1}).path = {{{5, 0}}, 3};
        scene.box({1.5, 0.5}, {1, 1});
        const ObjectId near = scene.box({0.5, 0.5}, {1, 1}).id;
        scene.wall({2, 0}, {3, 1});
        QCOMPARE(verdictIn(scene, 9),
                 "crushed: box 2 does not touch wall 1, but is crushed by it through other bodies.");
        const std::vector<std::string> lines = linesOf(*explainPair(tracedView(scene, 9), near, ObjectId{1}));
        for (const char* line : {"  wall 1 cannot push its load any further, and waits from t = 0",
                                 "  box 3 is crushed: it has no room to give way"}) {
            QVERIFY2(std::ranges::count(lines, line) == 1, line);
        }
    }

    void neverCandidates() {
        test::Scene scene;
        scene.wall({0, 0}, {1, 1});
        scene.ball({4, 5}, 0.5);
        QCOMPARE(
            verdictIn(scene),
            "never-candidates: ball 2 and wall 1 were never candidates: they end the frame 4.5 m apart.");
    }

    void filteredByALayer() {
        test::Scene scene;
        MapObject& wall = scene.wall({0, 0}, {1, 1});
        wall.layer = "glass";
        MapObject& ball = scene.ball({0.5, 1.2}, 0.5);
        ball.collidesWith = {{"world"}};
        QCOMPARE(
            verdictIn(scene),
            "layers: ball 2 and wall 1 were filtered: ball 2 does not collide with the layer \"glass\".");
        std::swap(ball.collidesWith, wall.collidesWith);
        QVERIFY(verdictIn(scene).endsWith("wall 1 does not collide with the layer \"bodies\"."));
    }

    void oneWayFromBehindInEveryMode() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene;
            scene.world.motion = motion;
            scene.wall({-2, 0}, {2, 0.2}).oneWay = true;
            scene.ball({0, -0.55}, 0.5, {0, 6});
            for (const int frame : {1, 4}) {
                QCOMPARE(verdictIn(scene, frame),
                         "one-way: wall 1 is one-way, and ball 2 did not come from above.");
            }
        }
    }

    void missedAtTheClosestMoment() {
        test::Scene scene;
        scene.solid({0, 0}, Circle{1});
        scene.ball(Vec2{0.6, 0.8} * 1.6 + Vec2{-0.8, 0.6}, 0.5, Vec2{0.8, -0.6} * 120);
        QCOMPARE(verdictIn(scene).section(' ', 0, 3), "missed: ball 2 missed");
        QVERIFY(verdictIn(scene).endsWith("by 0.1 m."));
    }

    void onlyTouchingUnlessThatCounts() {
        test::Scene scene;
        scene.wall({0, 0}, {5, 1});
        scene.ball({1, 1.5}, 0.5, {3, 0});
        QCOMPARE(verdictIn(scene),
                 "touching: ball 2 and wall 1 only touched, and touching is not overlapping.");
        scene.world.touchingCounts = true;
        QCOMPARE(verdictIn(scene), "touch: ball 2 touches wall 1, which counts in this map.");
    }

    void tunnelledWithTheModesThatCatchIt() {
        test::Scene scene;
        scene.world.motion = Motion::Discrete;
        scene.wall({0, -1}, {0.1, 1});
        MapObject& ball = scene.ball({-0.55, 0}, 0.1, {60, 0});
        QCOMPARE(verdictIn(scene),
                 "tunnelled: ball 2 tunnelled through wall 1: it moved 1 m between two tests. These motion "
                 "modes would have caught it: continuous, substeps, clamped.");
        ball.velocity.x = 600;
        QCOMPARE(explainPair(tracedView(scene, 1), ObjectId{1}, ball.id)->caughtBy,
                 (std::vector{Motion::Continuous, Motion::Clamped}));
    }

    void somethingElseCameFirst() {
        test::Scene scene;
        scene.wall({3, -1}, {4, 1});
        scene.ball({0, 0}, 0.5, {300, 0});
        scene.wall({1.5, -1}, {2, 1});
        QCOMPARE(
            verdictIn(scene),
            "forestalled: ball 2 was bound to hit wall 1 at 0.5 of the frame, but ball 2 met wall 3 first.");
    }

    void sensorsGroundAndOverlapsCollide() {
        test::Scene scene(45);
        MapObject& floor = scene.floor();
        MapObject& player = scene.character({0, 0.5});
        QVERIFY(verdictIn(scene, 5).startsWith("resting: "));
        translate(player, {0, -0.2});
        QVERIFY(verdictIn(scene).startsWith("overlap: ") && verdictIn(scene).contains("0.2 m deep"));
        floor.sensor = true;
        QVERIFY(verdictIn(scene).contains("began to overlap"));
        QVERIFY(verdictIn(scene, 2).startsWith("sensor: "));
    }

    void whatTakesNoPartAndWhatIsNotThere() {
        test::Scene scene;
        scene.terrain = {2, 1, 1, {{1, 0}}};
        MapObject& wall = scene.wall({0, 0}, {1, 1});
        scene.wall({0, 0}, {2, 2});
        QVERIFY(verdictIn(scene).startsWith("no-body: "));
        wall.height = {3, 4};
        QVERIFY(verdictIn(scene).startsWith("out-of-height: wall 1"));
        const RunView view = tracedView(scene, 1);
        QCOMPARE(explainPair(view, Cell{1, 0}, ObjectId{2})->reason.phrase.code, "not-solid");
        QCOMPARE(explainPair(view, Cell{2, 0}, wall.id).error().cause.phrase.code, "no-such-cell");
        QCOMPARE(explainPair(view, wall.id, ObjectId{9}).error().cause.phrase.code, "no-such-object");
        QCOMPARE(explainPair(view, wall.id, wall.id).error().cause.phrase.code, "same-party");
    }

    void everyContactOfARandomRoomIsExplainedAndNoneTunnelsInContinuous() {
        for (int seed = 1; seed <= 10; ++seed) {
            test::RandomRoom room(seed);
            room.scene.world.motion = test::allMotions.at(seed % 5);
            const RunView view = tracedView(room.scene, 3);
            for (std::size_t place = 0; place < std::min<std::size_t>(view.report.contacts.size(), 40);
                 ++place) {
                const Explanation explanation = explainContact(view, place);
                QCOMPARE(explanation.contact->point, view.report.contacts[place].point);
                QVERIFY(explanation.stages.size() >= 4);
            }
            for (const ObjectPtr& object : view.map->objects) {
                const auto explanation = explainPair(view, view.state.bodies.front().id, object->id);
                QCOMPARE(explanation.has_value(), object->id != view.state.bodies.front().id);
                QVERIFY(!explanation || !explanation->tunnelling ||
                        room.scene.world.motion != Motion::Continuous);
            }
        }
    }
};

CAROM_TEST_SUITE(ExplanationTest)

} // namespace carom

#include "explanation_test.moc"
