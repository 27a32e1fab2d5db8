#include "core/sim/play/population.h"
#include "core/sim/sleep/waking.h"
#include "core/timeline/script.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Two stacks of three crates. The near one stands on a shelf, 1 m above the floor.
struct Storeroom : test::Scene {
    Storeroom() : Scene(10) {
        floor();
        shelf = wall({-1, 0.8}, {1, 1}).id;
        for (int level = 0; level < 3; ++level) {
            near.push_back(crate({0, 1.5 + level}));
            far.push_back(crate({50, 0.5 + level}));
        }
    }

    ObjectId crate(Vec2 position) {
        MapObject& made = box(position, {1, 1});
        made.friction = 0.6;
        return made.id;
    }

    ObjectId shelf{};
    std::vector<ObjectId> near;
    std::vector<ObjectId> far;
};

std::ptrdiff_t sleepersAmong(const test::Run& run, const std::vector<ObjectId>& bodies) {
    return std::ranges::count_if(bodies,
                                 [&](ObjectId body) { return asleepSince(run.state, body).has_value(); });
}

bool liesAtHeight(const test::Run& run, ObjectId body, double height) {
    return std::abs(run.state.find(body)->position.z - height) < 0.02;
}

} // namespace

class SleepTest : public QObject {
    Q_OBJECT

private slots:
    void aStackFallsAsleepAndKeepsItsContacts() {
        const Storeroom room;
        test::Run run(room);
        const std::vector<Contact> awake = run.step(29).contacts;
        QCOMPARE(awake.size(), 6U);
        QCOMPARE(sleepersAmong(run, room.near), 0);
        for (int frame = 30; frame < 34; ++frame) {
            QCOMPARE(run.step().contacts, awake);
            QCOMPARE(asleepSince(run.state, room.near[2]), 30);
            QVERIFY(run.state.find(room.near[2])->grounded);
        }
    }

    void concaveBodiesOnAOneWayShelfKeepTheirContacts() {
        test::Scene scene(10);
        scene.wall({-200, -1}, {200, 0}).oneWay = true;
        for (const auto& [size, height] : {std::pair{50.0, 0.0}, {1.0, 100.0}}) {
            Polygon arch{{{-2, 0}, {-1, 0}, {-1, 1}, {1, 1}, {1, 0}, {2, 0}, {2, 2}, {-2, 2}}};
            for (Vec2& point : arch.points) {
                point = point * size;
            }
            scene.add(makeBody("arch", {0, height}, arch));
        }
        test::Run run(scene);
        const std::vector<Contact> awake = run.step(20).contacts;
        QVERIFY(awake.size() >= 2);
        QCOMPARE(run.step(20).contacts, awake);
        QCOMPARE(run.state.sleep.sleepers.size(), 2U);
    }

    void aStepTestsNoPairsOfSleepers() {
        const auto pairsBeside = [](int stacks) {
            Storeroom room;
            for (int stack = 0; stack < stacks; ++stack) {
                room.crate({100.0 + 2 * stack, 0.5});
            }
            room.ball({-20, 0.5}, 0.5, {1, 0});
            test::Run run(room);
            return run.step(40).pairsTested;
        };
        QCOMPARE(pairsBeside(100), pairsBeside(1));
    }

    /// A new stamp makes the next step visit every sleeper.
    void bulletsComeAndGoWithoutANewStamp() {
        Storeroom room;
        room.ball({-20, 3}, 0.1, {0, -30}).spawner = {.kind = SpawnerKind::Timed, .interval = 0.02};
        Map map = room.map();
        map.settings.game.rules = {{"ball", "wall", {.remove = Removal::A}}};
        test::Run run(map);
        run.step(40);
        const std::uint64_t serial = run.state.sleep.stamp.serial;
        QVERIFY(serial != 0);
        while (run.state.frame < 60) {
            const ObjectId made = addMadeBody(run.state, run.world, 0, {20, 9}, {});
            run.step();
            QVERIFY(run.state.find(made)->velocity.z < 0 && removeBody(run.state, made));
        }
        QVERIFY(run.state.game.born > 40 && run.state.bodies.size() < 20);
        QCOMPARE(run.state.sleep.stamp.serial, serial);
    }

    void aHitWakesOneIslandWithinItsStep() {
        Storeroom room;
        MapObject& bullet = room.ball({-400, 3.5}, 0.1, {500, 0});
        bullet.gravityScale = 0;
        bullet.mass = 0.001;
        test::Run run(room);
        run.step(47);
        QCOMPARE(sleepersAmong(run, room.near), 3);
        run.step();
        QCOMPARE(sleepersAmong(run, room.near), 0);
        QVERIFY(run.state.find(room.near[2])->position.x > 0);
        run.step(60);
        QCOMPARE(sleepersAmong(run, room.near), 3);
        QCOMPARE(asleepSince(run.state, room.far[0]), 30);
    }

