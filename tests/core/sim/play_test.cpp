#include "core/sim/play/scoreboard.h"
#include "core/sim/play/spawning.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// A scene with rules, a wide play area and no gravity.
struct GameScene : test::Scene {
    using Scene::Scene;

    GameSettings game{.areaCorner = {-50, -50}, .areaSize = {100, 100}};

    MapObject& ghost(const char* type, Vec2 position, Vec2 velocity = {}) {
        MapObject& body = ball(position, 0.5, velocity);
        body.type = type;
        body.response = Response::Sensor;
        return body;
    }
    MapObject& player(int hitPoints = 0) {
        MapObject& body = character({0, 0}, ControllerKind::TopDown);
        body.type = "player";
        body.hitPoints = hitPoints;
        return body;
    }
    test::Run run() const {
        Map played = map();
        played.settings.game = game;
        return test::Run(played);
    }
};

std::int64_t hitPointsIn(const test::Run& run) {
    return Scoreboard::of(run.state, run.world).hitPoints.value_or(-1);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesAreBornOnTimeInsideTheAreaAndTheirRanges() {
        GameScene scene;
        scene.ghost("ball", {0, 0}).spawner = {.kind = SpawnerKind::Timed,
                                               .area = {6, 0},
                                               .interval = 0.05,
                                               .maxScale = 3,
                                               .minSpeed = 20,
                                               .maxSpeed = 40,
                                               .hueRange = 100};
        test::Run run = scene.run();
        Aabb reached = Aabb::none();
        Aabb sizesAndSpeeds = Aabb::none();
        for (int born = 1; born <= 600; ++born) {
            run.step(2);
            QCOMPARE(run.state.game.born, born - 1);
            run.step();
            const Body& body = run.state.bodies.back();
            const Aabb bounds = run.world.bodies()[body.definition].collider.bounds().moved(body.position);
            CAROM_COMPARE_NEAR(bounds.min.z, -0.5, 1e-12);
            QVERIFY(std::abs(hueShiftOf(run.world, body.id)) <= 50);
            reached = reached.merged(bounds);
            sizesAndSpeeds = sizesAndSpeeds.merged(Vec2{bounds.size().x, -body.velocity.z});
        }
        QVERIFY(reached.min.x >= -3 - 1e-12 && reached.min.x < -2.9);
        QVERIFY(reached.max.x <= 3 + 1e-12 && reached.max.x > 2.9);
        QVERIFY((Aabb{{1, 20}, {3, 40}}.grown(1e-9).contains(sizesAndSpeeds)));
        QVERIFY(sizesAndSpeeds.grown(0.3).contains(Aabb{{1, 20}, {3, 40}}));
        // Those that left the play area are gone.
        QVERIFY(run.state.bodies.size() < 53);
    }

    void theRateAndSpeedRise() {
        GameScene scene;
        scene.ghost("ball", {0, 0}, {10, 0}).spawner = {
            .kind = SpawnerKind::Timed, .rateGrowth = 1, .speedGrowth = 2};
        test::Run run = scene.run();
        run.step(3600);
        QCOMPARE(run.state.game.born, 90);
        CAROM_COMPARE_NEAR(run.state.bodies.back().velocity.x, 30, 0.2);
    }

    void theFirstBodiesStartApartAndTheLimitHolds() {
        GameScene scene;
        scene.game.bodyLimit = 120;
        scene.ball({0, 0}, 0.2).spawner = {
            .kind = SpawnerKind::Timed, .area = {12, 6}, .interval = 1e-6, .atStart = 100};
        test::Run run = scene.run();
        QCOMPARE(run.state.bodies.size(), 100U);
        for (const Body& a : run.state.bodies) {
            QVERIFY(std::ranges::all_of(run.state.bodies, [&](const Body& b) {
                return a.id == b.id || length(a.position - b.position) >= 0.4;
            }));
        }
        run.step(3);
        QCOMPARE(run.state.bodies.size(), 120U);
    }

    void theSeedDecidesWhatIsMade() {
        const auto firstPlace = [](std::int64_t seed) {
            GameScene scene;
            scene.world.seed = seed;
            scene.ghost("ball", {0, 0}).spawner = {.kind = SpawnerKind::Timed, .area = {9, 9}, .atStart = 1};
            return scene.run().state.bodies.at(0).position;
        };
        QCOMPARE(firstPlace(1), firstPlace(1));
        QVERIFY(firstPlace(1) != firstPlace(2));
    }

    void shotsFlyAtTheTargetAndClearOfTheShooter() {
        GameScene scene;
        scene.player();
        scene.ball({20, 20}, 0.1).spawner = {
            .kind = SpawnerKind::Shot, .interval = 0.25, .minSpeed = 10, .maxSpeed = 10};
        test::Run run = scene.run();
        run.step(30);
        QCOMPARE(run.state.game.born, 0);
        for (int frame = 0; frame < 31; ++frame) {
            QVERIFY(run.step(1, {.shoot = Vec2{3, 4}}).contacts.empty());
        }
        QCOMPARE(run.state.game.born, 3);
        CAROM_COMPARE_POINT(run.state.bodies.back().velocity, 6, 8, 1e-12);
    }

    void aRuleFiresOnceForEachTouchInEveryMode() {
        for (const Motion motion : test::allMotions) {
            GameScene scene(30);
            scene.world.motion = motion;
            scene.floor().type = "Floor ";
            scene.character({0, 2}).type = "player";
            scene.game.rules = {{"floor", "PLAYER", {.score = 5}}};
            test::Run run = scene.run();
            run.step(60, test::walkRight);
            QCOMPARE(run.state.game.score, 5);
            run.step(100, test::jumpUp);
            QCOMPARE(run.state.game.score, 10);
        }
    }

    void aRuleCanActOnACrushAlone() {
        for (const Motion motion : test::allMotions) {
            GameScene scene;
            scene.world.motion = motion;
            scene.wall({3, -5}, {4, 5});
            MapObject& ram = scene.wall({-3, -5}, {-1, 5});
            ram.type = "ram";
            ram.path = {{{4, 0}}, 2};
            scene.player();
            scene.game.rules = {{"player", "ram", {.score = 1}},
                                {"player", "ram", {.ending = Ending::Lost}, true},
                                {"ram", "player", {.score = 100}, true}};
            test::Run run = scene.run();
            run.step(85);
            QVERIFY(run.state.game.score >= 1 && !run.state.game.isOver());
            run.step(15);
            QCOMPARE(run.state.game.ending, Ending::Lost);
            QCOMPARE(run.state.game.cause.match.rule, 1U);
            QVERIFY(run.state.game.score < 100);
            const std::uint64_t atEnd = run.hash();
            run.step(30);
            QCOMPARE(run.hash(), atEnd);
        }
    }

    void removalWaitsForTheEndOfTheFrame() {
        GameScene scene;
        scene.ghost("enemy", {0, 0.3}).hitPoints = 1;
        MapObject& toughEnemy = scene.ghost("enemy", {0, -0.3});
        toughEnemy.hitPoints = 3;
        const ObjectId tough = toughEnemy.id;
        // It crosses both within one step.
        scene.ghost("bullet", {-5, 0}, {600, 0});
        scene.game.rules = {{"enemy", "bullet", {.remove = Removal::B, .damage = 1, .score = 10}}};
        test::Run run = scene.run();
        QCOMPARE(run.step().removed.size(), 2U);
        QCOMPARE(run.state.game.score, 20);
        QCOMPARE(run.state.bodies.size(), 1U);
        QVERIFY(run.state.game.vitals == (std::vector<Vitals>{{tough, 2}}));
    }

    void aLastingTouchStrikesAgainWhenInvulnerabilityEnds() {
        GameScene scene;
        scene.player(3);
        scene.ghost("spike", {0.2, 0});
        scene.ghost("spike", {-0.2, 0});
        scene.game.rules = {{"player", "spike", {.damage = 1, .invulnerable = 10}}};
        test::Run run = scene.run();
        run.step(11);
        QCOMPARE(hitPointsIn(run), 2);
        run.step();
        QCOMPARE(hitPointsIn(run), 1);
        run.step(50, {});
        QCOMPARE(hitPointsIn(run), 0);
        QCOMPARE(run.state.game.ending, Ending::Lost);
        QCOMPARE(run.state.game.lastFrame, 23);
        const State frozen = run.state;
        run.step(5, test::walkRight);
        QVERIFY(run.state.bodies == frozen.bodies && run.state.game == frozen.game);
    }

    void aBulletStopsAtTheWallThatRemovesIt() {
        for (const double enemyAt : {2.0, 6.0}) {
            GameScene scene;
            scene.ghost("enemy", {enemyAt, 0});
            scene.wall({4, -5}, {4.1, 5});
            scene.ghost("bullet", {0, 0}, {600, 0});
            scene.game.rules = {{"enemy", "bullet", {.remove = Removal::A, .score = 1}},
                                {"bullet", "wall", {.remove = Removal::A}}};
            test::Run run = scene.run();
            const StepReport& report = run.step();
            QCOMPARE(run.state.game.score, enemyAt < 4 ? 1 : 0);
            QCOMPARE(report.removed.size(), enemyAt < 4 ? 2U : 1U);
            QCOMPARE(report.rules.at(1).kind,
                     enemyAt < 4 ? RuleOutcome::Kind::Fires : RuleOutcome::Kind::TooLate);
        }
    }

    void aBounceInTheFrameDoesNotPutATouchFirst() {
        GameScene scene;
        scene.ghost("coin", {-3, 0});
        scene.wall({1.5, -5}, {1.6, 5});
        scene.ball({0, 0}, 0.1, {600, 0}, 1).type = "bullet";
        scene.game.rules = {{"coin", "bullet", {.score = 1}}, {"bullet", "wall", {.remove = Removal::A}}};
        test::Run run = scene.run();
        const StepReport& report = run.step();
        CAROM_COMPARE_NEAR(report.sensorEvents.at(0).time, (1.4 + 3.8) / 10, 1e-9);
        QCOMPARE(report.rules.at(1).kind, RuleOutcome::Kind::TooLate);
        QCOMPARE(run.state.game.score, 0);
    }

    void invulnerabilityGuardsEitherSideAgainstEveryHarm() {
        for (const Rule& harm : {Rule{"player", "spike", {.remove = Removal::A}},
                                 Rule{"spike", "player", {.remove = Removal::B}},
                                 Rule{"spike", "player", {.ending = Ending::Lost}}}) {
            GameScene scene;
            scene.player();
            scene.ghost("star", {0, 0});
            scene.ghost("spike", {0, 0});
            scene.game.rules = {{"player", "star", {.remove = Removal::B, .invulnerable = 10}}, harm};
            test::Run run = scene.run();
            run.step(30);
            QCOMPARE(run.state.game.lastFrame, 12);
            QCOMPARE(run.state.game.cause.kind,
                     harm.effects.remove == Removal::None ? EndCause::Kind::Rule : EndCause::Kind::Removed);
        }
    }

    void theHashCoversWhoIsTouching() {
        GameScene scene;
        scene.player();
        scene.ghost("pad", {0, 0});
        scene.game.rules = {{"player", "pad", {.score = 1}}};
        test::Run run = scene.run();
        run.step();
        const std::uint64_t hash = run.hash();
        run.state.game.touching.at(0).b = ObjectId{99};
        QVERIFY(run.hash() != hash);
    }

    void aCharacterThatLeavesLosesAndWhatWillReturnStays() {
        GameScene scene(10);
        scene.player();
        const MapObject& thrown = scene.ball({5, 49}, 0.5, {0, 30});
        test::Run run = scene.run();
        run.step(200);
        QVERIFY(run[thrown].position.z > 60);
        run.step(600, test::walkRight);
        QCOMPARE(run.state.game.ending, Ending::Lost);
        QCOMPARE(run.state.game.cause.kind, EndCause::Kind::LeftArea);
        CAROM_COMPARE_NEAR(run.state.bodies.front().position.x, 50.55, 0.06);
    }

    void birthsAndRemovalsLeaveOtherBodiesAlone() {
        const auto build = [](bool spawns) {
            GameScene scene(30);
            scene.ghost("spark", {30, 20}, {20, 0}).gravityScale = 0;
            scene.floor();
            scene.wall({-22, 2}, {-18, 3}).path.points = {{0, 5}};
            scene.character({-20, 3.5});
            scene.wall({-3, 0}, {3, 5}).sensor = true;
            for (int i = 0; i < 4; ++i) {
                scene.box({0, 0.5 + i}, {1, 1});
            }
            // Ids above the spawned ones make those go in the middle.
            scene.box({0, 4.5}, {1, 1}).id = ObjectId{std::numeric_limits<std::int64_t>::max()};
            MapObject& spawner = scene.ghost("spark", {30, 30}, {60, 0});
            spawner.spawner = {.kind = SpawnerKind::Timed, .interval = spawns ? 0.1 : 0};
            scene.game.areaSize.x = spawns ? 100 : 1000;
            return scene.run();
        };
        test::Run busy = build(true);
        test::Run calm = build(false);
        for (int frame = 0; frame < 200; ++frame) {
            QCOMPARE(busy.step().sensorEvents.size(), calm.step().sensorEvents.size());
            for (const Body& body : std::span(calm.state.bodies).subspan(1)) {
                QVERIFY(*busy.state.find(body.id) == body);
            }
        }
        QVERIFY(busy.state.game.born > 30 && !busy.state.find(calm.state.bodies.front().id));
    }
};

CAROM_TEST_SUITE(PlayTest)

} // namespace carom

#include "play_test.moc"
