#include "core/checks/survey.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/formats/recording_json.h"
#include "core/map/compile.h"
#include "core/map/edits.h"
#include "core/sim/play/scoreboard.h"
#include "core/timeline/debugger.h"
#include "core/timeline/explanation.h"
#include "core/timeline/naming.h"
#include "tests/support/compare.h"

namespace carom {
namespace {

using Bot = std::function<Input(const State&, const World&)>;

Map sampleGame(const std::string& name) {
    return loadMap(CAROM_SOURCE_DIR "/maps/" + name + ".json")->map;
}

const MapObject& objectOfType(const Map& map, std::string_view type) {
    return **std::ranges::find(map.objects, type, &MapObject::type);
}

/// Records a bot's game, saves it, and gives the end of its replay. Nothing if that differs.
std::optional<Scoreboard> playToTheEnd(const Map& map, const Bot& bot) {
    const World world = compileWorld(map);
    Script script;
    State state = script.start(world);
    Stepper stepper;
    while (!state.game.isOver() && state.frame < 20'000) {
        script.input.setFrom(state.frame, bot(state, world));
        script.advance(state, world, stepper);
    }
    script.frames = state.frame;
    const LoadedMap saved = *readMap(writeRecording(*record(map, script), map));
    Debugger debugger(saved.map, saved.recording->script);
    debugger.goTo(script.frames + 100);
    debugger.work();
    if (replay(*saved.recording, saved.map, saved.map) || debugger.view(false).state != state) {
        return std::nullopt;
    }
    return Scoreboard::of(state, world);
}

double towardsZero(double apart) {
    return std::abs(apart) < 0.1 ? 0 : std::copysign(1.0, -apart);
}

/// Goes to each point in turn, and jumps for one that lies above.
Bot walker(std::vector<Vec2> route) {
    return [route = std::move(route), next = std::size_t{0}](const State& state, const World&) mutable {
        const Body& body = state.bodies.front();
        next += next + 1 < route.size() && length(route[next] - body.position) < 0.2 ? 1 : 0;
        const Vec2 apart = body.position - route[next];
        return Input{{towardsZero(apart.x), towardsZero(apart.z)},
                     body.grounded && apart.z < -1 && !state.jumpHeld};
    };
}

/// Stands still and shoots at round enemies, one bullet at a time.
Bot gunner(std::int64_t untilScore) {
    return [untilScore](const State& state, const World& world) {
        const auto enemy = std::ranges::find_if(state.bodies, [&](const Body& body) {
            const BodyDefinition& made = world.bodies()[body.definition];
            return made.hitPoints > 0 && made.collider.ballRadius() > 0;
        });
        const bool holdsFire =
            enemy == state.bodies.end() || state.game.score >= untilScore ||
            std::ranges::any_of(state.bodies, [](const Body& body) { return length(body.velocity) > 11; });
        return holdsFire ? Input{} : Input{.shoot = enemy->position};
    };
}

Map catchingGame() {
    Map map = sampleGame("dodge");
    map.settings.game.rules.at(0).effects = {.remove = Removal::B, .score = 1};
    return map;
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void dodgeEndsAtOneTouch() {
        const auto end = playToTheEnd(sampleGame("dodge"), [](const State& state, const World&) {
            return Input{{state.frame / 150 % 2 == 0 ? -1.0 : 1.0, 1}, true};
        });
        QCOMPARE(end.value().ending, Ending::Lost);
        QCOMPARE(end->score, 0);
        QVERIFY(!end->hitPoints && end->seconds > 2.5);
    }

    void thePaddleStaysOnScreenAndOnItsLine() {
        const World world = compileWorld(catchingGame());
        State state = startState(world);
        Stepper stepper;
        stepper.step(state, world, {{1, 1}, true});
        CAROM_COMPARE_POINT(state.bodies[0].position * 32, 326, 30, 1e-9);
        while (state.frame < 100) {
            stepper.step(state, world, {{1, -1}});
        }
        CAROM_COMPARE_POINT(state.bodies[0].position * 32, 590, 30, 1e-3);
    }

    void thePlatformerIsWonWithEveryCoin() {
        const auto end = playToTheEnd(sampleGame("platformer"), walker({{18.3, 1.75},
                                                                        {2.6, 1.75},
                                                                        {3.5, 1.75},
                                                                        {5.8, 4.25},
                                                                        {9.7, 4.25},
                                                                        {13, 6.125},
                                                                        {16.5, 6.125}}));
        QCOMPARE(end.value().ending, Ending::Won);
        QCOMPARE(end->score, 250);
        QCOMPARE(end->hitPoints.value(), 3);
    }

    void thePlatformerIsLostAfterFiveHits() {
        const auto end = playToTheEnd(sampleGame("platformer"), gunner(50));
        QCOMPARE(end.value().ending, Ending::Lost);
        QCOMPARE(end->score, 50);
        QCOMPARE(end->hitPoints.value(), 0);
    }

    void withAJumpOfEightTheFirstPlatformIsFourPixelsTooHigh() {
        Map map = sampleGame("platformer");
        applyPatch(*changeObjects(map, std::array{objectOfType(map, "player").key},
                                  [](MapObject& player) { player.controller.jumpSpeed = 8.0 * 60 / 32; }),
                   map);
        const std::vector<Problem> problems = surveyMap(map)->problems;
        const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
            return !problem.objects.empty() && problem.objects[0]->id == objectOfType(map, "platform").id;
        });
        QVERIFY(found != problems.end());
        QCOMPARE(std::get<double>(found->message.values.at(1)), 4.0 / 32);
    }