    void aNearMissWakesNothing() {
        Storeroom room;
        room.ball({-5, 4.105}, 0.1, {5, 0}).gravityScale = 0;
        test::Run run(room);
        run.step(30);
        while (run.state.frame < 90) {
            QCOMPARE(run.step().contacts.size(), 6U);
        }
        QCOMPARE(asleepSince(run.state, room.near[2]), 30);
    }

    void aKnockRunsAlongSleepersInOneStep() {
        test::Scene scene;
        for (int i = 0; i < 20; ++i) {
            scene.ball({1.2 * i, 0}, 0.5, {}, 1);
        }
        const MapObject& cue = scene.ball({-201.1, 0}, 0.5, {300, 0}, 1);
        test::Run run(scene);
        run.step(40);
        QCOMPARE(run.state.sleep.sleepers.size(), 20U);
        run.step();
        QCOMPARE(run[cue].velocity, Vec2{});
        QCOMPARE(run.state.bodies[19].velocity, (Vec2{300, 0}));
    }

    void aPlatformAndACharacterPushSleepers() {
        Storeroom room;
        room.solid({-4, 1.6}, Box{{1, 1}}).path = {{{4, 0}}, 3};
        room.character({43, 0.5});
        test::Run run(room);
        run.step(50, test::walkRight);
        QCOMPARE(sleepersAmong(run, room.near) + sleepersAmong(run, room.far), 6);
        run.step(25, test::walkRight);
        QVERIFY(run.state.find(room.near[0])->position.x > 0.7);
        QVERIFY(run.state.find(room.far[0])->position.x > 51);
    }

    void nothingSleepsOnAPlatformOrUnderACharacter() {
        Storeroom room;
        room.character({0, 4.5});
        room.solid({20, 1}, Box{{4, 0.2}}).path = {{{0, 5}}, 0.1};
        const ObjectId rider = room.crate({20, 1.6});
        test::Run run(room);
        run.step(90);
        QCOMPARE(sleepersAmong(run, room.near) + sleepersAmong(run, {rider}), 0);
    }

    void aStackFallsWhenWhatHeldItGoes_data() {
        QTest::addColumn<QString>("edit");
        for (const char* edit : {"switched off", "removed", "moved"}) {
            QTest::newRow(edit) << edit;
        }
    }

    void aStackFallsWhenWhatHeldItGoes() {
        QFETCH(const QString, edit);
        const Storeroom room;
        test::Run run(room);
        run.step(40);
        if (edit == "switched off") {
            switchObstacle(run.state, run.world, room.shelf, false);
        } else if (edit == "removed") {
            removeBody(run.state, room.near[0]);
        } else {
            Nudge{40, room.near[0], {-10, 0.5}}.applyTo(run.state);
        }
        run.step();
        QVERIFY(run.state.find(room.near[2])->velocity.z < -0.16);
        run.step(120);
        QVERIFY(liesAtHeight(run, room.near[2], 2.5));
        QCOMPARE(asleepSince(run.state, room.far[2]), 30);
    }

    void aDoorThatShutsOnASleeperPushesItOut() {
        Storeroom room;
        const ObjectId door = room.wall({50.3, 0}, {52, 5}).id;
        test::Run run(room);
        switchObstacle(run.state, run.world, door, false);
        run.step(40);
        switchObstacle(run.state, run.world, door, true);
        run.step();
        QVERIFY(std::abs(run.state.find(room.far[1])->position.x - 49.8) < 1e-6);
        QCOMPARE(sleepersAmong(run, room.near), 3);
    }

    void sensorsSeeSleepers() {
        Storeroom room;
        room.wall({49, 0}, {51, 0.9}).sensor = true;
        MapObject& scanner = room.ball({-3, 2.5}, 0.25, {3, 0});
        scanner.response = Response::Sensor;
        scanner.gravityScale = 0;
        test::Run run(room);
        QCOMPARE(run.step().sensorEvents.size(), 1U);
        std::vector<Crossing> crossings;
        while (run.state.frame < 150) {
            for (const SensorEvent& event : run.step().sensorEvents) {
                QCOMPARE(event.body, room.near[1]);
                crossings.push_back(event.crossing);
            }
        }
        QCOMPARE(crossings, (std::vector{Crossing::Enter, Crossing::Leave}));
        QCOMPARE(run.state.insideSensors.size(), 1U);
    }

