#include "core/checks/find_problems.h"
#include "core/checks/problem.h"
#include "tests/support/scene.h"
#include "tests/support/test_suite.h"

namespace carom {
namespace {

std::string problemsIn(const test::Scene& scene) {
    std::string codes;
    for (const Problem& problem : findProblems(scene.map())) {
        codes += std::string(problem.message.phrase.code) + (problem.severity == Severity::Error ? "!" : "?");
    }
    return codes;
}

std::string problemsOfTerrain(Terrain terrain) {
    test::Scene scene;
    scene.terrain = std::move(terrain);
    return problemsIn(scene);
}

Terrain openTerrain(std::int64_t width, std::int64_t height) {
    return {width, height, 1, std::vector(height, std::vector<std::int64_t>(width))};
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void terrainMayHaveTenThousandCells() {
        QCOMPARE(problemsOfTerrain(openTerrain(100, 100)), "");
        QCOMPARE(problemsOfTerrain(openTerrain(73, 137)), "terrain-too-large!");
        QCOMPARE(problemsOfTerrain({std::int64_t{1} << 32U, std::int64_t{1} << 32U, 1}),
                 "terrain-too-large!terrain-shape!");
    }

    void terrainNeedsItsData() {
        QCOMPARE(problemsOfTerrain({2, 2, 1, {{0, 0}}}), "terrain-shape!");
        QCOMPARE(problemsOfTerrain({2, 2, 1, {{0, 0}, {0}}}), "terrain-shape!");
        QCOMPARE(problemsOfTerrain({-1, 2, 1}), "terrain-shape!");
        QCOMPARE(problemsOfTerrain({1, 1, 1, {{0, 0}, {}}}), "");
    }

    void terrainNeedsACellSizeUnlessItIsAbsent() {
        QCOMPARE(problemsOfTerrain({1, 1, 0, {{0}}}), "cell-size!");
        QCOMPARE(problemsOfTerrain({1, 1, -1, {{0}}}), "cell-size!");
        QCOMPARE(problemsOfTerrain({0, 5, 0}), "");
    }

    void boundsMayBeFlatButNotInverted() {
        test::Scene scene;
        MapObject& wall = scene.wall({0, 0}, {0, 1});
        QCOMPARE(problemsIn(scene), "");
        wall.height = {2, 0};
        wall.bounds.min.x = 1;
        QCOMPARE(problemsIn(scene), "inverted-bounds!");
        QVERIFY(describe(findProblems(scene.map()).at(0).message).find("along X, Y,") != std::string::npos);
    }

    void anIdIsUniqueAcrossObstaclesAndBodies() {
        test::Scene scene;
        const ObjectId id = scene.wall({0, 0}, {1, 1}).id;
        scene.ball({5, 5}, 1).id = id;
        QCOMPARE(problemsIn(scene), "duplicate-id?");
        QCOMPARE(findProblems(scene.map()).at(0).objects.size(), 2U);
    }
};

CAROM_TEST_SUITE(ProblemsTest)

} // namespace carom

#include "problems_test.moc"
