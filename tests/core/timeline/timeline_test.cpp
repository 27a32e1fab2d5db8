#include "core/base/random.h"
#include "core/import/map_loader.h"
#include "core/timeline/debugger.h"
#include "tests/support/compare.h"
#include "tests/support/random_room.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

Script wanderingScript(std::int64_t frames) {
    Script script{.frames = frames};
    for (std::int64_t frame = 0; frame < frames; frame += 7) {
        script.input.set(frame, test::RandomRoom::inputAt(frame));
    }
    return script;
}

RunView settledView(Debugger& debugger) {
    debugger.work();
    debugger.scan();
    return debugger.view(true);
}

/// A ball that reaches a wall at X = 10 in the step that ends at frame 91, and a character on a floor.
struct Lane {
    test::Scene scene{45};
    MapObject& floor = scene.floor();
    MapObject& wall = scene.wall({10, 4}, {11, 6});
    MapObject& ball = scene.ball({0.45, 5}, 0.5, {6, 0}, 1);
    MapObject& player = scene.character({0, 0.5});

    Lane() { ball.gravityScale = 0; }
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameOfEverySampleRewindsExactlyAndTracesAlike() {
        for (const auto& sample : std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/maps")) {
            const Map map = loadMap(sample.path())->map;
            const std::int64_t frames = startState(*Timeline(map).world()).bodies.size() > 1000 ? 3 : 240;
            Timeline timeline(map, wanderingScript(frames));
            const World& world = *timeline.world();
            Stepper stepper;
            State traced = timeline.script().start(world);
            Playhead head;
            for (std::int64_t frame = 1; frame <= frames; ++frame) {
                Trace trace;
                timeline.script().advance(traced, world, stepper, {&trace});
                timeline.seek(head, frame, stepper);
                QVERIFY(head.state == traced);
                timeline.seek(head, frame - 1, stepper);
                timeline.advance(head, stepper);
                QVERIFY(head.state == traced);
                QCOMPARE(timeline.summaries()[frame].hash, hashOf(traced, world));
            }
        }
    }

    void keyframesThinToKeepTheBudget() {
        test::Scene scene;
        for (int i = 0; i < 100; ++i) {
            scene.ball({i * 2.0, 0}, 0.5, {0, 0.1 * i});
        }
        constexpr std::size_t budget = 200000;
        Timeline timeline(scene.map(), {}, budget);
        Stepper stepper;
        Playhead head;
        for (int frame = 0; frame <= 3000; frame += 10) {
            timeline.seek(head, frame, stepper);
            QVERIFY(timeline.bytes() <= budget);
        }
        QCOMPARE(timeline.keyframeInterval(), 128);
        for (const int frame : {2999, 1, 1280, 1279, 0}) {
            timeline.seek(head, frame, stepper);
            QCOMPARE(hashOf(head.state, *timeline.world()), timeline.summaries()[frame].hash);
        }
    }

    void aFullHistoryHalts() {
        Debugger debugger(Lane().scene.map());
        debugger.setOptions({.budget = 20000});
        debugger.play(5000, {});
        const RunView view = settledView(debugger);
        QCOMPARE(debugger.takeHalt(), Halt::HistoryFull);
        QVERIFY(view.state.frame < 1000 && view.overview.bytes <= 20000);
    }

    void aChangedMapRunsTheSameInputAndMarksTheFirstDifference() {
        Lane lane;
        Debugger debugger(lane.scene.map());
        debugger.play(120, test::walkRight);
        const Vec2 walked = settledView(debugger).state.find(lane.player.id)->position;
        debugger.goTo(100);
        for (const double by : {1.0, 1.0}) {
            translate(lane.wall, {by, 0});
            debugger.changeMap(lane.scene.map());
        }
        const RunView view = settledView(debugger);
        QCOMPARE(view.state.frame, 100);
        QCOMPARE(view.overview.firstDifference, 91);
        const Trail& ghost = view.ghost->trails.front();
        CAROM_COMPARE_POINT(ghost.points.at(100 - ghost.firstFrame), 8.55, 5, 1e-9);
        CAROM_COMPARE_POINT(view.state.find(lane.ball.id)->position, 10.45, 5, 1e-9);
        debugger.play(20, {});
        QCOMPARE(settledView(debugger).state.find(lane.player.id)->position, walked);

        lane.scene.world.broadphase = Broadphase::Quadtree;
        debugger.changeMap(lane.scene.map());
        QCOMPARE(settledView(debugger).overview.sameUpTo, 120);
        QVERIFY(!debugger.view(false).ghost);
        QVERIFY(debugger.view(false).trails.empty());
    }

