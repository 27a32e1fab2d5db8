#include "core/base/limits.h"
#include "core/checks/dismissal.h"
#include "core/checks/fix_all.h"
#include "core/checks/make_fixes.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/import/map_loader.h"
#include "tests/core/checks/checked_map.h"
#include "tests/support/compare.h"

#include <numbers>

namespace carom {
namespace {

using test::CheckedMap;
using test::Scene;

Terrain emptyTerrain(std::int64_t width, std::int64_t height) {
    return {width, height, 1, std::vector(height, std::vector<std::int64_t>(width))};
}

/// Two walls at 45°, with this many metres between their faces.
void slantedLane(Scene& scene, double width) {
    scene.solid({5, 9}, Box{{6, 0.5}, 45});
    scene.solid({5 + (width + 0.5) * std::numbers::sqrt2, 9}, Box{{6, 0.5}, 45});
}

/// Builds a scene about the start (0, 0) and the end (10, 0) that has a problem, or just lacks it.
using Builder = void (*)(Scene& scene, bool faulty);

// clang-format off
const std::vector<std::tuple<const char*, const char*, Builder>> problemCases{
    {"terrain-too-large", "73 × 137", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(73, faulty ? 137 : 136); for (auto& row : s.terrain.rows) { row[50] = 1; } s.world.playerRadius = 0.25; }},
    {"terrain-shape", "the length of row 1 is 3", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 2); s.terrain.rows[1].resize(faulty ? 3 : 13); }},
    {"cell-size", "is 0", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 2); s.terrain.cellSize = faulty ? 0 : 2; }},
    {"inverted-bounds", "along X", [](Scene& s, bool faulty) { s.wall({faulty ? 6.0 : 4.0, 2}, {5, 3}); }},
    {"duplicate-id", "share the id 1", [](Scene& s, bool faulty) { s.wall({2, 2}, {3, 3}); s.ball({5, 5}, 1).id = ObjectId{faulty ? 1 : 2}; }},
    {"start-blocked", "wall 1 is in the way", [](Scene& s, bool faulty) { s.wall({faulty ? 0.49 : 0.5, -1}, {2, 1}); }},
    {"end-blocked", "the terrain is in", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 2); s.terrain.rows[0][10] = faulty ? 1 : 2; }},
    {"end-blocked", "the terrain's edge", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(faulty ? 10 : 11, 2); }},
    {"end-unreachable", "is 0.5 m wide, and the player needs 1 m", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 6); s.wall({4, -2}, {5, 2}); s.wall({4, faulty ? 2.5 : 3.01}, {5, 6}); }},
    {"end-unreachable", "walled off", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 2); s.terrain.rows[0][5] = 1; s.terrain.rows[1][5] = faulty ? 1 : 0; }},
    {"diagonal-leak", "Cells (4, 1) and (5, 2)", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 5); s.terrain.rows[1][4] = s.terrain.rows[2][faulty ? 5 : 4] = 1; }},
    {"diagonal-leak", "Cells (5, 1) and (4, 2)", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 5); s.terrain.rows[1][5] = s.terrain.rows[2][4] = 1; if (!faulty) { s.solid({4.5, 1.5}, Circle{0.3}); } }},
    {"diagonal-leak", "corners of wall 1 and wall 2", [](Scene& s, bool faulty) { s.world.playerRadius = faulty ? 0.07 : 0.071; s.wall({2, 2}, {4, 4}); s.wall({4, 4}, {6, 6}); }},
    {"diagonal-leak", "radius 0.001", [](Scene& s, bool faulty) { s.world.playerRadius = 0.001; s.wall({2, 4}, {4, 6}); s.wall({faulty ? 4 : 3.75, 2}, {6, 4}); }},
    {"diagonal-leak", "wall 1 and the terrain", [](Scene& s, bool faulty) { s.world.playerRadius = faulty ? 0.14 : 0.15; s.terrain = emptyTerrain(12, 6); s.terrain.rows[2][4] = 1; s.wall({4.5, 2.5}, {6, 4}); }},
    {"thin-wall", "0.09 m thick, and the server's samples need 0.1 m", [](Scene& s, bool faulty) { s.world.playerRadius = 0.05; s.wall({4, 1}, {faulty ? 4.09 : 4.1, 3}); }},
    {"thin-wall", "0.02 m thick", [](Scene& s, bool faulty) { s.world.playerRadius = 0.05; s.wall({4, 1}, {4.02, 3}); s.wall({faulty ? 5 : 4.02, 1}, {6, 3}); }},
    {"thin-wall", "0.01 m thick", [](Scene& s, bool faulty) { s.world.playerRadius = 0.01; s.solid({5, 5}, Box{{3, faulty ? 0.01 : 0.3}, 30}); }},
    {"floor-in-the-way", "its top is at height 0 m, and the player reaches down to -0.5", [](Scene& s, bool faulty) { s.wall({-3, -3}, {13, 3}).height = {-1, faulty ? 0 : -0.5}; }},
    {"floor-in-the-way", "takes wall 1 for a wall", [](Scene& s, bool faulty) { s.wall({4, 1}, {faulty ? 6 : 4.9, 3}).height = {-0.1F, 1.2e-7}; }},
    {"out-of-height", "passes under wall 1", [](Scene& s, bool faulty) { s.wall({4, 1}, {5, 3}).height.min = faulty ? 0.5 : 0.49; }},
    {"out-of-height", "passes over wall 1", [](Scene& s, bool faulty) { MapObject& wall = s.wall({4, 1}, {5, 3}); wall.height = {-3, -1}; wall.overhead = !faulty; }},
    {"hairline-gap", "0.003 m between wall 1 and wall 2", [](Scene& s, bool faulty) { s.wall({2, 2}, {4, 3}); s.wall({faulty ? 4.003 : 4.0000001, 2}, {6, 3}); }},
    {"hairline-gap", "and the terrain", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 5); s.terrain.rows[2][4] = 1; s.wall({faulty ? 4.51 : 4.6, 1.5}, {6, 2.5}); }},
    {"hairline-gap", "0.01 m", [](Scene& s, bool faulty) { s.wall({2, 2}, {4, 3}); s.wall({4.01, 2}, {6, 3}); if (!faulty) { s.wall({3, 1}, {5, 4}); } }},
    {"tiny-step", "0.004 m between", [](Scene& s, bool faulty) { s.wall({2, 2}, {4, 3}); s.wall({4, 2}, {9, faulty ? 3.004 : 3.25}); }},
    {"tiny-step", "0.01 m between", [](Scene& s, bool faulty) { s.wall({2, 2}, {4, 3}); s.wall({4, 2}, {9, 2.99}); if (!faulty) { s.wall({3, 2.5}, {5, 4}); } }},
    {"narrow-gap", "0.99 m wide, and the player needs 1 m", [](Scene& s, bool faulty) { s.wall({2, 2}, {4, 3}); s.wall({faulty ? 4.99 : 5, 2}, {9, 3}); }},
    {"narrow-gap", "solid 1 and solid 2", [](Scene& s, bool faulty) { s.solid({3, 4}, Circle{1}); s.solid({faulty ? 5.9 : 5.5, 4}, Circle{1}); }},
    {"narrow-gap", "0.45 m wide, and the player needs 0.5 m", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 5); s.terrain.rows[2][4] = 1; s.wall({faulty ? 4.95 : 5.05, 1.5}, {6, 2.5}); }},
    {"narrow-gap", "1.26 m wide, and at that angle the player's cube needs 1.41 m", [](Scene& s, bool faulty) { slantedLane(s, faulty ? 1.26 : 1.7); }},
    {"narrow-gap", "wide enough as drawn, but the exported boxes leave", [](Scene& s, bool faulty) { slantedLane(s, faulty ? 1.44 : 0.7); }},
    {"narrow-gap", "0.9 m wide", [](Scene& s, bool faulty) { s.wall({4, 4}, {6, 6}); s.wall({faulty ? 6.9 : 7.1, 6.9}, {8, 8}); }},
    {"narrow-gap", "wall 1 and the terrain is", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 10); s.terrain.rows[5][5] = 1; s.wall({faulty ? 5.95 : 6.1, 5.95}, {8, 8}); }},
    {"narrow-gap", "the terrain's edge is exactly the 0.5 m", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 10); s.wall({faulty ? 10.0 : -1.0, 2}, {faulty ? 11.0 : 0.0, 8}); }},
    {"duplicate-obstacle", "solid 2 has the same shape and place as solid 1", [](Scene& s, bool faulty) { s.solid({5, 5}, Box{{4, 1}, 45}); s.solid({5, 5}, Box{{4, 1}, faulty ? 45.0 : -45.0}); }},
    {"buried-obstacle", "solid 3 is buried", [](Scene& s, bool faulty) { s.wall({2, 2}, {5, 6}); s.wall({5, 2}, {8, 6}); s.solid({5, 4}, Circle{1}).height.max = faulty ? 2 : 3; }},
    {"buried-obstacle", "buried in the terrain", [](Scene& s, bool faulty) { s.terrain = test::terrainFrom({"...###......", "...###......", "...###......", "............"}); s.wall({3.5, 1.5}, {faulty ? 5 : 5.25, 2.5}); }},
    {"outside-terrain", "wall 1 lies outside", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 5); s.wall({4, faulty ? 5.1 : 4.5}, {5, 6}); }},
    {"solid-ladder", "wall 1 is marked as a ladder", [](Scene& s, bool faulty) { MapObject& wall = s.wall({2, 2}, {3, 6}); wall.ladder = true; wall.sensor = !faulty; }},
    {"body-in-solid", "ball 2 starts 0.2 m deep in wall 1", [](Scene& s, bool faulty) { s.wall({2, 2}, {8, 3}); s.ball({5, faulty ? 3.3 : 3.5}, 0.5, {9, 9}); }},
    {"body-in-solid", "in the terrain", [](Scene& s, bool faulty) { s.terrain = emptyTerrain(12, 5); s.terrain.rows[2][4] = 1; s.ball({4, 2.1}, 0.25).response = faulty ? Response::Bounce : Response::Sensor; }},
    {"bodies-on-one-point", "3 bodies start inside each other at (5, 5). The first is ball 1", [](Scene& s, bool faulty) { for (int i = 0; i < 3; ++i) { s.ball({5 + i * (faulty ? 0.001 : 1), 5}, 0.5); } }},
    {"bodies-on-one-point", "2 bodies", [](Scene& s, bool faulty) { s.ball({5, 5}, 2); s.box({5, 5}, {0.1, 0.1}).collidesWith.emplace(1, faulty ? "bodies" : "world"); }},
    {"bodies-on-one-point", "makes 100 bodies at once, and its area has room for 1,", [](Scene& s, bool faulty) { s.ball({5, 9}, 0.25).spawner = {.kind = SpawnerKind::Timed, .area = Vec2{5, 5} * (faulty ? 0 : 1), .atStart = 100}; }},
    {"bodies-on-one-point", "makes 16 bodies at once", [](Scene& s, bool faulty) { s.ball({5, 9}, 0.25).spawner = {.kind = SpawnerKind::Timed, .area = {}, .interval = faulty ? 0.001 : 0.1}; }},
    {"tunnelling", "more than 18 m/s", [](Scene& s, bool faulty) { s.world.motion = Motion::Discrete; s.wall({4, 2}, {4.125, 5}); s.ball({2, 3}, 0.2375, {faulty ? 18.5 : 17.5, 0}); }},
};
// clang-format on

