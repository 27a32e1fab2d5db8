#include "carom/simulation.h"
#include "core/import/map_loader.h"
#include "tests/support/compare.h"

#include <QDir>

#include <future>
#include <unordered_set>

namespace carom {
namespace {

constexpr ObjectId ground{1};
constexpr ObjectId gate{2};
constexpr ObjectId lift{3};
constexpr ObjectId hero{10};

Level smallLevel() {
    return Level::parse(
        R"({"name": "Small", "startPoint": {"x": 1, "y": 0, "z": 2}, "obstacles": [)"
        R"({"id": 1, "type": "ground", "bounds": {"min": {"x": -9, "z": -1}, "max": {"x": 9, "y": 2}},)"
        R"( "carom": {"name": "地面", "properties": {"sound": "grass", "grip": 2}}},)"
        R"({"id": 2, "type": "gate", "bounds": {"min": {"x": 2}, "max": {"x": 3, "y": 2, "z": 3}},)"
        R"( "carom": {"sensor": true, "layer": "zones"}},)"
        R"({"id": 3, "bounds": {"min": {"x": -5, "z": 5}, "max": {"x": -4, "y": 2, "z": 6}},)"
        R"( "carom": {"path": {"points": [{"x": 0, "z": 9}], "speed": 2}}}],)"
        R"( "carom": {"world": {"gravity": {"z": -45}}, "bodies": [)"
        R"({"id": 10, "type": "hero", "position": {"z": 0.5}, "shape": {"kind": "box", "size": {"x": 1, "z": 1}},)"
        R"( "hitPoints": 3, "controller": {"kind": "platformer", "speed": 6, "coyoteTime": 0.1}}]}})");
}

void stepFor(Simulation& run, int frames, const Controls& controls = {}) {
    for (int frame = 0; frame < frames; ++frame) {
        run.step(controls);
    }
}

std::string loadErrorOf(const std::function<Level()>& load) {
    try {
        load();
    } catch (const LoadError& error) {
        return error.code() + " " + error.what();
    }
    return {};
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelHasNoMarkersAmongItsObjects() {
        const Level level = Level::load(CAROM_SOURCE_DIR "/tests/fixtures/map/markers.json");
        QVERIFY(level.objects() == (std::vector{ObjectId{1}, ObjectId{2}}));
        QVERIFY(!level.kindOf(ObjectId{7}));
        QVERIFY(level.typeOf(ObjectId{7}).empty());
    }

    void everyRecordedGameRunsWithTheEditorsBits() {
        const QFileInfoList files = QDir(CAROM_SOURCE_DIR "/tests/recordings").entryInfoList({"*.json"});
        QVERIFY(files.size() >= 4);
        for (const QFileInfo& file : files) {
            const Recording recording = loadMap(file.filesystemFilePath()).value().recording.value();
            Simulation run(Level::load(file.filesystemFilePath()));
            while (run.frame() < recording.script.frames) {
                QCOMPARE(run.status(), GameStatus::Playing);
                const Input input = recording.script.input.at(run.frame());
                run.step({input.move, input.jump, input.shoot});
                QCOMPARE(run.hash(), recording.prints.at(run.frame()).hash);
            }
            QCOMPARE(run.status(), file.fileName().contains("won") ? GameStatus::Won : GameStatus::Lost);
        }
    }

    void aLevelTellsWhatItHolds() {
        const Level level = smallLevel();
        QCOMPARE(level.name(), "Small");
        QCOMPARE(level.startPoint(), (Vec3{1, 0, 2}));
        QCOMPARE(level.objects(), (std::vector{ground, gate, lift, hero}));
        QCOMPARE(level.typeOf(gate), "gate");
        QCOMPARE(level.nameOf(ground), "地面");
        QVERIFY(level.propertyOf(ground, "sound") == Level::Property("grass"));
        QVERIFY(level.propertyOf(ground, "grip") == Level::Property(2.0));
        QVERIFY(!level.propertyOf(ground, "colour") && !level.propertyOf(ObjectId{99}, "sound"));
        QVERIFY(level.typeOf(Cell{1, 1}).empty() && level.nameOf(ObjectId{99}).empty());
        QCOMPARE(level.layer("nothing"), Layers::None);
    }

    void aBadMapNamesItsFileAndPlace() {
        QVERIFY(loadErrorOf([] {
                    return Level::load("missing.json");
                }).starts_with("cannot-read missing.json: "));
        QVERIFY(loadErrorOf([] {
                    return Level::parse("{\n\"obstacles\": [1,]}");
                }).starts_with("trailing-comma line 2"));
        QVERIFY(loadErrorOf([] {
                    return Level::parse(R"({"carom": {"format": 99}})");
                }).starts_with("newer-format"));
    }

    void aStepReportsWhatHappened() {
        Simulation run(smallLevel());
        QVERIFY(run.place(hero, {0, 0.55}, {0, -6}) && !run.place(ground, {}, {}));
        run.step();
        const Collision landing = run.collisions().at(0);
        QVERIFY(landing.body == hero && landing.other == Party(ground));
        CAROM_COMPARE_NEAR(landing.time, 0.05 / (6.75 / 60), 1e-5);
        CAROM_COMPARE_POINT(landing.normal, 0, 1, 1e-12);

        std::vector<bool> entered;
        while (run.frame() < 61) {
            run.step({.move = {7, 0}});
            for (const SensorCrossing& crossing : run.crossings()) {
                QVERIFY(crossing.body == hero && crossing.other == Party(gate));
                entered.push_back(crossing.entered);
            }
        }
        QCOMPARE(entered, (std::vector{true, false}));
        QVERIFY(run.bodies().at(0).grounded && !run.body(gate));
        CAROM_COMPARE_POINT(run.body(hero).value().position, 6, 0.5, 1e-6);
        CAROM_COMPARE_POINT(run.offsetOf(lift), 0, 2 * 61 / 60.0, 1e-9);
        QCOMPARE(run.offsetOf(gate), Vec2{});
        QVERIFY(run.hitPointsOf(hero) == 3 && !run.hitPointsOf(ground));
    }

    void queriesSeeThePresentFrameThroughTheirFilter() {
        Simulation run(smallLevel());
        const Vec2 eye{0, 0.5};
        QVERIFY(run.castRay(eye, {8, 0.5}).value().party == Party(hero));
        QVERIFY(!run.castRay(eye, {8, 0.5}, {.ignored = hero}));
        const CastFilter zones{.layers = run.level().layer("zones"), .sensors = true};
        CAROM_COMPARE_NEAR(run.castRay(eye, {8, 0.5}, zones).value().fraction, 0.25, 1e-9);
        CAROM_COMPARE_NEAR(run.castCircle({5, 4}, {5, -4}, 2).value().fraction, 0.25, 1e-6);
        CAROM_COMPARE_NEAR(run.castBox({5, 4}, {5, -4}, {1, 4}).value().fraction, 0.25, 1e-6);
        QVERIFY(!run.castRay({5, 4}, {5, -4}, {.ignored = ground}));

        QCOMPARE(run.atPoint(eye), std::vector<Party>{hero});
        run.place(hero, {5, 0.5}, {});
        QVERIFY(run.atPoint(eye).empty());
        stepFor(run, 50, {.move = {-1, 0}});
        QCOMPARE(run.atPoint(eye), std::vector<Party>{hero});
    }

    void aSpawnedBodyIsFoundByItsOwnId() {
        Simulation run(Level::load(CAROM_SOURCE_DIR "/maps/dodge.json"));
        stepFor(run, 130);
        const BodyState ball = run.bodies().back();
        QCOMPARE(run.atPoint(ball.position, {.sensors = true}), std::vector<Party>{ball.id});
        QCOMPARE(run.level().typeOf(ball.id), "ball");
    }

    void aGameCanDrawAllThatCollides() {
        Simulation run(smallLevel());
        stepFor(run, 30);
        QCOMPARE(run.shapeOf(gate).at(0).points, (std::vector<Vec2>{{3, 3}, {2, 3}, {2, 0}, {3, 0}}));
        CAROM_COMPARE_POINT(run.shapeOf(lift).at(0).points.at(0), -4, 7, 1e-9);
        CAROM_COMPARE_POINT(run.shapeOf(hero).at(0).points.at(0), 0.5, 1, 1e-6);
        QVERIFY(run.shapeOf(ObjectId{99}).empty() && run.shapeOf(Cell{0, 0}).empty());
        QVERIFY(run.level().kindOf(lift) == ObjectKind::Obstacle &&
                run.level().kindOf(hero) == ObjectKind::Body);

        const Simulation tiled(
            Level::parse(R"({"terrain": {"width": 2, "height": 1, "cellSize": 2, "data": [[0, 1]]}})"));
        QCOMPARE(tiled.level().blockedCells(), (std::vector<Cell>{{1, 0}}));
        QCOMPARE(tiled.shapeOf(Cell{1, 0}).at(0).points.at(0), (Vec2{3, 1}));
    }

    void aSpawnedBodyHasItsOwnSize() {
        Simulation run(Level::load(CAROM_SOURCE_DIR "/maps/dodge.json"));
        stepFor(run, 130);
        const BodyState ball = run.bodies().back();
        const ConvexPart circle = run.shapeOf(ball.id).at(0);
        const Vec2 rim{circle.radius, 0};
        QCOMPARE(circle.points, std::vector{ball.position});
        const auto holds = [&](Vec2 point) {
            const std::vector<Party> found = run.atPoint(point, {.sensors = true});
            return std::unordered_set(found.begin(), found.end()).contains(ball.id);
        };
        QVERIFY(holds(ball.position + rim * 0.999) && !holds(ball.position + rim * 1.001));
        QVERIFY(!run.level().kindOf(ball.id));
        QVERIFY(std::ranges::any_of(run.level().objects(), [&](ObjectId id) {
            return run.level().kindOf(id) == ObjectKind::Spawner && run.shapeOf(id).empty();
        }));
    }

    void aCorrectionKeepsTheJumpAndATeleportDoesNot() {
        Simulation standing(smallLevel());
        stepFor(standing, 10);
        const BodyState before = standing.body(hero).value();
        const auto jumpsAfter = [&](Vec2 shift, Vec2 velocity) {
            Simulation run = standing;
            run.place(hero, before.position + shift, velocity);
            run.step({.jump = true});
            return run.body(hero).value().velocity.z > 10;
        };
        QVERIFY(jumpsAfter({}, {}) && jumpsAfter({0.3, 0}, {2, 0}));
        QVERIFY(!jumpsAfter({0, 3}, {}) && !jumpsAfter({}, {0, 4}));

        const std::uint64_t hash = standing.hash();
        standing.place(hero, before.position, before.velocity);
        QVERIFY(standing.body(hero) == before && standing.hash() == hash);
    }

    void aBodyThatFellOffTheMapCanStillBeAskedAbout() {
        Simulation run(smallLevel());
        run.place(hero, {20, -1e11}, {0, -1000});
        run.step();
        const Vec2 at = run.body(hero).value().position;
        QVERIFY(!run.castRay(at, at - Vec2{0, 2}, {.ignored = hero}));
        QCOMPARE(run.atPoint(at), std::vector<Party>{hero});
        QVERIFY(run.castRay({-1e12, -0.5}, {1e12, -0.5}).value().party == Party(ground));
    }

    void aCopyRollsBackAndOutlivesItsOriginal() {
        auto run = std::make_unique<Simulation>(Level::load(CAROM_SOURCE_DIR "/maps/yard.json"));
        stepFor(*run, 40);
        const Simulation saved = *run;
        stepFor(*run, 90, {.move = {1, 0}, .jump = true});
        const std::uint64_t later = run->hash();
        QVERIFY(later != saved.hash());

        Simulation other(smallLevel());
        QVERIFY(!other.atPoint({0, 0.5}).empty());
        other = saved;
        run.reset();
        stepFor(other, 90, {.move = {1, 0}, .jump = true});
        QCOMPARE(other.hash(), later);
    }

    void threadsShareOneForQueries() {
        const Simulation run(smallLevel());
        const auto look = [&run] { return run.atPoint({0, 0.5}); };
        auto aside = std::async(std::launch::async, look);
        QCOMPARE(look(), aside.get());
    }

    void aBadNumberThrowsAndChangesNothing() {
        Simulation run(smallLevel());
        const std::uint64_t before = run.hash();
        for (const double bad : {std::nan(""), HUGE_VAL, -1e13}) {
            for (const std::function<void()>& call : std::vector<std::function<void()>>{
                     [&] { run.step({.move = {bad, 0}}); }, [&] { run.step({.shoot = Vec2{0, bad}}); },
                     [&] { run.place(hero, {bad, 0}, {}); }, [&] { run.place(hero, {}, {0, bad}); },
                     [&] { run.castRay({}, {bad, 0}); }, [&] { run.castCircle({}, {}, bad); },
                     [&] { run.castBox({bad, 0}, {}, {1, 1}); }, [&] { run.castBox({}, {}, {1, bad}); },
                     [&] { run.atPoint({0, bad}); }}) {
                QVERIFY_THROWS_EXCEPTION(std::invalid_argument, call());
            }
        }
        QVERIFY(run.hash() == before && run.frame() == 0);
    }
};

CAROM_TEST_SUITE(LibraryTest)

} // namespace carom

#include "library_test.moc"