    void newInputOrANudgeBranches() {
        const Lane lane;
        Debugger debugger(lane.scene.map());
        debugger.play(60, test::walkRight);
        debugger.work();
        debugger.goTo(20);
        debugger.play(5, test::walkLeft);
        RunView view = settledView(debugger);
        QCOMPARE(view.overview.frames, 25);
        QCOMPARE(view.overview.firstDifference, 21);
        CAROM_COMPARE_POINT(view.state.find(lane.player.id)->position, 1.5, 0.5, 1e-9);

        for (const int frame : {16, 0}) {
            debugger.goTo(frame);
            debugger.nudge(lane.ball.id, {0, 20}, {0, 60});
            debugger.play(10, {});
            view = settledView(debugger);
            QCOMPARE(view.overview.firstDifference, frame);
            CAROM_COMPARE_POINT(view.state.find(lane.ball.id)->position, 0, 30, 1e-9);
        }
    }

    void findsTheSelectionsContactsBothWays() {
        const Lane lane;
        Debugger debugger(lane.scene.map());
        debugger.setSelection({lane.wall.id});
        for (const auto& [from, direction] :
             {std::pair{0, Direction::Forward}, {400, Direction::Back}, {92, Direction::Back}}) {
            debugger.goTo(from);
            debugger.findContact(direction);
            QCOMPARE(settledView(debugger).state.frame, 91);
        }
        for (const Direction direction : {Direction::Back, Direction::Forward}) {
            debugger.findContact(direction);
            QCOMPARE(settledView(debugger).state.frame, 91);
            QCOMPARE(debugger.takeHalt(), Halt::NoContactFound);
        }
    }

    void breakpointsHaltPlayAndMarkThePast() {
        const Lane lane;
        Debugger debugger(lane.scene.map());
        debugger.setOptions({.trails = true, .log = true});
        debugger.goTo(300);
        debugger.work();
        debugger.setBreakpoints({{BreakOn::Object, lane.ball.id}});
        QCOMPARE(settledView(debugger).overview.marks, std::vector<std::int64_t>{91});
        debugger.goTo(50);
        debugger.play(200, {});
        const RunView view = settledView(debugger);
        QCOMPARE(debugger.takeHalt(), Halt::Breakpoint);
        QCOMPARE(view.hit->frame, 91);
        QCOMPARE(view.log->back().frame, 91);
        QCOMPARE(view.trails.front().points.size(), 91U);
        QCOMPARE(view.trails.front().points.back(), view.state.bodies.front().position);
        QCOMPARE(view.costs.size(), 41U);
    }

    void anyCommandsLeaveWhatTheScriptGivesFromScratch() {
        Random random(3);
        Lane lane;
        Debugger debugger(lane.scene.map());
        for (int round = 0; round < 400; ++round) {
            switch (random.below(9)) {
            case 0:
                debugger.goTo(random.below(200));
                break;
            case 1:
                debugger.nudge(lane.ball.id, {random.between(0, 9), 5}, {random.between(-9, 9), 0});
                break;
            case 2:
                translate(lane.wall, {random.between(-0.1, 0.1), 0});
                debugger.changeMap(lane.scene.map());
                break;
            case 3:
                debugger.findContact(random.below(2) == 0 ? Direction::Back : Direction::Forward);
                break;
            case 4:
                debugger.setBreakpoints({{random.below(2) == 0 ? BreakOn::Jitter : BreakOn::AnyContact}});
                break;
            case 5:
                debugger.cutHere();
                break;
            default:
                debugger.play(random.below(30),
                              random.below(2) == 0 ? Input{} : test::RandomRoom::inputAt(round));
            }
            debugger.work([&] { return random.below(20) != 0; });
            debugger.scan([&] { return random.below(5) != 0; });
            if (debugger.hasArrived()) {
                const Timeline& timeline = debugger.timeline();
                State state = timeline.script().start(*timeline.world());
                for (Stepper stepper; state.frame < debugger.frame();) {
                    timeline.script().advance(state, *timeline.world(), stepper);
                    QCOMPARE(timeline.summaries().at(state.frame).hash, hashOf(state, *timeline.world()));
                }
                QVERIFY(debugger.view(true).state == state);
            }
        }
    }
};

CAROM_TEST_SUITE(TimelineTest)

} // namespace carom

#include "timeline_test.moc"
