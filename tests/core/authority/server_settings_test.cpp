#include "core/authority/move_explanation.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/formats/runs/move_log.h"
#include "core/map/terrain_areas.h"
#include "tests/core/checks/checked_map.h"
#include "tests/core/import/importing.h"
#include "tests/support/compare.h"

namespace carom::test {
namespace {

constexpr ServerSettings sweepingServer{.rules = RuleSet::Swept};

Map servedBy(const ServerSettings& server, const Scene& scene) {
    Map map = CheckedMap::withEndpoints(scene.map(), {-1, -1}, {-1, -1});
    map.settings.server = server;
    return map;
}

/// The wall starts at X = 3.
Scene fenceScene(double thickness, double radius) {
    Scene scene;
    scene.world.playerRadius = radius;
    scene.wall({3, 0}, {3 + thickness, 4});
    return scene;
}

ReferenceRules rulesServedBy(const ServerSettings& server, const Scene& scene) {
    return ReferenceRules(compileServerMap(servedBy(server, scene)).value());
}

std::size_t leaksIn(const CheckedMap& checked) {
    return std::ranges::count_if(checked.report.problems, [](const Problem& problem) {
        return problem.code() == "thin-wall" || problem.code() == "diagonal-leak";
    });
}

} // namespace

class ServerSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAServerThatDiffersIsSavedAndNeedsFormat2() {
        const auto saved = [](const std::string& server) {
            return writeMap(readMap(R"({"carom": {"server": )" + server + "}}").value().map);
        };
        QCOMPARE(saved(R"({"rules": "reference", "stride": 0.2, "maxCells": 10000})"),
                 writeMap(readMap(R"({"carom": {}})").value().map));
        const std::string text = saved(R"({"Rules": "SWEPT", "stride": 0.05, "maxCells": 40000.0})");
        CAROM_VERIFY_SAYS(QString::fromStdString(text), R"("format": 2)");
        QVERIFY(readMap(text)->map.settings.server == (ServerSettings{RuleSet::Swept, 0.05, 40'000}));
        CAROM_VERIFY_SAYS(QString::fromStdString(saved(R"({"strde": 1})")), "strde");
        QVERIFY(!readMap(R"({"carom": {"server": {"stride": 0}}})"));
        QVERIFY(!readMap(R"({"carom": {"server": {"rules": "loose"}}})"));
    }

    void aWallIsThinExactlyWhenAStrideCrossesItAndTheFixCuresThat() {
        for (const double stride : {0.01, 0.05, 0.2, 0.7, 2.0}) {
            for (const double thickness : {0.004, 0.03, 0.12, 0.5, 1.5}) {
                const CheckedMap checked(servedBy({.stride = stride}, fenceScene(thickness, 0.002)));
                const bool leaks =
                    checked.report.rules->move({2.997, 0, 2}, {2.997 + 0.999 * stride, 0, 2}, 0.002)
                        .verdict.ruling == Ruling::Free;
                QCOMPARE(checked.codes(), leaks ? "thin-wall" : "");
                QVERIFY(!leaks || checked.fixed().codes().empty());
            }
        }
    }

    void cornersLeakByTheStrideAndThePlugIsThickEnough() {
        Scene scene;
        scene.world.playerRadius = 0.125;
        scene.wall({0, 0}, {2, 2});
        scene.wall({2, 2}, {4, 4});
        QCOMPARE(CheckedMap(servedBy({}, scene)).codes(), "");
        const CheckedMap striding(servedBy({.stride = 1}, scene));
        QCOMPARE(striding.codes(), "diagonal-leak");
        QCOMPARE(leaksIn(striding.fixed()), 0U);
    }

    void cellsLeakAtAnyStrideButNotUnderTheSweptRules() {
        Scene scene;
        scene.terrain = terrainFrom({"....", "..#.", ".#..", "...."});
        for (const double stride : {0.01, 0.015, 0.2}) {
            QCOMPARE(CheckedMap(servedBy({.stride = stride}, scene)).codes(), "diagonal-leak");
        }
        QCOMPARE(CheckedMap(servedBy(sweepingServer, scene)).codes(), "");
    }

    void theSweptRulesEndTheLeaksOfRandomLevels() {
        Random random(19);
        std::size_t sampledLeaks = 0;
        for (int i = 0; i < 20; ++i) {
            Scene scene = randomLevel(random, 8, 0);
            scene.world.playerRadius = 0.03;
            sampledLeaks += leaksIn(CheckedMap(servedBy({}, scene)));
            QCOMPARE(leaksIn(CheckedMap(servedBy(sweepingServer, scene))), 0U);
        }
        QVERIFY(sampledLeaks > 20);
    }

    void aHoleThatASweepPassesIsStillReported() {
        const CheckedMap inverted(servedBy(sweepingServer, fenceScene(-1, 0.1)));
        QCOMPARE(inverted.codes(), "inverted-bounds");

        Scene scene;
        scene.wall({0, 0}, {2.3, 1.7}).height = {-1, 1};
        scene.wall({2.3, 1.7}, {4, 4}).height = {-1, 1};
        scene.world.playerRadius = 0.01;
        QCOMPARE(CheckedMap(servedBy(sweepingServer, scene)).codes(), "");
        scene.world.playerRadius = 0;
        const CheckedMap touching(servedBy(sweepingServer, scene));
        QCOMPARE(touching.codes(), "diagonal-leak");
        QCOMPARE(leaksIn(touching.fixed()), 0U);
    }

    void theCellLimitDecidesTheErrorAndANewTerrain() {
        Scene scene;
        scene.terrain = {120, 100, 1, std::vector(100, std::vector<std::int64_t>(120))};
        QCOMPARE(CheckedMap(servedBy({.maxCells = 12'000}, scene)).codes(), "");
        QCOMPARE(CheckedMap(servedBy({.maxCells = 11'999}, scene)).sentence(),
                 "The terrain is 120 × 100 cells, and the server refuses more than 11999.");
        for (const auto& [limit, side] : {std::pair{120, 10}, {10'000, 100}, {1'000'000, 158}}) {
            QCOMPARE(terrainCovering({{}, {150, 150}}, {.maxCells = limit}).width, side);
        }
    }

    void anUpdateKeepsAsTerrainWhatTheServerAccepts() {
        std::string cells = "1";
        for (int cell = 1; cell < 101 * 100; ++cell) {
            cells += ",0";
        }
        const Source source =
            readSource(
                R"({"type": "map", "orientation": "orthogonal", "width": 101, "height": 100, "tilewidth": 16,)"
                R"("tileheight": 16, "tilesets": [{"firstgid": 1, "name": "t", "tilecount": 1}], "layers": [)"
                R"({"type": "tilelayer", "name": "walls", "width": 101, "height": 100, "data": [)" +
                    cells + "]}]}",
                "wide.tmj")
                .value();
        Map map = importSource(source, {}).value().map;
        QVERIFY(map.terrain->isAbsent());
        map.settings.server.maxCells = 20'000;
        const Map updated = importSource(source, {}, &map).value().map;
        QCOMPARE(updated.terrain->width, 101);
        QVERIFY(updated.objects.empty());
        QCOMPARE(updated.settings.server.maxCells, 20'000);
    }

    void aMoveIsExplainedByTheServersOwnRules() {
        const Scene fence = fenceScene(0.02, 0.01);
        QCOMPARE(
            explainMove(rulesServedBy({.stride = 0.5}, fence), {0, 0, 2}, {2, 0, 2}, 0.01).samples.size(),
            4U);
        const ReferenceRules rules = rulesServedBy(sweepingServer, fence);
        const MoveExplanation stopped = explainMove(rules, {2.9, 0, 2}, {3.1, 0, 2}, 0.01);
        QVERIFY(!stopped.leaks && stopped.samples.empty() && stopped.obstacle);
        QCOMPARE(describe(stopped.reasons.at(0)),
                 "The swept rules stop it at wall 1, after 0.09 m of 0.2 m. It ends at (2.99, 2).");
        QCOMPARE(explainMove(rules, {0, 0, 2}, {2, 0, 2}, 0.01).reasons.at(0).phrase.code, "move-free");
        QCOMPARE(explainMove(rules, {3, 0, 2}, {2, 0, 2}, 0.01).reasons.back().phrase.code,
                 "move-starts-blocked");
    }

    void aLoggedMoveIsJudgedByTheRulesThatItNamesOrElseTheMaps() {
        const auto outcome = [](const ServerSettings& server, double ended, std::optional<RuleSet> named) {
            const std::string line =
                writeLoggedMove({0, "now", "ann", {0, 0, 2}, {4, 0, 2}, 0.25, Vec3{ended, 0, 2}, named});
            return MoveAudit()
                .judge(rulesServedBy(server, fenceScene(1, 0.25)), MoveLogReader().read(line).at(0))
                .outcome;
        };
        QCOMPARE(outcome({}, 2.75, {}), MoveOutcome::Differs);
        QCOMPARE(outcome(sweepingServer, 2.75, {}), MoveOutcome::Stopped);
        QCOMPARE(outcome(sweepingServer, 2.6, RuleSet::Reference), MoveOutcome::Stopped);
        QCOMPARE(outcome({.stride = 0.5}, 2.5, {}), MoveOutcome::Stopped);
    }
};

CAROM_TEST_SUITE(ServerSettingsTest)

} // namespace carom::test

#include "server_settings_test.moc"
