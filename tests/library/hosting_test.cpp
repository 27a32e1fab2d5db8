#include "core/io/files.h"
#include "tests/library/busy_level.h"
#include "tests/support/compare.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace carom {
namespace {

std::ptrdiff_t shotsIn(const Simulation& run) {
    return std::ranges::count_if(
        run.bodies(), [&](const BodyState& body) { return run.level().typeOf(body.id) == "shot"; });
}

std::string spawnErrorOf(const std::function<void()>& spawn) {
    try {
        spawn();
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return {};
}

} // namespace

/// What a game does to a run between steps.
class HostingTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelTellsWhereToSpawn() {
        const Level level = Level::load(CAROM_SOURCE_DIR "/tests/fixtures/map/markers.json");
        QCOMPARE(level.markers().size(), 3U);
        const std::vector<Level::Marker> spawns = level.markers("Spawn");
        QCOMPARE(spawns.size(), 2U);
        const auto& [id, type, name, position, angle, properties] = spawns.front();
        QVERIFY(id == ObjectId{7} && type == "spawn" && name == "red" && angle == 90);
        QCOMPARE(position, (Vec2{3, 4}));
        QVERIFY(properties.at("team") == Level::Property(1.0));
        QVERIFY(level.properties() ==
                (Level::Properties{{"music", "café 夜"}, {"timeLimit", 90.5}, {"ranked", true}}));

        const Level busyLevel = Level::load(busy::file);
        QVERIFY(busyLevel.objectNamed("door") == busy::door && !busyLevel.objectNamed("gate"));
        QCOMPARE(busyLevel.prefabs(), (std::vector<std::string>{"Bullet", "Coin"}));
    }