    void aRuleDoesNotFireAgainOnWaking() {
        const Storeroom room;
        Map map = room.map();
        map.settings.game.rules = {{"box", "wall", {.score = 1}}};
        test::Run run(map);
        run.step(40);
        QCOMPARE(sleepersAmong(run, room.near), 3);
        wake(run.state, 0);
        run.step(5);
        QCOMPARE(run.state.game.score, 2);
    }

    void spikesGoOnHurtingABodyAtRest() {
        test::Scene scene(10);
        scene.floor();
        scene.box({0, 0.5}, {1, 1}).hitPoints = 4;
        Map map = scene.map();
        map.settings.game.rules = {{"box", "wall", {.damage = 1, .invulnerable = 50}}};
        test::Run run(map);
        run.step(150);
        QCOMPARE(run.state.bodies.size(), 1U);
        run.step(10);
        QVERIFY(run.state.bodies.empty());
    }

    void aPileStaysAwakeWhileARuleWaits() {
        test::Scene scene(10);
        scene.floor();
        for (int level = 0; level < 12; ++level) {
            scene.box({0, 0.5 + level}, {1, 1}).hitPoints = 4;
        }
        Map map = scene.map();
        map.settings.game.rules = {{"box", "wall", {.damage = 1, .invulnerable = 100}}};
        test::Run run(map);
        run.step(40);
        while (run.state.frame < 50) {
            run.step();
            QVERIFY(run.state.sleep.sleepers.empty());
        }
    }

    void aSlowSlideIsNotRest() {
        test::Scene scene(10);
        scene.floor();
        const MapObject& puck = scene.box({0, 0.5}, {1, 1}, {0.001, 0});
        test::Run run(scene);
        run.step(120);
        QVERIFY(std::abs(run[puck].position.x - 0.002) < 1e-12);
    }

    void aDiscreteStepWakesAll() {
        test::Run run(Storeroom{});
        run.step(40);
        Stepper().step(run.state, run.world, {}, {.motion = Motion::Discrete});
        QVERIFY(run.state.sleep == SleepState() &&
                std::ranges::none_of(run.state.bodies, [](const Body& body) { return body.asleep; }));
    }

    void aDrawnPyramidDoesNotSag() {
        Storeroom room;
        ObjectId top{};
        for (int row = 0; row < 30; ++row) {
            for (int column = 0; column < 30 - row; ++column) {
                top = room.crate({100 + 1.05 * (column + row / 2.0), row + 0.5});
            }
        }
        test::Run run(room);
        run.step(30);
        QCOMPARE(run.state.find(top)->position.z, 29.5);
        QCOMPARE(asleepSince(run.state, top), 30);
    }

    void aDrawnStackGetsNoPush_data() {
        QTest::addColumn<QString>("twist");
        for (const char* twist :
             {"a lift beside it", "a lift under it", "a balloon on it", "mixed masses", "sideways gravity"}) {
            QTest::newRow(twist) << twist;
        }
    }

    void aDrawnStackGetsNoPush() {
        QFETCH(const QString, twist);
        const auto turned = [&](Vec2 at) { return twist == "sideways gravity" ? Vec2{at.z, at.x} : at; };
        test::Scene scene;
        scene.world.gravity = turned({0, -10});
        MapObject& ground = scene.solid(turned({0, -5}), Box{{10, 10}});
        std::vector<MapObject*> stack;
        for (int level = 0; level < 40; ++level) {
            stack.push_back(&scene.box(turned({0, 0.5 + level}), {1, 1}));
            stack.back()->mass = twist == "mixed masses" ? std::pow(10, level % 4) : 1;
        }
        const Vec2 lift{0, twist == "a lift under it" ? -0.1 : 0};
        if (twist == "a lift beside it") {
            scene.solid({1, 0.5}, Box{{1, 0.5}}).path = {{{0, 9}}, 3};
        } else if (twist == "a lift under it") {
            ground.path = {{{0, -9}}, 0.1};
        } else if (twist == "a balloon on it") {
            stack.back()->gravityScale = -1;
            stack.pop_back();
        }
        test::Run run(scene);
        while (run.state.frame < 5) {
            run.step();
            for (const MapObject* crate : stack) {
                CAROM_COMPARE_POINT(run[*crate].velocity, lift.x, lift.z, 1e-6);
            }
        }
    }

    void twinsKeepTheirOwnContacts() {
        test::Scene scene(10);
        scene.floor();
        const ObjectId id = scene.box({0, 0.5}, {1, 1}).id;
        scene.box({3, 0.5}, {1, 1}, {-3, 0}).id = id;
        test::Run run(scene);
        while (run.state.frame < 40) {
            QCOMPARE(run.step().contacts.size(), 2U);
        }
    }
};

CAROM_TEST_SUITE(SleepTest)

} // namespace carom

#include "sleep_test.moc"
