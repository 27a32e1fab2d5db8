#include "core/base/limits.h"
#include "tests/core/checks/checked_map.h"
#include "tests/support/compare.h"

namespace carom {
namespace {

using test::CheckedMap;
using test::Scene;

MapObject& addCrate(Scene& scene, Vec2 feet, Vec2 size = {1, 1}) {
    MapObject& crate = scene.box(feet + Vec2{0, size.z / 2}, size);
    crate.type = "crate";
    crate.friction = 0.6;
    return crate;
}

/// A room whose right end is a cliff. The unit character jumps 2.375 m, and is object 6.
Scene cliffScene(double height) {
    Scene scene(45);
    scene.room({{0, 0}, {14, height + 4}}, 1);
    scene.wall({11, 0}, {14, height});
    scene.character({1, 0.5});
    return scene;
}

/// A corridor with a sill at X = 8, which the character can hop and a crate cannot pass.
Scene corridorScene() {
    Scene scene(45);
    scene.room({{0, 0}, {14, 1.5}}, 1);
    scene.wall({8, 0}, {9, 0.1});
    scene.character({1, 0.5}).type = "player";
    return scene;
}

/// Seen from above: a passage 1.6 m wide with a door of 1.2 m at X = 8.
Scene passageScene() {
    Scene scene;
    scene.room({{0, 0}, {14, 1.6}}, 1);
    scene.wall({8, 0}, {9, 0.4});
    scene.character({1, 0.8}, ControllerKind::TopDown);
    return scene;
}

/// Plays the inputs on the whole map, whose first character is a unit box.
bool arrives(const Map& map, std::span<const Input> inputs) {
    test::Run run(map);
    for (const Input& input : inputs) {
        run.step(1, input);
    }
    const Vec2 at = run.state.bodies[run.state.characters.front().body].position;
    return Aabb::around(at, {0.501, 0.501}).contains(map.settings.endPoint.onGround());
}

bool arrives(const CheckedMap& found) {
    return arrives(found.map,
                   found.report.side ? found.report.side->routeInputs() : found.report.pushes->route);
}

} // namespace

class LooseBodiesTest : public QObject {
    Q_OBJECT

private slots:
    void aCrateIsAStepWhereverItMustBePushed() {
        for (const double x : {10.5, 3.0}) {
            Scene scene = cliffScene(3.2);
            QCOMPARE(CheckedMap(scene, {1, 0.5}, {13, 3.7}).codes(), "end-unreachable");
            addCrate(scene, {x, 0});
            const CheckedMap found(scene, {1, 0.5}, {13, 3.7});
            QCOMPARE(found.codes(), "");
            QVERIFY(arrives(found));
        }
    }

    void aBallAndAStackAreStepsToo() {
        Scene ball = cliffScene(3.2);
        ball.ball({4, 0.5}, 0.5);
        QVERIFY(arrives(CheckedMap(ball, {1, 0.5}, {13, 3.7})));

        Scene stack = cliffScene(4.2);
        addCrate(stack, {10, 0});
        addCrate(stack, {10, 1});
        QVERIFY(arrives(CheckedMap(stack, {1, 0.5}, {13, 4.7})));
    }

    void oneCrateIsPushedOffAShelfOntoAnother() {
        Scene scene = cliffScene(4.2);
        scene.wall({4, 0}, {10, 1});
        addCrate(scene, {10.5, 0}, {0.98, 1});
        addCrate(scene, {5, 1});
        QVERIFY(arrives(CheckedMap(scene, {1, 0.5}, {13, 4.7})));
    }

    void whatNoStackCouldReachIsUnreachable() {
        Scene scene = cliffScene(7);
        for (const double x : {3.0, 5.0, 7.0}) {
            addCrate(scene, {x, 0});
        }
        const CheckedMap found(scene, {1, 0.5}, {13, 7.5});
        QCOMPARE(found.codes(), "end-unreachable");
        QVERIFY(found.sentence().ends_with("too high."));
        QVERIFY(found.report.notes.empty());
    }

    void aCrateThatJamsIsNamed() {
        Scene scene = corridorScene();
        addCrate(scene, {4, 0}, {1, 1.3});
        const CheckedMap found(scene, {1, 0.5}, {13, 0.5});
        QCOMPARE(found.codes(), "end-unreachable");
        QVERIFY(
            found.sentence().starts_with("The character cannot reach the end: crate 7 jams the way at (7."));
        QCOMPARE(found.fixed().codes(), "");

        Scene low = corridorScene();
        addCrate(low, {4, 0}, {1, 0.3});
        QVERIFY(arrives(CheckedMap(low, {1, 0.5}, {13, 0.5})));
    }