    void theArenaIsWonByWayOfTheBridge() {
        const auto end = playToTheEnd(sampleGame("arena"), walker({{3, 11.5}, {30, 11.5}, {32, 20}}));
        QCOMPARE(end.value().ending, Ending::Won);
        QCOMPARE(end->score, 150);
        QCOMPARE(end->hitPoints.value(), 2);
    }

    void anHourOfDodgeHoldsSteadyMemory() {
        const World world = compileWorld(catchingGame());
        State state = startState(world);
        Stepper stepper;
        std::size_t most = 0;
        while (state.frame < 216'000) {
            stepper.step(state, world);
            most = std::max(most, state.bytes() + state.bodies.capacity() * sizeof(Body));
        }
        QCOMPARE(state.game.born, 3600);
        QVERIFY(state.game.score > 500 && state.game.score < 1000);
        QVERIFY(most < 2048);
    }

    void theDebuggerHaltsOnTheFatalFrameAndExplainsIt() {
        const Map map = sampleGame("dodge");
        const ObjectId paddle = objectOfType(map, "paddle").id;
        const ObjectId spawner = objectOfType(map, "ball").id;
        Debugger debugger(map);
        debugger.play(100'000, {});
        debugger.work();
        QCOMPARE(debugger.takeHalt(), Halt::GameOver);
        const RunView fatal = debugger.view(true);
        QCOMPARE(fatal.state.frame, fatal.state.game.lastFrame);
        const Party ball = fatal.report.fired.at(0).b;
        QCOMPARE(describe(nameOf(map, ball)), "ball " + spell(ball));
        QCOMPARE(linesOf(*explainPair(fatal, paddle, spawner)).back(),
                 "  rule 1 fires: paddle 3 touches ball " + spell(ball));
        QCOMPARE(explainPair(fatal, paddle, ObjectId{9999})->reason.phrase.code, "not-alive");

        debugger.play(1, {});
        debugger.work();
        QCOMPARE(debugger.frame(), fatal.state.frame);

        // A breakpoint on a spawner is one on all its bodies.
        debugger.setBreakpoints({{BreakOn::Pair, spawner, paddle}});
        debugger.goTo(0);
        debugger.play(100'000, {});
        debugger.work();
        QCOMPARE(debugger.takeHalt(), Halt::Breakpoint);

        debugger.goTo(fatal.state.frame - 1);
        debugger.nudge(std::get<ObjectId>(ball), {1, 14}, {});
        debugger.play(5, {});
        debugger.work();
        QCOMPARE(debugger.view(false).state.frame, fatal.state.frame + 4);
    }

    void aReplayTellsAnotherScore() {
        Map changed = catchingGame();
        changed.settings.game.rules[0].effects.score = 2;
        const auto divergence = replay(*record(catchingGame(), {.frames = 3000}), catchingGame(), changed);
        QCOMPARE(divergence.value().message.phrase.code, "score-differs");
    }

    void rulesAndSpawnersAreReadStrictly() {
        const auto errorIn = [](const std::string& carom) {
            const auto loaded = readMap("{\"carom\": {" + carom + "}}");
            return loaded ? std::string() : std::string(loaded.error().cause.phrase.code);
        };
        QCOMPARE(errorIn(R"("Rules": [{"A": "x", "b": 7, "END": "Win", "score": 1.0}])"), "");
        QCOMPARE(errorIn(R"("rules": [{"a": "x"}])"), "missing-key");
        QCOMPARE(errorIn(R"("rules": [{"a": "x", "b": "y", "end": "draw"}])"), "unknown-choice");
        QCOMPARE(errorIn(R"("bodyLimit": 100001)"), "out-of-range");
        QCOMPARE(errorIn(R"("bodies": [{"spawner": {"interval": -1}}])"), "out-of-range");
        const auto kept = readMap(R"({"carom": {"rules": [{"a": "x", "note": 1, "b": "y"}]}})");
        QVERIFY(writeMap(kept->map).find(R"({"a": "x", "note": 1, "b": "y"})") != std::string::npos);
    }
};

CAROM_TEST_SUITE(GamesTest)

} // namespace carom

#include "games_test.moc"