    void eachCharacterWalksAndJumpsByItself() {
        Simulation run = busy::start();
        busy::stepFor(run, 5, {{busy::red, {.move = {-9, 0}}}});
        CAROM_COMPARE_POINT(busy::placeOf(run, busy::red), -0.5, 0.5, 1e-6);
        CAROM_COMPARE_POINT(busy::placeOf(run, busy::blue), 2, 0.5, 1e-6);

        // Red holds the key through a whole jump. That neither repeats red's jump nor swallows blue's.
        busy::stepFor(run, 90, {{busy::red, {.jump = true}}});
        run.stepEach({{busy::blue, {.jump = true}}, {busy::red, {.jump = true}}, {busy::door, {}}});
        QVERIFY(run.body(busy::red).value().grounded && run.body(busy::blue).value().velocity.z > 10);

        const std::uint64_t before = run.hash();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run.stepEach({{busy::red, {}}, {busy::red, {}}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run.stepEach({{busy::red, {.move = {HUGE_VAL, 0}}}}));
        QCOMPARE(run.hash(), before);
    }

    void eachCharacterReloadsByItself() {
        const Controls fire{.shoot = Vec2{1, 100}};
        for (const auto& [first, second] : {std::pair{busy::red, busy::blue}, {busy::blue, busy::red}}) {
            Simulation run = busy::start();
            busy::stepFor(run, 10, {{first, fire}});
            QCOMPARE(shotsIn(run), 1);
            busy::stepFor(run, 20, {{first, fire}, {second, fire}});
            QCOMPARE(shotsIn(run), 2);
            run.stepEach({{first, fire}, {second, fire}});
            QCOMPARE(shotsIn(run), 3);
            run.remove(first);
            const ObjectId late = run.spawn(first, {-5, 0.5});
            run.stepEach({{late, fire}, {second, fire}});
            QCOMPARE(shotsIn(run), 4);
        }
    }

    void equalControlsForEachAreOneForAll() {
        Simulation together = busy::start();
        Simulation apart = together;
        while (together.frame() < 100) {
            const Controls controls{{-1, 0}, together.frame() % 40 < 9, Vec2{0, 9}};
            together.step(controls);
            apart.stepEach(std::vector<CharacterControls>{{busy::blue, controls}, {busy::red, controls}});
            QCOMPARE(apart.hash(), together.hash());
        }
    }

    void aPrefabsBodyIsNamedAndCollides() {
        Simulation run = busy::start();
        QVERIFY(run.atPoint({7, 1}).empty());
        const ObjectId bullet = run.spawn("Bullet", {7, 1}, {-600, 0});
        QCOMPARE(run.atPoint({7, 1}, {.layers = run.level().layer("bullets")}), std::vector<Party>{bullet});
        run.step();
        QVERIFY(std::ranges::any_of(run.collisions(), [&](const Collision& hit) {
            return hit.body == bullet && hit.other == Party(busy::door);
        }));
        QVERIFY(run.remove(bullet) && !run.remove(bullet) && !run.body(bullet) && !run.remove(busy::door));
        QCOMPARE(run.level().typeOf(bullet), "bullet");
        QVERIFY(run.level().propertyOf(bullet, "damage") == Level::Property(3.0) &&
                !run.level().kindOf(bullet));
        QVERIFY(run.spawn(bullet, {}) > bullet && toInteger(bullet) < std::int64_t{1} << 53U);
    }

    void theRulesApplyToAMadeBody() {
        Simulation run = busy::start();
        const ObjectId coin = run.spawn("Coin", {8, 0.5});
        const ObjectId third = run.spawn(busy::red, {6.5, 0.5});
        QVERIFY(run.hitPointsOf(third) == 9);
        busy::stepFor(run, 20, {{third, {.move = {1, 0}}}});
        QVERIFY(!run.body(coin) && run.score() == 5);
        QVERIFY(run.remove(third) && !run.hitPointsOf(third));
        run.step();
        QCOMPARE(run.status(), GameStatus::Playing);
    }

    void anyBodyOrSpawnerCanBeCopied() {
        Simulation run = busy::start();
        busy::stepFor(run, 31);
        const ObjectId drop = run.bodies().back().id;
        const auto radiusOfCopy = [&](ObjectId like) {
            return run.shapeOf(run.spawn(like, {0, 7})).at(0).radius;
        };
        QCOMPARE(radiusOfCopy(drop), run.shapeOf(drop).at(0).radius);
        QCOMPARE(radiusOfCopy(busy::rain), 0.2);
        QCOMPARE(run.level().typeOf(run.bodies().back().id), "rain");
        busy::stepFor(run, 31);
        QVERIFY(std::ranges::is_sorted(run.bodies(), {}, &BodyState::id));
    }

    void aBadSourceNamesItsCauseAndChangesNothing() {
        Simulation run = busy::start();
        const std::vector<std::byte> before = run.snapshot();
        QCOMPARE(spawnErrorOf([&] { run.spawn("Hut", {}); }),
                 "prefab: \"Hut\" must have one body and no obstacle.");
        QVERIFY(spawnErrorOf([&] { run.spawn("Shell", {}); }).starts_with("prefab: \"Shell\" is not"));
        QVERIFY(spawnErrorOf([&] { run.spawn(busy::door, {}); }).starts_with("like: 2 is not"));
        QVERIFY(spawnErrorOf([&] { run.spawn("Coin", {std::nan(""), 0}); }).starts_with("position"));
        QVERIFY(spawnErrorOf([&] { run.spawn(busy::red, {}, {0, 1e6}); }).starts_with("velocity"));
        QVERIFY(!run.setEnabled(busy::red, false) && !run.isEnabled(busy::red) &&
                !run.setEnabled(ObjectId{99}, false));
        QVERIFY(run.snapshot() == before);
    }

    void aMadeBodyNeverTakesAnIdOfTheMap() {
        const std::string shape = R"(, "position": {}, "shape": {"kind": "circle", "radius": 1}})";
        Simulation run(Level::parse(R"({"carom": {"bodies": [{"id": 1001000000000000000)" + shape +
                                    R"(, {"id": 9000000000000000000)" + shape + "]}}"));
        const ObjectId made = run.spawn(ObjectId{1'001'000'000'000'000'000}, {9, 9});
        const std::vector<BodyState> bodies = run.bodies();
        QVERIFY(bodies.at(0).id < made && bodies.at(1).id == made);
        Simulation other(run.level());
        other.restore(run.snapshot());
        QCOMPARE(other.hash(), run.hash());
    }

    void anOpenDoorStopsNothing() {
        Simulation run = busy::start();
        const auto walk = [&] { busy::stepFor(run, 40, {{busy::blue, {.move = {1, 0}}}}); };
        walk();
        CAROM_COMPARE_POINT(busy::placeOf(run, busy::blue), 3.5, 0.5, 1e-6);
        QVERIFY(run.castRay({7, 2}, {3, 2}));
        const std::uint64_t shut = run.hash();
        QVERIFY(run.setEnabled(busy::door, false) && run.setEnabled(busy::door, false) &&
                !run.isEnabled(busy::door));
        QVERIFY(run.hash() != shut && run.shapeOf(busy::door).empty() && run.atPoint({4.5, 2}).empty());
        QVERIFY(!run.castRay({7, 2}, {3, 2}) && !run.castBox({7, 2}, {3, 2}, {1, 1}));
        walk();
        CAROM_COMPARE_POINT(busy::placeOf(run, busy::blue), 7.5, 0.5, 1e-6);
        QVERIFY(run.setEnabled(busy::door, true) && run.isEnabled(busy::door) && run.castRay({7, 2}, {3, 2}));
    }

    void whatRestedOnItFalls() {
        Simulation run = busy::start();
        run.place(busy::red, {-10, 4.5}, {});
        run.place(busy::blue, {10, 7}, {});
        std::set<ObjectId> pile;
        for (int i = 0; i < 12; ++i) {
            pile.insert(run.spawn(busy::crate, {13.0 + i % 3, 5 + std::floor(i / 3.0)}));
        }
        busy::stepFor(run, 90);
        QVERIFY(busy::placeOf(run, busy::red).z > 5.9);
        run.setEnabled(busy::trapdoor, false);
        run.setEnabled(busy::lift, false);
        QVERIFY(run.atPoint({-10, 4.5}).empty());
        busy::stepFor(run, 90);
        CAROM_COMPARE_NEAR(busy::placeOf(run, busy::red).z, 0.5, 1e-6);
        CAROM_COMPARE_NEAR(busy::placeOf(run, busy::crate).z, 0.5, 0.05);
        CAROM_COMPARE_NEAR(busy::placeOf(run, busy::blue).z, 2.5, 0.1);
        QVERIFY(std::ranges::all_of(pile, [&](ObjectId id) { return busy::placeOf(run, id).z < 3.6; }));
        CAROM_COMPARE_POINT(run.offsetOf(busy::lift), 0, 1, 1e-9);

        run.remove(busy::crate);
        run.remove(busy::topCrate);
        busy::stepFor(run, 40);
        CAROM_COMPARE_NEAR(busy::placeOf(run, busy::blue).z, 0.5, 1e-6);
    }

    void whatComesOnOverABodyMovesItOut() {
        Simulation run = busy::start();
        run.setEnabled(busy::door, false);
        run.setEnabled(busy::lift, false);
        run.place(busy::blue, {4.6, 0.5}, {});
        const ObjectId bullet = run.spawn("Bullet", {-10, 2.7});
        busy::stepFor(run, 6);
        run.setEnabled(busy::door, true);
        run.setEnabled(busy::lift, true);
        run.step();
        CAROM_COMPARE_POINT(busy::placeOf(run, busy::blue), 5.5, 0.5, 1e-6);
        CAROM_COMPARE_POINT(busy::placeOf(run, bullet), -10, 2.05, 1e-6);
        QVERIFY(run.body(busy::blue).value().velocity == Vec2{} &&
                run.body(bullet).value().velocity == Vec2{});
        CAROM_COMPARE_POINT(run.offsetOf(busy::lift), 0, 7 / 60.0, 1e-9);
    }

    void aSensorThatIsSwitchedIsLeftAndEntered() {
        Simulation run = busy::start();
        run.place(busy::red, {-2, 0.5}, {});
        run.step();
        for (const bool on : {false, true}) {
            run.setEnabled(busy::zone, on);
            run.step();
            const CrossingDetail crossing = run.crossingDetails().at(0);
            QVERIFY(crossing.entered == on && crossing.time == 0 && run.crossings().at(0).entered == on);
            CAROM_COMPARE_POINT(crossing.position, -2, 0.5, 1e-6);
            QCOMPARE(run.atPoint({-2, 2}, {.sensors = true}).size(), on ? 1U : 0U);
        }
    }

    /// InstalledCaromWorks builds the first block and the example.
    void theManualsOtherCodeIsFromTheExample() {
        const auto textOf = [](const char* file) { return QString::fromStdString(readFile(file).value()); };
        const QString example = textOf(CAROM_SOURCE_DIR "/docs/examples/duel.cpp");
        int lines = 0;
        for (const QRegularExpressionMatch& block :
             QRegularExpression("```cpp\n([^#`][^`]*)```")
                 .globalMatch(textOf(CAROM_SOURCE_DIR "/docs/embedding.md"))) {
            for (const QString& line : block.captured(1).split('\n', Qt::SkipEmptyParts)) {
                QVERIFY2(example.contains(line.trimmed()), qPrintable(line));
                ++lines;
            }
        }
        QVERIFY(lines > 5);
    }
};

CAROM_TEST_SUITE(HostingTest)

} // namespace carom

#include "hosting_test.moc"