    void aCrateThatDoesNotCollideOrThatARuleRemovesIsNoPlug() {
        Scene scene = corridorScene();
        MapObject& crate = addCrate(scene, {4, 0}, {1, 1.3});
        Map breakable = CheckedMap::withEndpoints(scene.map(), {1, 0.5}, {13, 0.5});
        breakable.settings.game.rules = {{"player", "crate", {.remove = Removal::B}}};
        QVERIFY(arrives(CheckedMap(breakable)));
        crate.collidesWith.emplace(1, "world");
        QVERIFY(arrives(CheckedMap(scene, {1, 0.5}, {13, 0.5})));
    }

    void whatTheSearchCannotCoverHasNoVerdict() {
        Scene armed = corridorScene();
        addCrate(armed, {4, 0}, {1, 1.3});
        armed.ball({2, 1}, 0.1, {9, 0}).spawner.kind = SpawnerKind::Shot;
        Scene crowded = cliffScene(3.2);
        for (std::size_t i = 0; i <= limits::searchBodies; ++i) {
            crowded.ball(
                {3 + static_cast<double>(i % 50) / 8, 1 + std::floor(static_cast<double>(i) / 50) / 8}, 0.05);
        }
        for (const CheckedMap& found :
             {CheckedMap(armed, {1, 0.5}, {13, 0.5}), CheckedMap(crowded, {1, 0.5}, {13, 3.7})}) {
            QCOMPARE(found.codes(), "");
            QCOMPARE(found.report.side->goals().front().verdict, Goal::Verdict::Undecided);
            QCOMPARE(found.report.notes.at(0).phrase.code, "bodies-undecided");
        }
        QCOMPARE(describe(CheckedMap(crowded, {1, 0.5}, {13, 3.7}).report.notes.at(1)),
                 "If no loose body helps: The character cannot reach the end: it is 0.825 m too high.");
    }

    void seenFromAboveACrateJamsADoorOrIsPushedThrough() {
        Scene jammed = passageScene();
        addCrate(jammed, {4, 0.1}, {1, 1.4});
        const CheckedMap found(jammed, {1, 0.8}, {12, 0.8});
        QCOMPARE(found.codes(), "end-unreachable");
        QVERIFY(
            found.sentence().starts_with("The character cannot reach the end: crate 7 jams the way at (7."));

        Scene open = passageScene();
        addCrate(open, {4, 0.5}, {1, 1});
        const CheckedMap pushed(open, {1, 0.8}, {12, 0.8});
        QCOMPARE(pushed.codes(), "");
        QVERIFY(arrives(pushed));
    }

    /// Every route is played on the whole map, and random play must not reach what is called unreachable.
    void verdictsAgreeWithPlayInRandomLevels() {
        const int levels = std::max(qEnvironmentVariableIntValue("CAROM_LEVELS"), 8);
        std::array<int, 3> verdicts{};
        for (int seed = 1; seed <= levels; ++seed) {
            Random random(seed);
            const bool isSideView = seed % 4 != 0;
            Scene scene(isSideView ? 45 : 0);
            const double height = isSideView && random.below(2) == 0 ? 6 : random.between(1.6, 2.4);
            const double sill = random.between(0.1, height - 1.2);
            scene.room({{0, 0}, {10, height}}, 1);
            scene.wall({7, 0}, {10, sill});
            scene.character({0.6, 0.55}, isSideView ? ControllerKind::Platformer : ControllerKind::TopDown);
            for (int i = 0, count = 1 + random.below(2); i < count; ++i) {
                const double size = random.between(0.5, 1.5);
                MapObject& body = random.below(3) == 0 ? scene.ball({2.5 + 2 * i, size / 2}, size / 2)
                                                       : addCrate(scene, {2.5 + 2 * i, 0}, {1, size});
                body.friction = random.below(2) * 0.6;
            }
            const CheckedMap found(scene, {0.6, 0.55}, {7.6, sill + 0.55});
            const bool isUnreachable = found.codes().find("end-unreachable") != std::string::npos;
            const bool isUndecided = !found.report.notes.empty();
            ++verdicts[isUnreachable ? 1 : 2 * static_cast<int>(isUndecided)];
            QVERIFY2(isUnreachable || isUndecided || arrives(found), qPrintable(QString::number(seed)));

            for (int play = 0; play < 20 && isUnreachable; ++play) {
                test::Run run(found.map);
                Input input;
                for (int frame = 0; frame < 600; ++frame) {
                    if (random.below(10) == 0) {
                        input = {{std::min(random.below(4) - 1.0, 1.0), random.below(3) - 1.0},
                                 random.below(2) == 0};
                    }
                    run.step(1, input);
                    const Aabb figure = Aabb::around(run.state.bodies.front().position, {0.5, 0.5});
                    QVERIFY2(!figure.contains(found.map.settings.endPoint.onGround()),
                             qPrintable(QString::number(seed)));
                }
            }
        }
        qInfo("reached %d, unreachable %d, undecided %d", verdicts[0], verdicts[1], verdicts[2]);
        QVERIFY(verdicts[0] > 0 && verdicts[1] > 0);
    }
};

CAROM_TEST_SUITE(LooseBodiesTest)

} // namespace carom

#include "loose_bodies_test.moc"
