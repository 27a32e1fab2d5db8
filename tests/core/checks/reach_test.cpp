#include "core/authority/swept_rules.h"
#include "tests/core/checks/checked_map.h"
#include "tests/support/compare.h"

#include <set>

namespace carom {
namespace {

/// Floods a lattice on which every edge of the level lies, asking the server's rules at each point.
bool floodReaches(const ReferenceRules& rules, Vec2 start, Vec2 end, double radius) {
    constexpr double pitch = 1.0 / 16;
    std::set<std::pair<double, double>> seen{{start.x, start.z}};
    for (std::vector open{start}; !open.empty();) {
        const Vec2 at = open.back();
        open.pop_back();
        for (const Vec2 next :
             {at + Vec2{pitch, 0}, at - Vec2{pitch, 0}, at + Vec2{0, pitch}, at - Vec2{0, pitch}}) {
            if (rules.stand({next.x, 0, next.z}, radius).ruling == Ruling::Free &&
                seen.emplace(next.x, next.z).second) {
                open.push_back(next);
            }
        }
    }
    return seen.contains({end.x, end.z});
}

/// A unit character on a floor from X = -6 to 0, under gravity 45. It jumps 2.375 m high.
test::Scene sideScene() {
    test::Scene scene(45);
    scene.wall({-6, -1}, {0, 0});
    scene.character({-4, 0.5});
    return scene;
}

MapObject& addPlatform(test::Scene& scene, Vec2 min, Vec2 max) {
    MapObject& platform = scene.wall(min, max);
    platform.type = "platform";
    return platform;
}

/// Runs the claimed route on the whole map.
bool routeArrives(const test::CheckedMap& found) {
    test::Run run(found.map);
    for (const Input& input : found.report.side->routeInputs()) {
        run.step(1, input);
    }
    const Vec2 at = run.state.bodies.front().position;
    const std::vector<Vec2> route = found.report.side->route();
    return !route.empty() && at == route.back() &&
           Aabb::around(at, {0.501, 0.501}).contains(found.map.settings.endPoint.onGround());
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void aCentimetreDecidesAGapAnywhere() {
        for (const double far : {0.0, 123456.789}) {
            for (const bool isDiagonal : {false, true}) {
                for (const double spare : {-0.01, 0.01}) {
                    test::Scene scene;
                    scene.world.playerRadius = 0.35;
                    scene.room({{far, far}, {far + 20, far + 10}}, 1);
                    scene.wall({far + 9, far}, {far + 10, far + 4});
                    const double left = far + (isDiagonal ? 10.3 : 9);
                    scene.wall({left, far + 4.7 + spare}, {left + 1, far + 10});
                    const test::CheckedMap found(scene, {far + 1, far + 1}, {far + 19, far + 9});
                    QCOMPARE(found.report.topDown->reachesEnd(), spare > 0);
                    if (spare < 0) {
                        QVERIFY(found.sentence().ends_with("is 0.69 m wide, and the player needs 0.7 m."));
                        CAROM_COMPARE_NEAR(found.report.problems[0].place->centre().z, far + 4.345, 1e-6);
                    }
                }
            }
        }
    }

    void agreesWithAFloodAndItsRoutesCanBeWalked() {
        Random random(11);
        std::array<int, 2> outcomes{};
        while (outcomes[0] < 15 || outcomes[1] < 15) {
            test::Scene scene = test::randomLevel(random, 7, 0.125);
            const double radius = scene.world.playerRadius = 0.25;
            const test::CheckedMap found(scene, {0, 1}, {7, 6});
            const TopDownReach& reach = *found.report.topDown;
            if (!reach.startRegion() || !reach.endRegion()) {
                continue;
            }
            ++outcomes[reach.reachesEnd() ? 1 : 0];
            const ReferenceRules& rules = *found.report.rules;
            QCOMPARE(reach.reachesEnd(), floodReaches(rules, {0, 1}, {7, 6}, radius));
            Vec3 at{0, 0, 1};
            for (const Vec2 corner : reach.route(rules)) {
                at = sweptMove(rules, at, {corner.x, 0, corner.z}, radius).position;
            }
            QCOMPARE(at == (Vec3{7, 0, 6}), reach.reachesEnd());
        }
    }

    void theNamedGapIsTheOneThatASmallerPlayerPasses() {
        Random random(12);
        for (int named = 0; named < 40;) {
            test::Scene scene = test::randomLevel(random, 9, 0);
            scene.world.playerRadius = 0.4;
            const test::CheckedMap found(scene, {0, 1}, {5, 5});
            if (!found.report.topDown->isCutOff()) {
                continue;
            }
            CheckContext context(found.map, *found.report.rules);
            context.findNearPairs();
            const std::optional<Bottleneck> neck = findBottleneck(context, {0, 1}, {5, 5});
            QVERIFY(neck);
            const auto reachesWith = [&](double radius) {
                scene.world.playerRadius = radius;
                return test::CheckedMap(scene, {0, 1}, {5, 5}).report.topDown->reachesEnd();
            };
            if (neck->gap.width < 1e-4) {
                QVERIFY(!reachesWith(1e-4));
                continue;
            }
            const double fitting = 0.4 * neck->gap.width / context.roomNeeded(*neck->a, *neck->b);
            QVERIFY(reachesWith(fitting - 1e-6) && !reachesWith(fitting + 1e-6));
            ++named;
        }
    }

    void aLedgeIsTooHighByWhatTheJumpLacks() {
        for (const double top : {2.37, 2.5}) {
            test::Scene scene = sideScene();
            addPlatform(scene, {0, -1}, {6, top});
            const test::CheckedMap found(scene, {-4, 0.5}, {5, top + 0.5});
            if (top < 2.375) {
                QCOMPARE(found.codes(), "");
                QVERIFY(routeArrives(found));
                continue;
            }
            QCOMPARE(found.codes(), "end-unreachable platform-unreachable");
            QCOMPARE(found.sentence(0), "The character cannot reach the end: it is 0.125 m too high.");
            QCOMPARE(found.sentence(1), "The character cannot reach platform 3: it is 0.125 m too high.");
            QVERIFY(found.report.side->route().empty());
            QCOMPARE(found.fixed().codes(), "");
            QCOMPARE(found.after(found.report.problems[1].fixes.at(0).make(found.map)->patch).codes(), "");
        }
    }

    void aGapIsJumpedFromItsVeryEdge() {
        // 39 frames in the air at 0.1 m each, and the character's own width.
        for (const double gap : {4.89, 5.1}) {
            test::Scene scene = sideScene();
            addPlatform(scene, {gap, -1}, {12, 0});
            const test::CheckedMap found(scene, {-4, 0.5}, {11, 0.5});
            if (gap < 4.9) {
                QVERIFY(routeArrives(found));
                continue;
            }
            QCOMPARE(found.sentence(1), "The character cannot reach platform 3: it is 0.2 m too far.");
            QCOMPARE(found.fixed().codes(), "");
        }
    }

    void onlyASensorThatRewardsIsAPickup() {
        const auto codesWith = [](const char* type, std::vector<Rule> rules) {
            test::Scene scene(45);
            scene.wall({-5, -1}, {5, 0});
            scene.character({0, 0.5}).type = "player";
            MapObject& sensor = scene.ball({0, 9}, 0.25);
            sensor.response = Response::Sensor;
            sensor.type = type;
            Map map = test::CheckedMap::withEndpoints(scene.map(), {0, 0.5}, {1, 0.5});
            map.settings.game.rules = std::move(rules);
            return test::CheckedMap(map).codes();
        };
        QCOMPARE(codesWith("trigger", {}), "");
        QCOMPARE(codesWith("apple", {{"player", "apple", {.score = 1}}}), "pickup-unreachable");
        QCOMPARE(codesWith("apple", {{"apple", "player", {.remove = Removal::A}}}), "pickup-unreachable");
        QCOMPARE(codesWith("coin", {{"player", "coin", {.ending = Ending::Lost}}}), "");
    }

    void aPickupIsReachedByAnyPartOfTheCharacter() {
        for (const double bottom : {3.37, 3.5}) {
            test::Scene scene = sideScene();
            MapObject& coin = scene.solid({-2, bottom + 0.25}, Circle{0.25});
            coin.sensor = true;
            coin.type = "Gold coin";
            const test::CheckedMap found(scene, {-4, 0.5}, {-1, 0.5});
            QCOMPARE(found.codes(), bottom > 3.375 ? "pickup-unreachable" : "");
            if (bottom > 3.375) {
                QVERIFY(found.sentence().ends_with("0.125 m too high."));
                QCOMPARE(found.fixed().codes(), "");
            }
        }
    }

    void itWaitsForALiftAndSteersRoundAnOverhang() {
        test::Scene scene = sideScene();
        MapObject& lift = addPlatform(scene, {1, 7.5}, {3, 8});
        lift.path.points = {{0, -8}};
        addPlatform(scene, {4, 7.5}, {7, 8});
        // Straight above the last, so the way up is out and back.
        addPlatform(scene, {4, 9.5}, {7, 10});
        const test::CheckedMap found(scene, {-4, 0.5}, {6, 10.5});
        QCOMPARE(found.codes(), "");
        QVERIFY(routeArrives(found));

        test::Scene stack = sideScene();
        addPlatform(stack, {-6, 1.5}, {0, 2});
        QVERIFY(routeArrives(test::CheckedMap(stack, {-4, 0.5}, {-3, 2.5})));
    }

    void itLinesUpWithAHoleThatBarelyFits() {
        for (const double acceleration : {0.0, 40.0}) {
            for (const double hole : {0.99, 1.01}) {
                for (const auto& [start, end] : {std::pair{0.5, 2.5}, {2.5, 0.5}}) {
                    test::Scene scene(45);
                    scene.room({{0, 0}, {12, 8}}, 1);
                    scene.wall({0, 1.5}, {5.33, 2});
                    scene.wall({5.33 + hole, 1.5}, {12, 2});
                    scene.character({1, start}).controller.acceleration = acceleration;
                    const test::CheckedMap found(scene, {1, start}, {10, end});
                    QCOMPARE(routeArrives(found), hole > 1);
                }
            }
        }
    }

    void theFirstThingInTheWayIsNamed() {
        const std::string onTheWay = "The character cannot reach the end: on the way, ";
        test::Scene wall = sideScene();
        wall.wall({-3, 0}, {-2, 5});
        QVERIFY(test::CheckedMap(wall, {-4, 0.5}, {-1, 0.5})
                    .sentence()
                    .starts_with(onTheWay + "the top of wall 3 at (-3, 5) is 2.625 m too high."));

        // The end is just above the start, through the ceiling, and the way leads round by a step.
        test::Scene detour(45);
        detour.room({{0, 0}, {16, 10}}, 1);
        detour.wall({0, 3.5}, {10, 4.5});
        detour.wall({12, 0}, {16, 3});
        detour.character({1, 0.5});
        const test::CheckedMap round(detour, {1, 0.5}, {1, 5});
        QCOMPARE(round.sentence(), onTheWay + "the top of wall 6 at (12, 3) is 0.625 m too high.");
        QCOMPARE(round.fixed().codes(), "");

        test::Scene pit = sideScene();
        pit.wall({5.1, -1}, {9, 0});
        pit.wall({10, -1}, {14, 1});
        QCOMPARE(test::CheckedMap(pit, {-4, 0.5}, {13, 1.5}).sentence(),
                 onTheWay + "the top of wall 3 at (5.1, 0) is 0.2 m too far.");
    }

    void aLowCeilingOrAPressIsNamedAndNotTheRoofAboveIt() {
        for (const bool hasPress : {false, true}) {
            test::Scene scene(45);
            scene.wall({-2, -1}, {16, 0});
            scene.wall({4, hasPress ? 2 : 1.5}, {12, 12}).name = "ceiling";
            scene.box({0, 0.9}, {0.8, 1.8}).controller.kind = ControllerKind::Platformer;
            if (hasPress) {
                MapObject& press = scene.wall({7, 2}, {8, 4});
                press.name = "press";
                press.path.points = {{0, -2}};
            }
            const std::string said = test::CheckedMap(scene, {0, 0.9}, {15, 0.9}).sentence();
            QVERIFY2(
                said.starts_with("The character cannot reach the end: on the way, it does not fit past " +
                                 std::string(hasPress ? "press 4" : "ceiling 2")),
                said.c_str());
        }
    }

    void aLedgeOfTerrainIsNamedAndNotTheRockUnderTheEnd() {
        test::Scene cave(45);
        cave.terrain =
            test::terrainFrom({"############", "#..........#", "#..........#", "#######....#", "#..........#",
                               "#........###", "#........###", "#........###", "############"});
        cave.character({2, 1});
        QCOMPARE(test::CheckedMap(cave, {2, 1}, {2, 6}).sentence(),
                 "The character cannot reach the end: on the way, the top of the terrain at (8.5, 3.5) is "
                 "0.625 m too high.");
    }

    void ofTwoLedgesWithOneIdTheOneInTheWayIsNamed() {
        test::Scene scene = sideScene();
        scene.wall({-30, 0}, {-29, 1}).name = "far";
        scene.wall({-3, 0}, {-2, 3}).name = "near";
        Map map = test::CheckedMap::withEndpoints(scene.map(), {-4, 0.5}, {-1, 0.5});
        auto twin = std::make_shared<MapObject>(*map.objects[3]);
        twin->id = map.objects[2]->id;
        map.objects[3] = twin;
        const test::CheckedMap found(map);
        QCOMPARE(found.codes(), "duplicate-id end-unreachable");
        QVERIFY2(found.sentence(1).find("the top of near 3") != std::string::npos, found.sentence(1).c_str());
    }

    void seenFromAboveTheWallBeforeTheEndIsNamed() {
        test::Scene scene;
        scene.room({{0, 0}, {12, 4}}, 1);
        scene.wall({6, 0}, {7, 4});
        scene.wall({8, 0}, {9, 4});
        const std::string said = test::CheckedMap(scene, {1, 1}, {11, 2}).sentence();
        QVERIFY2(said.ends_with("Where a player comes nearest, wall 5 is in the way at (5.5, 2)."),
                 said.c_str());
    }

    void noDistanceIsMeasuredThroughASolid() {
        for (const double gap : {0.0, 0.7}) {
            test::Scene scene(45);
            scene.room({{0, 0}, {12, 4}}, 1);
            scene.wall({6, gap}, {7, 4});
            scene.character({1, 0.5});
            const test::CheckedMap found(scene, {1, 0.5}, {10, 0.5});
            QVERIFY2(found.sentence().find(gap > 0 ? "it does not fit past wall 5"
                                                   : "wall 5 is in the way") != std::string::npos,
                     found.sentence().c_str());
        }

        int measured = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            test::Scene scene(45);
            scene.room({{0, 0}, {12, 9}}, 1);
            for (int i = 0; i < 6; ++i) {
                const Vec2 corner{2.0 + random.below(8), 1.0 * random.below(7)};
                addPlatform(scene, corner, corner + Vec2{1.0 + random.below(3), 0.5 + random.below(3)});
            }
            scene.character({0.6, 0.5});
            const test::CheckedMap found(scene, {0.6, 0.5}, {11.5, 8.5});
            for (const Shortfall& shortfall : found.report.shortfalls) {
                measured += shortfall.from != shortfall.to ? 1 : 0;
                for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
                    const Vec2 at = shortfall.from + (shortfall.to - shortfall.from) * share;
                    QVERIFY(shortfall.from == shortfall.to ||
                            std::ranges::none_of(found.map.objects, [&](const ObjectPtr& object) {
                                return !object->isBody() && object->extent().grown(-0.01).contains(at);
                            }));
                }
            }
        }
        QVERIFY(measured > 3);
    }

    void theArcIsTheRealJump() {
        const test::Scene scene = sideScene();
        const test::CheckedMap found(scene, {-4, 0.5}, {-1, 0.5});
        const std::vector<Vec2> arc = found.report.side->jumpArc({-5, 3}, 1);
        CAROM_COMPARE_POINT(arc.front(), -5, 0, 1e-9);
        CAROM_COMPARE_NEAR(std::ranges::max(arc, {}, &Vec2::z).z, 2.375, 1e-9);
        CAROM_COMPARE_POINT(arc.back(), -1.1, 0, 1e-9);
        QVERIFY(found.report.side->jumpArc({9, 3}, 1).empty());
    }
};

CAROM_TEST_SUITE(ReachTest)

} // namespace carom

#include "reach_test.moc"
