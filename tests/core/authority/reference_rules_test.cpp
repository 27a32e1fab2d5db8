#include "core/authority/reference_rules.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

ReferenceRules rulesOf(const test::Scene& scene) {
    return ReferenceRules(*compileServerMap(scene.map()));
}

/// Two blocked cells that share a corner, and a thin, flat obstacle.
ReferenceRules leakyYard() {
    test::Scene scene;
    scene.terrain = {4, 4, 1, {{0, 0, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 2}}};
    MapObject& thin = scene.wall({0, 3}, {1, 3.02});
    thin.id = ObjectId{5};
    thin.height = {0, 0};
    return rulesOf(scene);
}

} // namespace

class ReferenceRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstColumnIsTwiceAsWide() {
        QCOMPARE(leakyYard().stand({-1.49, 0, 0}, 0.5).ruling, Ruling::Free);
        QCOMPARE(leakyYard().stand({-1.5, 0, 0}, 0.5).ruling, Ruling::Outside);
    }

    void cellsAreCentredAndTestOnlyTheCentre() {
        QCOMPARE(leakyYard().stand({1.49, 0, 1}, 0.5).ruling, Ruling::Free);
        QCOMPARE(leakyYard().stand({1.5, 0, 1}, 0.5).ruling, Ruling::Terrain);
        QCOMPARE(leakyYard().stand({3, 0, 3}, 0.1).ruling, Ruling::Free);
    }

    void heightMattersAndTouchingIsFree() {
        QCOMPARE(leakyYard().stand({0.5, 0, 3}, 0.5), (Verdict{Ruling::Obstacle, ObjectId{5}}));
        QCOMPARE(leakyYard().stand({0.5, 0.5, 3}, 0.5).ruling, Ruling::Free);
    }

    void aMoveIsSampled() {
        const MoveVerdict stopped = leakyYard().move({0, 0, 1}, {3, 0, 1}, 0.5);
        QCOMPARE(stopped.verdict.ruling, Ruling::Terrain);
        QCOMPARE(stopped.position, (Vec3{1.4, 0, 1}));
        QCOMPARE(leakyYard().move({1, 0, 1}, {2, 0, 2}, 0.5).position, (Vec3{2, 0, 2}));
        const MoveVerdict through = leakyYard().move({0.4, 0, 2.7}, {0.4, 0, 3.29}, 0.05);
        QCOMPARE(through.verdict.ruling, Ruling::Free);
        QCOMPARE(through.position, (Vec3{0.4, 0, 3.2900000000000005}));
        QCOMPARE(leakyYard().move({2, 0, 1}, {2, 0, 1}, 0.5).verdict.ruling, Ruling::Free);
    }

    void theFirstObstacleInTheFileIsNamed() {
        test::Scene scene;
        scene.wall({-90, -90}, {90, 90}).id = ObjectId{9};
        scene.wall({0, 0}, {1, 1});
        QCOMPARE(rulesOf(scene).stand({0.5, 1, 0.5}, 0.5).obstacle, ObjectId{9});
    }

    void aFaultyMapIsJudgedAsWritten() {
        test::Scene scene;
        scene.wall({4, 0}, {0, 4});
        QCOMPARE(rulesOf(scene).stand({2, 1, 2}, 0.5).ruling, Ruling::Free);
        QCOMPARE(rulesOf(scene).stand({2, 1, 2}, 2.5).ruling, Ruling::Obstacle);
        scene.terrain = {2, 2, 0, {{0, 0}}};
        QCOMPARE(rulesOf(scene).stand({0, 0, 0}, 0.5).ruling, Ruling::Outside);
        scene.terrain.cellSize = 1;
        QCOMPARE(rulesOf(scene).stand({0, 0, 1}, 0.5).ruling, Ruling::Crash);
    }
};

CAROM_TEST_SUITE(ReferenceRulesTest)

} // namespace carom

#include "reference_rules_test.moc"
