#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/checks/dismissal.h"
#include "core/checks/fix_all.h"
#include "core/checks/make_fixes.h"
#include "tests/core/checks/checked_map.h"
#include "tests/support/compare.h"

namespace carom {
namespace {

using test::CheckedMap;
using test::Scene;

std::vector<Fix> firstFixesOf(const CheckedMap& found, std::string_view code) {
    std::vector<Fix> fixes;
    for (const Problem& problem : found.report.problems) {
        if (problem.code() == code) {
            fixes.push_back(problem.fixes.at(0));
        }
    }
    return fixes;
}

FixResult fixAll(const CheckedMap& found, std::string_view code) {
    const Problem& problem = *std::ranges::find(found.report.problems, code, &Problem::code);
    return makeFixes(found.map, std::array{fixForAllLike(problem, problem.fixes.at(0).label)}).value();
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void fillingACornerKeepsTheRouteWhereItCanAndLeavesNoLeak() {
        int weighed = 0;
        for (int seed = 1; seed <= 300; ++seed) {
            Random random(seed);
            Scene scene;
            scene.terrain = {8, 8, 1, std::vector(8, std::vector<std::int64_t>(8))};
            for (int i = 0; i < 20; ++i) {
                const int row = random.below(8);
                scene.terrain.rows[row][random.below(8)] = 1;
            }
            const CheckedMap found(scene, {0, 0}, {7, 7});
            const std::vector<Fix> leaks = firstFixesOf(found, "diagonal-leak");
            if (leaks.empty() || !found.report.topDown->reachesEnd()) {
                continue;
            }
            const auto keepsRoute = [&](const Result<FixResult>& result) {
                return found.after(result->patch).report.topDown->reachesEnd();
            };
            const Result<FixResult> result = makeFixes(found.map, std::span(leaks).first(1));
            const bool firstKeeps = keepsRoute(leaks[0].make(found.map));
            const bool secondKeeps = keepsRoute(leaks[0].alternative(found.map));
            weighed += firstKeeps != secondKeeps ? 1 : 0;
            QCOMPARE(keepsRoute(result), firstKeeps || secondKeeps);
            QCOMPARE(keepsRoute(result),
                     result->notes.empty() || result->notes[0].phrase.code == "closes-area");
            QVERIFY(firstFixesOf(found.after(result->patch), "diagonal-leak").size() < leaks.size());
            QVERIFY(firstFixesOf(found.after(fixAll(found, "diagonal-leak").patch), "diagonal-leak").empty());
        }
        QVERIFY(weighed > 3);
    }

    void fixingAllRepeatsUntilNoneIsLeft() {
        // Each post that is moved narrows the next gap.
        Scene posts;
        for (int i = 0; i <= 20; ++i) {
            posts.wall({2 + 1.25 * i, 3}, {2.3 + 1.25 * i, 5});
        }
        Scene pillars;
        for (int i = 0; i <= 20; ++i) {
            pillars.solid({2 + 1.95 * i, 4}, Circle{0.5});
        }
        for (const Scene* scene : {&posts, &pillars}) {
            const CheckedMap found(*scene, {}, {});
            QCOMPARE(found.report.problems.size(), 20U);
            const FixResult result = fixAll(found, "narrow-gap");
            QCOMPARE(found.after(result.patch).codes(), "");
            QVERIFY(result.notes.empty());
        }

        Scene copies;
        for (std::size_t i = 0; i < limits::problemsOfAKind + 50; ++i) {
            copies.wall({2, 2}, {3, 3});
        }
        const CheckedMap many(copies, {}, {});
        QCOMPARE(many.after(fixAll(many, "duplicate-obstacle").patch).map.objects.size(), 1U);
    }

    void aLedgeBeforeSeveralGoalsIsMovedOnce() {
        Scene scene(45);
        scene.wall({-6, -1}, {0, 0});
        scene.wall({0, -1}, {4, 2.5});
        scene.wall({4, -1}, {12, 3.5});
        scene.character({-4, 0.5});
        for (const double x : {6.0, 8.0, 10.0}) {
            MapObject& coin = scene.solid({x, 4}, Circle{0.25});
            coin.sensor = true;
            coin.type = "coin";
        }
        const CheckedMap found(scene, {-4, 0.5}, {-2, 0.5});
        QCOMPARE(found.report.problems.size(), 3U);
        const CheckedMap fixed = found.after(fixAll(found, "pickup-unreachable").patch);
        QCOMPARE(fixed.codes(), "");
        CAROM_COMPARE_NEAR(fixed.map.objects[1]->extent().max.z, 2.325, 1e-6);
    }

    void fixingAllSaysHowManyAreLeft() {
        Scene scene;
        scene.world.playerRadius = 0.01;
        scene.wall({2, 2}, {2.05, 5});
        scene.wall({4, 2}, {4.05, 5});
        scene.solid({6, 2}, Polygon{{{0, 0}, {0.05, 0}, {0.05, 3}, {0, 3.01}}});
        const CheckedMap found(scene, {}, {});
        const FixResult result = fixAll(found, "thin-wall");
        QCOMPARE(found.after(result.patch).codes(), "thin-wall");
        QCOMPARE(describe(result.notes.at(0)), "Problems of the kind thin-wall that this fix leaves: 1.");
    }

    void anyFixSaysWhatItCloses() {
        Scene scene;
        scene.terrain = test::terrainFrom({"........", "........"});
        scene.wall({3, -2}, {4, 2}).height = {3, 4};
        const CheckedMap found(scene, {0, 0}, {7, 0});
        const std::vector<Fix>& fixes = found.report.problems.at(0).fixes;
        const auto extend =
            std::ranges::find(fixes, "extend-height", [](const Fix& fix) { return fix.label.code; });
        QCOMPARE(makeFixes(found.map, std::array{*extend})->notes.at(0).phrase.code, "closes-route");
    }

    void aFixInASideViewSaysWhatTheCharacterLoses() {
        Scene scene(45);
        scene.wall({-5, -1}, {12, 0});
        scene.character({0, 0.5});
        scene.wall({3, 0}, {4, 9}).height = {3, 4};
        const CheckedMap found(scene, {0, 0.5}, {8, 0.5});
        const std::vector<Fix>& fixes = found.report.problems.at(0).fixes;
        const auto extend =
            std::ranges::find(fixes, "extend-height", [](const Fix& fix) { return fix.label.code; });
        QCOMPARE(describe(makeFixes(found.map, std::array{*extend})->notes.at(0)),
                 "The character can no longer reach the end.");
    }

    void aGameThatCannotWorkIsReported() {
        using Spoil = void (*)(MapObject& player, MapObject& ball, GameSettings& game);
        // clang-format off
        const std::vector<std::pair<const char*, Spoil>> cases{
            {"", [](MapObject&, MapObject&, GameSettings&) {}},
            {"idle-rule", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0].b = "bal"; }},
            {"idle-rule", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0].crushed = true; }},
            {"idle-rule", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0].a = " "; }},
            {"idle-rule", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0] = {"wall", "wall"}; }},
            {"idle-rule", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0].effects = {}; }},
            {"idle-rule", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0].b = "Player"; }},
            {"", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0] = {"ball", "ball", {.score = 1}}; }},
            {"idle-rule", [](MapObject&, MapObject& ball, GameSettings&) { ball.collidesWith.emplace(1, "world"); }},
            {"idle-rule", [](MapObject& player, MapObject& ball, GameSettings&) { ball.layer = "shots"; player.collidesWith.emplace(1, "bodies"); }},
            {"", [](MapObject& player, MapObject& ball, GameSettings&) { ball.layer = "shots"; player.collidesWith.emplace(1, "shots"); }},
            {"protects-obstacle", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0] = {"wall", "player", {.invulnerable = 5}}; }},
            {"", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0] = {"player", "wall", {.invulnerable = 5}}; }},
            {"still-shots", [](MapObject&, MapObject& ball, GameSettings&) { ball.spawner.kind = SpawnerKind::Shot; ball.velocity = {}; }},
            {"", [](MapObject&, MapObject& ball, GameSettings&) { ball.spawner.kind = SpawnerKind::Shot; }},
            {"no-hit-points", [](MapObject& player, MapObject&, GameSettings&) { player.hitPoints = 0; }},
            {"removes-obstacle", [](MapObject&, MapObject&, GameSettings& game) { game.rules[0].b = "Wall"; }},
            {"idle-spawner", [](MapObject& player, MapObject&, GameSettings&) { player.spawner.kind = SpawnerKind::Shot; }},
            {"idle-spawner", [](MapObject& player, MapObject& ball, GameSettings&) { player.controller = {}; ball.spawner.kind = SpawnerKind::Shot; }},
            {"idle-spawner", [](MapObject&, MapObject& ball, GameSettings&) { ball.spawner.interval = 0; }},
            {"spawner-on-character", [](MapObject&, MapObject& ball, GameSettings&) { translate(ball, {0, -7}); }},
            {"outside-play-area", [](MapObject&, MapObject& ball, GameSettings&) { translate(ball, {0, 2}); ball.velocity = {1, 0}; }},
            {"", [](MapObject&, MapObject& ball, GameSettings&) { translate(ball, {0, 2}); }},
            {"outside-play-area", [](MapObject& player, MapObject&, GameSettings&) { translate(player, {20, 0}); }},
            {"flat-play-area", [](MapObject&, MapObject&, GameSettings& game) { game.areaSize.z = 0; }},
        };
        // clang-format on
        for (const auto& [code, spoil] : cases) {
            Scene scene;
            scene.wall({8, 2}, {9, 3});
            MapObject& player = scene.character({5, 2}, ControllerKind::TopDown);
            player.type = "player";
            player.hitPoints = 3;
            MapObject& ball = scene.ball({5, 9}, 0.5, {0, -1});
            ball.spawner.kind = SpawnerKind::Timed;
            GameSettings game{.areaSize = {10, 10},
                              .rules = {{"player", "ball", {.remove = Removal::B, .damage = 1}}}};
            spoil(player, ball, game);
            Map map = CheckedMap::withEndpoints(scene.map(), {}, {});
            map.settings.game = game;
            const CheckedMap found(map);
            QCOMPARE(found.codes().c_str(), code);
            for (const Problem& problem : found.report.problems) {
                QCOMPARE(problem.fixes.empty() ? "" : found.fixed().codes(), "");
                QCOMPARE(found.after(*setDismissed(map, std::array{problem}, true)).codes(), "");
            }
        }
    }
};

CAROM_TEST_SUITE(FixesTest)

} // namespace carom

#include "fixes_test.moc"
