#include "core/authority/move_explanation.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// Cells of 2 m, of which the data lacks the last row. A wall stands at X = 4, and a round tree at (10, 2).
ReferenceRules explainedYard() {
    test::Scene scene;
    scene.terrain = {8, 4, 2, std::vector(3, std::vector<std::int64_t>(8, 0))};
    scene.wall({4, 0}, {5, 4});
    scene.solid({10, 2}, Circle{1});
    return ReferenceRules(compileServerMap(scene.map()).value());
}

} // namespace

class MoveExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaceOffTheGridOrOffItsDataNamesTheCell() {
        const ReferenceRules rules = explainedYard();
        QCOMPARE(describe(explainStand(rules, {20, 0, 2}, 0.5).at(0)),
                 "The centre (20, 2) is in column 10 and row 1, outside the terrain's 8 × 4 cells.");
        QCOMPARE(describe(explainStand(rules, {2, 0, 6}, 0.5).at(0)),
                 "The centre (2, 6) is in cell (1, 3), which the terrain's data lacks. The server crashes.");
    }

    void aShapeIsExplainedByItsExportedBox() {
        const ReferenceRules rules = explainedYard();
        QCOMPARE(explainStand(rules, {4.5, 0, 2}, 0.5).size(), 1U);
        const std::vector<Message> said = explainStand(rules, {10, 0, 2}, 0.01);
        QCOMPARE(said.size(), 2U);
        QVERIFY(describe(said[1]).starts_with("That is one of its exported boxes, from ("));
    }

    void aMoveOfNoLengthIsExplainedAsStanding() {
        const MoveExplanation still = explainMove(explainedYard(), {2, 0, 2}, {2, 0, 2}, 0.5);
        QCOMPARE(still.reasons.size(), 1U);
        QCOMPARE(describe(still.reasons[0]), "A player of radius 0.5 m can stand at (2, 2).");
    }

    void aMoveThatStartsBlockedIsNoLeak() {
        const ReferenceRules rules = explainedYard();
        for (const auto& [from, to, start] : {std::tuple{3.55, 2.0, "The move starts in wall 1."},
                                              {15.05, 13.0, "The move starts outside the terrain."}}) {
            const MoveExplanation move = explainMove(rules, {from, 0, 2}, {to, 0, 2}, 0.5);
            QCOMPARE(move.server.verdict.ruling, Ruling::Free);
            QCOMPARE(move.swept.position.x, from);
            QVERIFY(!move.leaks);
            QVERIFY(describe(move.reasons.back()).starts_with(start));
        }
    }

    void aMoveThatEndsFlushIsStoppedOnlyByRounding() {
        const ReferenceRules rules = explainedYard();
        int stopped = 0;
        for (int hundredths = 0; hundredths < 300; ++hundredths) {
            const MoveExplanation move = explainMove(rules, {hundredths / 100.0, 0, 2}, {3.5, 0, 2}, 0.5);
            const bool overshoots = move.samples.back().x + 0.5 > 4;
            QCOMPARE(move.reasons.back().phrase.code == "swept-is-free", overshoots);
            stopped += overshoots ? 1 : 0;
        }
        QVERIFY(stopped > 0);
    }
};

CAROM_TEST_SUITE(MoveExplanationTest)

} // namespace carom

#include "move_explanation_test.moc"
