#include "core/authority/keep_out.h"
#include "core/authority/move_explanation.h"
#include "core/authority/swept_rules.h"
#include "tests/support/compare.h"
#include "tests/support/random_level.h"

namespace carom {
namespace {

ReferenceRules exportedRules(const test::Scene& scene) {
    return ReferenceRules(*compileServerMap(scene.map()));
}

std::string reasonsOf(const MoveExplanation& explanation) {
    std::string text;
    for (const Message& reason : explanation.reasons) {
        text += describe(reason) + "\n";
    }
    return text;
}

} // namespace

class SweptRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aThinWallStopsTheMoveAtItsFace() {
        test::Scene scene;
        scene.wall({0, 3}, {1, 3.02});
        const ReferenceRules rules = exportedRules(scene);
        const MoveExplanation explanation = explainMove(rules, {0.4, 0, 2.7}, {0.4, 0, 3.29}, 0.05);
        QCOMPARE(explanation.server.verdict.ruling, Ruling::Free);
        QCOMPARE(explanation.swept.verdict, (Verdict{Ruling::Obstacle, ObjectId{1}}));
        QCOMPARE(explanation.swept.position.z, 2.95);
        QCOMPARE(explanation.samples.size(), 3U);
        QVERIFY(explanation.leaks);
        QCOMPARE(reasonsOf(explanation), "Free: it goes 0.59 m and ends at (0.4, 3.29). Samples tested: 3.\n"
                                         "The samples miss wall 1: the swept rules stop at (0.4, 2.95).\n");
    }

    void aStoppedMoveIsExplainedWithItsNumbers() {
        test::Scene scene;
        scene.wall({2, -1}, {3, 1});
        const MoveExplanation explanation = explainMove(exportedRules(scene), {0, 0, 0}, {4, 0, 0}, 0.5);
        QVERIFY(!explanation.leaks);
        QCOMPARE(reasonsOf(explanation),
                 "Stopped by sample 8 of 20, after 1.4 m of 4 m. It ends at (1.4, 0).\n"
                 "The cube at (1.6, 0) overlaps wall 1 by 0.1 m along X, 0.5 m along Y and 1.5 m along Z.\n"
                 "The swept rules go 0.1 m further, to (1.5, 0).\n");
    }

    void noCornerBetweenBlockedCellsLeaks() {
        for (const double turn : {-1.0, 1.0}) {
            test::Scene scene;
            scene.terrain = test::terrainFrom(turn > 0 ? std::vector<std::string>{".#.", "..#", "..."}
                                                       : std::vector<std::string>{"..#", ".#.", "..."});
            const ReferenceRules rules = exportedRules(scene);
            for (const double side : {-0.5, 0.5}) {
                const Vec3 from{1.5 + side, 0, 1.5 + side * turn};
                const Vec3 to{1.5 - side, 0, 1.5 - side * turn};
                const MoveVerdict first = sweptMove(rules, from, to, 0.5);
                QCOMPARE(first.verdict.ruling, Ruling::Terrain);
                CAROM_COMPARE_POINT(first.position.onGround(), 1.5, 1.5, 1e-12);
                // Nor can it be passed by stopping on it first.
                QCOMPARE(sweptMove(rules, first.position, to, 0.5).verdict.ruling, Ruling::Terrain);
                const Vec3 onCorner = sweptMove(rules, from, {1.5, 0, 1.5}, 0.5).position;
                QCOMPARE(sweptMove(rules, onCorner, to, 0.5).verdict.ruling, Ruling::Terrain);
            }
        }
    }

    void touchingIsFree() {
        test::Scene scene;
        scene.wall({0, 0}, {1, 1});
        scene.wall({1, 0}, {2, 1});
        scene.wall({0, 2}, {2, 3});
        scene.wall({4, 0}, {5, 3}).height = {0.5, 2};
        const ReferenceRules rules = exportedRules(scene);
        QCOMPARE(sweptMove(rules, {-1, 0, 1.5}, {6, 9, 1.5}, 0.5).position, (Vec3{6, 0, 1.5}));
        QCOMPARE(sweptMove(rules, {-1.5, 0, 0.5}, {0.5, 0, -1.5}, 0.5).verdict.ruling, Ruling::Free);
        QCOMPARE(sweptMove(rules, {-0.5, 0, 0.5}, {-2, 0, 0.5}, 0.5).verdict.ruling, Ruling::Free);
        QCOMPARE(sweptMove(rules, {-0.5, 0, 0.5}, {2, 0, 0.5}, 0.5).position, (Vec3{-0.5, 0, 0.5}));
    }

    void agreesWithDenseSamples() {
        Random random(5);
        int stopped = 0;
        for (int round = 0; round < 40; ++round) {
            const double grain = round % 2 == 0 ? 0 : 0.25;
            const ReferenceRules rules = exportedRules(test::randomLevel(random, 8, grain));
            const auto place = [&] {
                const Vec2 at{random.between(-2, 9), random.between(-2, 9)};
                return grain > 0 ? Vec3{std::round(at.x * 4) / 4, 0, std::round(at.z * 4) / 4}
                                 : Vec3{at.x, 0, at.z};
            };
            for (int move = 0; move < 60; ++move) {
                const Vec3 from = place();
                const Vec3 to = place();
                const double radius = grain > 0 ? 0.25 : random.between(0.001, 0.4);
                const auto isFree = [&](Vec2 at) {
                    return rules.stand({at.x, 0, at.z}, radius).ruling == Ruling::Free;
                };
                const auto [verdict, end] = sweptMove(rules, from, to, radius);
                if (!isFree(from.onGround())) {
                    QCOMPARE(end, from);
                    QCOMPARE(verdict, rules.stand(from, radius));
                    continue;
                }
                QVERIFY(isFree(end.onGround()));
                for (int sample = 0; sample < 211; ++sample) {
                    QVERIFY(
                        isFree(from.onGround() + (end.onGround() - from.onGround()) * (sample + 0.37) / 211));
                }
                if (verdict.ruling == Ruling::Free) {
                    QCOMPARE(end, to);
                } else if (++stopped; grain == 0) {
                    const Vec2 beyond = end.onGround() + (to.onGround() - from.onGround()) * 1e-9;
                    QCOMPARE(rules.stand({beyond.x, 0, beyond.z}, radius), verdict);
                }
            }
        }
        QVERIFY(stopped > 500);
    }

    void keepOutBoxesMatchTheVerdictToTheLastBit() {
        Random random(6);
        for (int round = 0; round < 300; ++round) {
            const auto number = [&] {
                return round % 2 == 0 ? random.between(-3, 3) : (random.below(61) - 30) / 10.0;
            };
            test::Scene scene;
            const Vec2 min{number(), number()};
            scene.wall(min, min + Vec2{1.1, 0.3});
            const double radius = std::abs(number()) + 0.1;
            const ReferenceRules rules = exportedRules(scene);
            const Aabb box = *keepOutOf(rules.map().obstacles.front(), 0, radius);
            const auto isBlocked = [&](double x) {
                return rules.obstacleAt({x, 0, box.min.z}, radius) != nullptr;
            };
            QVERIFY(isBlocked(box.min.x) && !isBlocked(std::nextafter(box.min.x, -99.0)));
            QVERIFY(!isBlocked(box.max.x) && isBlocked(std::nextafter(box.max.x, -99.0)));
        }
    }
};

CAROM_TEST_SUITE(SweptRulesTest)

} // namespace carom

#include "swept_rules_test.moc"
