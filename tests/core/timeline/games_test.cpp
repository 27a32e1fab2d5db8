#include "core/checks/check_report.h"
#include "core/explain/explanation.h"
#include "core/explain/game_explanation.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/formats/runs/recording_json.h"
#include "core/import/map_loader.h"
#include "core/map/compile/compile.h"
#include "core/map/edit/edits.h"
#include "core/sim/play/scoreboard.h"
#include "core/timeline/debugger.h"
#include "core/timeline/naming.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

#include <fstream>

namespace carom {
namespace {

using Bot = std::function<Input(const State&, const World&)>;

Map sampleGame(const std::string& name) {
    return loadMap(CAROM_SOURCE_DIR "/maps/" + name + ".json")->map;
}

const MapObject& objectOfType(const Map& map, std::string_view type) {
    return **std::ranges::find(map.objects, type, &MapObject::type);
}

std::string recordGame(const Map& map, const Bot& bot) {
    const World world = compileWorld(map);
    Script script;
    State state = script.start(world);
    Stepper stepper;
    while (!state.game.isOver() && state.frame < 20'000) {
        script.input.setFrom(state.frame, bot(state, world));
        script.advance(state, world, stepper);
    }
    script.frames = state.frame;
    return writeRecording(*record(map, script), map);
}

/// Replays a stored recording on today's sample, and gives its end. Nothing if it differs. With
/// CAROM_RECORD set, the bot first plays the game and stores it anew.
std::optional<Scoreboard> playToTheEnd(const std::string& game, const std::string& ending, const Bot& bot) {
    const Map map = sampleGame(game);
    const std::string path = CAROM_SOURCE_DIR "/tests/recordings/" + game + "-" + ending + ".json";
    if (qEnvironmentVariableIsSet("CAROM_RECORD")) {
        std::ofstream(path, std::ios::binary) << recordGame(map, bot);
    }
    const LoadedMap stored = loadMap(path).value();
    if (const auto divergence = replay(stored.recording.value(), stored.map, map)) {
        qWarning("%s", describe(divergence->message).c_str());
        return std::nullopt;
    }
    Debugger debugger(map, stored.recording->script);
    debugger.goTo(stored.recording->script.frames);
    debugger.work();
    const RunView end = debugger.view(false);
    return Scoreboard::of(end.state, *end.world);
}

/// The lines of the last stage of an explanation.
std::string rulesExplained(const Map& map, std::int64_t frame, ObjectId a, ObjectId b) {
    Debugger debugger(map);
    debugger.goTo(frame);
    debugger.work();
    const Explanation explanation = explainPair(debugger.view(true), a, b).value();
    std::string lines;
    for (const Message& line : explanation.stages.back().lines) {
        lines += describe(line) + '\n';
    }
    return lines;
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
                     body.grounded && apart.z < -1 && !state.characters.front().jumpHeld};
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

/// Holds each input for so many frames, and the last one for ever.
Bot keyPresser(std::vector<std::pair<int, Input>> presses) {
    return [presses = std::move(presses)](const State& state, const World&) {
        std::int64_t until = 0;
        for (const auto& [frames, input] : presses) {
            if (until += frames; state.frame < until) {
                return input;
            }
        }
        return presses.back().second;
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
        const auto end = playToTheEnd("dodge", "lost", [](const State& state, const World&) {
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
        const auto end = playToTheEnd("platformer", "won",
                                      walker({{18.3, 1.75},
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

    void theCavesAreWonByStairsLaddersADropAndTheLift() {
        const Input up{{0, 1}};
        const auto end = playToTheEnd("caves", "won",
                                      keyPresser({{210, test::walkRight},
                                                  {100, up},
                                                  {140, test::walkRight},
                                                  {40, {{0, -1}, true}},
                                                  {60, test::walkRight},
                                                  {20, {{1, 0}, true}},
                                                  {680, test::walkRight},
                                                  {80, up},
                                                  {1, test::walkRight}}));
        QCOMPARE(end.value().ending, Ending::Won);
        QCOMPARE(end->score, 170);
    }

    void thePlatformerIsLostAfterFiveHits() {
        const auto end = playToTheEnd("platformer", "lost", gunner(50));
        QCOMPARE(end.value().ending, Ending::Lost);
        QCOMPARE(end->score, 50);
        QCOMPARE(end->hitPoints.value(), 0);
    }

    void withAJumpOfEightTheFirstPlatformIsFourPixelsTooHigh() {
        Map map = sampleGame("platformer");
        applyPatch(*changeObjects(map, std::array{objectOfType(map, "player").key},
                                  [](MapObject& player) { player.controller.jumpSpeed = 8.0 * 60 / 32; }),
                   map);
        const std::vector<Problem> problems = checkMap(map)->problems;
        const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
            return !problem.objects.empty() && problem.objects[0]->id == objectOfType(map, "platform").id;
        });
        QVERIFY(found != problems.end());
        QCOMPARE(spell(std::get<Quantity>(found->message.values.at(1)), {.inPixels = true, .perMetre = 32}),
                 "4 px");
    }

    void theArenaIsWonByWayOfTheBridge() {
        const auto end = playToTheEnd("arena", "won", walker({{3, 11.5}, {30, 11.5}, {32, 20}}));
        QCOMPARE(end.value().ending, Ending::Won);
        QCOMPARE(end->score, 150);
        QCOMPARE(end->hitPoints.value(), 2);
    }

    void anHourOfDodgeHoldsSteadyMemory() {
        constexpr std::int64_t hour = 216'000;
        Timeline timeline(catchingGame());
        Playhead head;
        Stepper stepper;
        for (std::int64_t frame = 0; frame <= hour; frame += 1000) {
            timeline.seek(head, frame, stepper);
            // All that grows is the summary of each frame.
            QVERIFY(timeline.bytes() - frame * sizeof(FrameSummary) < std::size_t{1} << 20U);
        }
        QCOMPARE(head.state.game.born, 3600);
        QVERIFY(head.state.game.score > 500 && head.state.game.score < 1000);
        QVERIFY(head.state.bytes() + head.state.bodies.capacity() * sizeof(Body) < 2048);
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
        const Party ball = fatal.state.game.cause.match.b;
        QCOMPARE(describe(nameOf(map, ball)), "ball " + spell(ball));
        QCOMPARE(rulesExplained(map, fatal.state.frame, paddle, spawner),
                 "rule 1 fires: paddle 3 touches ball " + spell(ball) + "\n  the game is lost\n");
        QCOMPARE(describe(whyGameEnded(map, fatal.state.game)),
                 "paddle 3 touched ball " + spell(ball) + " (rule 1).");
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

    void anExplanationSaysWhatARuleDidAndWhyItWaited() {
        test::Scene scene;
        MapObject& player = scene.character({0, 0}, ControllerKind::TopDown);
        player.type = "player";
        player.hitPoints = 2;
        MapObject& spike = scene.wall({0, 0}, {1, 1});
        spike.sensor = true;
        Map map = scene.map();
        map.settings.game.rules = {{"player", "wall", {.damage = 1, .invulnerable = 5}},
                                   {"player", "wall", {.score = 7}}};
        QCOMPARE(
            rulesExplained(map, 1, player.id, spike.id).c_str(),
            "rule 1 fires: player 1 touches wall 2\n  hit points of player 1: 2 → 1\n"
            "  player 1 is safe through frame 6\nrule 2 fires: player 1 touches wall 2\n  score: 0 → 7\n");
        QCOMPARE(rulesExplained(map, 2, player.id, spike.id).c_str(),
                 "rule 1 waits: player 1 is safe through frame 6\n"
                 "rule 2 fired when this touch began, and will not again until they part\n");

        map.settings.game.rules = {{"player", "walls", {.score = 7}}};
        QCOMPARE(rulesExplained(map, 1, player.id, spike.id).c_str(),
                 "no rule is about the types \"player\" and \"wall\"\n");
        map.settings.game.rules[0] = {"Wall", "player", {.score = 7}};
        QVERIFY(rulesExplained(map, 1, player.id, spike.id).starts_with("rule 1 fires"));
        map.settings.game.rules.clear();
        QCOMPARE(rulesExplained(map, 1, player.id, spike.id).c_str(), "");
    }

    void aNewSpawnerMovesAndItsRangesStayInOrder() {
        test::Scene scene;
        scene.ball({}, 1);
        Map map = scene.map();
        const auto speedsAfter = [&](const char* key, const PropertyValue& value) {
            applyPatch(*carom::setProperty(map, std::array{map.objects[0]->key},
                                           objectProperty(key, Section::Spawner), value),
                       map);
            return std::pair(map.objects[0]->spawner.minSpeed, map.objects[0]->spawner.maxSpeed);
        };
        QVERIFY(speedsAfter("kind", ChoiceIndex{2}) == std::pair(12.0, 12.0));
        QVERIFY(speedsAfter("minSpeed", 5.0) == std::pair(5.0, 5.0));
        QVERIFY(speedsAfter("maxSpeed", 8.0) == std::pair(5.0, 8.0));
        QVERIFY(speedsAfter("minSpeed", 6.0) == std::pair(6.0, 8.0));
        QVERIFY(speedsAfter("maxSpeed", 2.0) == std::pair(2.0, 2.0));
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