CheckedMap checkCase(std::size_t index, bool faulty) {
    Scene scene; // NOLINT(misc-const-correctness): the builder changes it
    std::get<Builder>(problemCases[index])(scene, faulty);
    return {scene, {0, 0}, {10, 0}};
}

} // namespace

class CheckReportTest : public QObject {
    Q_OBJECT

private slots:
    void eachProblemIsRaisedSparedAndFixed_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < problemCases.size(); ++i) {
            QTest::addRow("%s %zu", std::get<0>(problemCases[i]), i) << i;
        }
    }

    void eachProblemIsRaisedSparedAndFixed() {
        QFETCH(const std::size_t, index);
        const CheckedMap faulty = checkCase(index, true);
        QCOMPARE(faulty.codes().c_str(), std::get<0>(problemCases[index]));
        QVERIFY2(faulty.sentence().find(std::get<1>(problemCases[index])) != std::string::npos,
                 faulty.sentence().c_str());
        const Problem& problem = faulty.report.problems.front();
        QVERIFY(problem.place && !problem.fixes.empty());
        QCOMPARE(checkCase(index, false).codes().c_str(), "");
        for (const Fix& fix : problem.fixes) {
            const Patch patch = fix.make(faulty.map).value().patch;
            const CheckedMap fixed = faulty.after(patch);
            // Moving the end leaves what lies behind the gap shut off.
            const bool leavesGap =
                patch.settings && faulty.sentence().find("gap between") != std::string::npos;
            QCOMPARE(fixed.codes().c_str(), leavesGap ? "narrow-doorway" : "");
            QCOMPARE(writeMap(fixed.after(patch.inverted()).map), writeMap(faulty.map));
        }
        Map byCode = faulty.map;
        QCOMPARE(fixKinds(byCode, std::array{std::string(problem.code())}).size(), 1U);
        QCOMPARE(checkKind(byCode, problem.code(), false).count, 0U);
    }

    void aWarningCanBeDismissedAndStaysSoInTheFile() {
        for (std::size_t i = 0; i < problemCases.size(); ++i) {
            const CheckedMap faulty = checkCase(i, true);
            const Patch patch = *setDismissed(faulty.map, faulty.report.problems, true);
            if (hasErrors(faulty.report.problems)) {
                QVERIFY(patch.isEmpty());
                continue;
            }
            const CheckedMap reopened(readMap(writeMap(faulty.after(patch).map))->map);
            QCOMPARE(reopened.codes().c_str(), "");
            QCOMPARE(reopened.report.dismissed.size(), 1U);
            QCOMPARE(reopened.after(*setDismissed(reopened.map, reopened.report.dismissed, false)).codes(),
                     faulty.codes());
        }
    }

    void theSamplesAndAnEmptyMapAreClean() {
        QCOMPARE(CheckedMap(Map{}).codes(), "");
        for (const auto& file : std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/maps")) {
            if (file.path().extension() == ".json") {
                const CheckedMap sample(loadMap(file.path())->map);
                QCOMPARE(sample.codes().c_str(), "");
                for (const Message& note : sample.report.notes) {
                    QCOMPARE(note.phrase.code, "judged-top-down");
                }
                // The export cannot say that a bridge is meant to be overhead.
                const CheckedMap exported(readMap(writeServerMap(sample.report.rules->map()))->map);
                for (const Problem& problem : exported.report.problems) {
                    QVERIFY2(problem.code() == "out-of-height", describe(problem.message).c_str());
                }
            }
        }
    }

    void aCoarseExportIsRefinedForTheObjectAlone() {
        Scene scene;
        scene.slope({2, 2}, 30, 7);
        Map map = CheckedMap::withEndpoints(scene.map(), {}, {});
        QCOMPARE(CheckedMap(map).codes(), "");
        map.settings.exportTolerance = 0.45;
        const CheckedMap coarse(map);
        QCOMPARE(coarse.sentence(),
                 "The obstacle solid 1 is exported up to 0.45 m larger than drawn (boxes: 7).");
        const CheckedMap refined(readMap(writeMap(coarse.fixed().map))->map);
        QCOMPARE(refined.codes(), "");
        QCOMPARE(refined.report.rules->map().obstacles.size(), 31U);
    }

    void theTunnellingSpeedIsWhereTheStepLetsABodyThrough() {
        for (const double speed : {17.5, 19.0}) {
            bool passes = false;
            for (int phase = 0; phase < 50; ++phase) {
                Scene scene;
                scene.world.motion = Motion::Discrete;
                scene.wall({4, 2}, {4.125, 5});
                const MapObject& ball = scene.ball({2 + phase * 0.007, 3}, 0.2375, {speed, 0});
                test::Run run(scene);
                run.step(20);
                passes = passes || run[ball].position.x > 4;
            }
            QCOMPARE(passes, speed > 18);
        }
    }

    void turningTerrainIntoBoxesNamesWhatItCloses() {
        Scene scene;
        scene.terrain = emptyTerrain(101, 101);
        scene.terrain.cellSize = 0.5;
        for (int i = 0; i < 101; ++i) {
            scene.terrain.rows[i][40] = i == 20 ? 0 : 1;
        }
        const CheckedMap large(scene, {5, 5}, {40, 5});
        const FixResult result = makeFixes(large.map, large.report.problems.at(0).fixes).value();
        QCOMPARE(result.notes.size(), 3U);
        QVERIFY(describe(result.notes[0])
                    .starts_with("The terrain is now 6 boxes, with border walls. Boxes stop"));
        QCOMPARE(describe(result.notes[1]), "This closes the route from the start to the end, at (20, 10).");
        QCOMPARE(result.notes[2].phrase.code, "closes-area");
        QCOMPARE(large.after(result.patch).codes(), "end-unreachable");

        scene.terrain.rows[21][40] = scene.terrain.rows[22][40] = 0;
        const CheckedMap roomy(scene, {5, 5}, {40, 5});
        QCOMPARE(makeFixes(roomy.map, roomy.report.problems.at(0).fixes)->notes.size(), 1U);
    }

    void deletingEveryBuriedObstacleLeavesNoHole() {
        Scene scene;
        scene.wall({2, 2}, {6, 3});
        scene.wall({2, 2}, {4, 3});
        scene.wall({4, 2}, {6, 3});
        scene.wall({4, 2}, {6, 3});
        const CheckedMap found(scene, {}, {});
        std::vector<Fix> fixes;
        fixes.reserve(found.report.problems.size());
        for (const Problem& problem : found.report.problems) {
            fixes.push_back(problem.fixes.at(0));
        }
        const CheckedMap fixed = found.after(makeFixes(found.map, fixes)->patch);
        QCOMPARE(fixed.codes(), "");
        QCOMPARE(fixed.map.objects.size(), 2U);
    }

    void aFloodOfProblemsIsCountedNotListed() {
        Scene scene;
        for (std::size_t i = 0; i < limits::problemsOfAKind + 8; ++i) {
            scene.wall({2, 2}, {3, 3});
        }
        const CheckedMap found(scene, {}, {});
        QCOMPARE(found.report.problems.size(), limits::problemsOfAKind);
        QCOMPARE(describe(found.report.notes.at(0)),
                 "Further problems of the kind duplicate-obstacle that are not listed: 7.");
    }

    void cellsNarrowerThanAStrideAreAThinWall() {
        Scene scene;
        scene.terrain = test::terrainFrom({"...#...", "...#..."}, 0.15);
        QCOMPARE(CheckedMap(scene, {}, {}).codes(), "thin-wall");
        scene.terrain = test::terrainFrom({"...##..", "...##.."}, 0.15);
        QCOMPARE(CheckedMap(scene, {}, {}).codes(), "");
    }

    void whatCannotBeCheckedIsSaid() {
        Scene heap;
        for (int i = 0; i < 4100; ++i) {
            heap.wall({2, 2}, {3 + i / 10.0, 3});
        }
        QCOMPARE(CheckedMap(heap, {}, {}).report.notes.at(0).phrase.code, "too-crowded");

        Scene foil;
        foil.world.playerRadius = 0.01;
        for (int i = 0; i < 3000; ++i) {
            foil.wall({2 + i / 1e4, 2}, {2.05 + i / 1e4, 12});
        }
        QCOMPARE(CheckedMap(foil, {}, {}).report.notes.at(0).phrase.code, "too-dense");

        Scene vast;
        vast.solid({}, Circle{5e5}).exportTolerance = 0.001;
        const CheckedMap refused(vast, {}, {});
        QCOMPARE(refused.codes(), "too-many-boxes");
        QVERIFY(hasErrors(refused.report.problems));

        Scene endless(45);
        endless.wall({-9, -1}, {9e4, 0});
        endless.character({0, 0.5});
        const CheckedMap unknown(endless, {0, 0.5}, {8e4, 0.5});
        QCOMPARE(unknown.codes(), "");
        QCOMPARE(unknown.report.notes.at(0).phrase.code, "search-cut-short");
    }

    void aTaperIsAThinWallAndABluntTipIsNot() {
        for (const double tolerance : {0.1, 0.01}) {
            for (const double base : {0.3, 6.0}) {
                Scene scene;
                scene.world.playerRadius = 0.02;
                scene.solid({0, 3}, Polygon{{{0, 0}, {10, 0}, {10, base}}}).exportTolerance = tolerance;
                const CheckedMap found(scene, {}, {});
                QCOMPARE(found.codes(), base < 1 ? "thin-wall" : "");
                QVERIFY(base > 1 || found.sentence().find("the thin part of solid 1") != std::string::npos);
            }
        }
    }

    void aWaistIsAThinWallHoweverShort() {
        for (const double degrees : {0.0, 20.0, 37.0, 45.0, 60.0, 90.0, 135.0}) {
            const Vec2 turn = directionAt(degrees);
            for (const double waist : {0.005, 0.045, 0.15}) {
                Polygon hourglass{{{-2, -1}, {0, -waist}, {2, -1}, {2, 1}, {0, waist}, {-2, 1}}};
                for (Vec2& point : hourglass.points) {
                    point = point * turn.x + perpendicular(point) * turn.z;
                }
                Scene scene;
                scene.world.playerRadius = 0.02;
                scene.solid({8, 8}, hourglass).exportTolerance = 0.02;
                const CheckedMap found(scene, {}, {});
                QCOMPARE(found.codes(), waist < 0.1 ? "thin-wall" : "");
                QVERIFY(waist > 0.1 || found.sentence().find("the thin part") != std::string::npos);
                QVERIFY(waist > 0.1 || length(found.report.problems[0].place->centre() - Vec2{8, 8}) < 0.2);
            }
        }
    }

    void noConvexShapeHasAWaist() {
        for (int angle = 0; angle < 90; angle += 7) {
            Scene scene;
            scene.world.playerRadius = 0.02;
            const double tolerance = angle % 2 == 0 ? 0.1 : 0.01;
            scene.solid({5, 5}, Box{{4, 0.5}, static_cast<double>(angle)}).exportTolerance = tolerance;
            scene.solid({15, 5}, Circle{0.2 + angle / 30.0}).exportTolerance = tolerance;
            QCOMPARE(CheckedMap(scene, {}, {}).codes(), "");
        }
    }

    void onePlaceIsOneProblem() {
        Scene gate;
        gate.solid({8, 8}, Box{{6, 1}, 45});
        gate.solid({8 + 1.3 * std::numbers::sqrt2, 8 - 1.3 * std::numbers::sqrt2}, Box{{6, 1}, 45});
        const CheckedMap lane(gate, {}, {});
        QCOMPARE(lane.codes(), "narrow-gap");
        QCOMPARE(lane.report.problems[0].fixes.at(0).label.code, "refine");
        QCOMPARE(lane.fixed().codes(), "");

        Scene corners;
        corners.wall({4, 4}, {6, 6});
        corners.wall({6.9, 6.9}, {8, 8});
        const CheckedMap gap(corners, {}, {});
        QCOMPARE(gap.report.problems.at(0).fixes.at(0).label.code, "widen-gap");
        QCOMPARE(gap.report.problems[0].fixes.at(1).label.code, "fill-corner");

        for (const double offset : {0.0, 0.06}) {
            Scene tiles;
            tiles.world.playerRadius = 0.05;
            tiles.wall({5, 0}, {5.06, 4});
            tiles.wall({5 + offset, 4}, {5.06 + offset, 8});
            QCOMPARE(CheckedMap(tiles, {}, {}).codes(), "thin-wall thin-wall");
        }
    }

    void aDismissalHidesOneGapOrLeakAlone() {
        Scene gaps;
        gaps.wall({4, 2}, {5, 3});
        gaps.wall({2, 2}, {3.1, 3});
        gaps.wall({5.9, 2}, {7, 3});
        Scene leaks;
        leaks.terrain = test::terrainFrom({"....#...", "...#.#..", "........"});
        for (const Scene* scene : {&gaps, &leaks}) {
            const CheckedMap found(*scene, {}, {});
            QCOMPARE(found.report.problems.size(), 2U);
            const Patch patch = *setDismissed(found.map, std::span(found.report.problems).first(1), true);
            const Map reopened = readMap(writeMap(found.after(patch).map))->map;
            QCOMPARE(CheckedMap(reopened).report.problems.size(), 1U);
            QCOMPARE(CheckedMap(reopened).sentence(), found.sentence(1));
        }
        Map all = CheckedMap::withEndpoints(leaks.map(), {}, {});
        all.settings.dismissed = {"Diagonal-Leak"};
        QCOMPARE(CheckedMap(all).codes(), "");
    }

    void hundredsOfDismissalsAreReadBack() {
        Scene scene;
        scene.terrain = emptyTerrain(100, 4);
        for (int column = 0; column < 100; ++column) {
            scene.terrain.rows[2 + column % 2][column] = 1;
        }
        const CheckedMap found(scene, {}, {});
        const Map saved = found.after(*setDismissed(found.map, found.report.problems, true)).map;
        QCOMPARE(CheckedMap(readMap(writeMap(saved)).value().map).report.dismissed.size(), 99U);
    }

    void aSideViewWithNoCharacterSaysHowItWasJudged() {
        Scene scene(45);
        scene.wall({-5, -2}, {5, -1});
        QCOMPARE(CheckedMap(scene, {}, {}).report.notes.at(0).phrase.code, "judged-top-down");
        scene.character({0, -0.5});
        QVERIFY(CheckedMap(scene, {}, {}).report.notes.empty());
    }

    void checkingCanBeCancelled() {
        const Map map = loadMap(CAROM_SOURCE_DIR "/maps/yard.json")->map;
        QVERIFY(isCancellation(checkMap(map, Progress([](double share) { return share < 0.301; })).error()));
    }
};

CAROM_TEST_SUITE(CheckReportTest)

} // namespace carom

#include "check_report_test.moc"
