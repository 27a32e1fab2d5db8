#include "core/base/limits.h"
#include "core/formats/runs/move_log.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

std::string logLine(const std::string& player, int from, int to, const std::string& more = "") {
    return R"({"time": 1.5, "player": )" + player + R"(, "from": {"x": )" + std::to_string(from) +
           R"(}, "to": {"x": )" + std::to_string(to) + R"(}, "radius": 0.5)" + more + "}";
}

} // namespace

class MoveLogTest : public QObject {
    Q_OBJECT

private slots:
    void linesAreReadInAnyPortions() {
        const std::string text = "\xEF\xBB\xBF" + logLine("7", 0, 1) + "\r\n\r\n" +
                                 logLine("\"ann\"", 2, 3, R"(, "level": "INFO", "Ended": {"X": 2.5})");
        for (const std::size_t portion : {1, 7, 999}) {
            MoveLogReader reader;
            std::vector<LoggedMove> moves;
            for (std::size_t at = 0; at < text.size(); at += portion) {
                std::ranges::move(reader.read(text.substr(at, portion)), std::back_inserter(moves));
            }
            QCOMPARE(moves.size(), 1U);
            QCOMPARE(moves[0].player, "7");
            QCOMPARE(moves[0].time, "1.5");
            const LoggedMove last = reader.finish().at(0);
            QCOMPARE(last.line, 3U);
            QCOMPARE(last.ended, (Vec3{2.5, 0, 0}));
            QCOMPARE(reader.badLines(), 0U);
        }
    }

    void aBadLineIsNamedAndSkipped() {
        MoveLogReader reader;
        const std::vector<LoggedMove> moves =
            reader.read("server started\n{\"from\": {}}\n" + logLine("1", 0, 5000) + "\n{\n" +
                        std::string(2 * limits::logLineBytes, 'x') + "\n" + logLine("1", 0, 1) + "\n");
        QCOMPARE(moves.at(0).line, 6U);
        std::string codes;
        for (const Error& error : reader.errors()) {
            codes += std::string(error.cause.phrase.code) + " ";
        }
        QCOMPARE(codes, "bad-json missing-key move-too-long cut-off line-too-long ");
        QCOMPARE(describe(reader.errors()[1]), "line 2, column 1: The key \"to\" is missing.");
    }

    void onlyAnEndThatNothingExplainsDiffers() {
        test::Scene scene;
        scene.wall({10, -1}, {11, 1});
        const ReferenceRules rules(*compileServerMap(scene.map()));
        MoveAudit audit;
        const auto outcomeOf = [&](const std::string& line) {
            return audit.judge(rules, MoveLogReader().read(line + "\n").at(0)).outcome;
        };
        QCOMPARE(outcomeOf(logLine("1", 8, 12)), MoveOutcome::Stopped);
        QCOMPARE(outcomeOf(logLine("1", 8, 12, R"(, "ended": {"x": 9.4})")), MoveOutcome::Stopped);
        QCOMPARE(outcomeOf(logLine("1", 8, 12, R"(, "ended": {"x": 12})")), MoveOutcome::Differs);
        QCOMPARE(outcomeOf(logLine("2", 0, 4, R"(, "ended": {"x": 2})")), MoveOutcome::Differs);
        QCOMPARE(outcomeOf(logLine("1", 4, 3)), MoveOutcome::Free);
        QCOMPARE(outcomeOf(logLine("2", 0, 4, R"(, "ended": {"x": 2})")), MoveOutcome::MetPlayer);
        QCOMPARE(audit.players().size(), 2U);
    }

    void aDifferenceNamesTheWallAndNoCause() {
        test::Scene scene;
        scene.wall({10, -1}, {11, 1}).name = "gate";
        const ReferenceRules rules(*compileServerMap(scene.map()));
        const auto remarkOn = [&](const std::string& ended) {
            MoveAudit audit;
            const LoggedMove move =
                MoveLogReader().read(logLine("1", 8, 12, R"(, "ended": )" + ended) + "\n").at(0);
            return describe(audit.remarkOn(rules, move, audit.judge(rules, move)).value());
        };
        QCOMPARE(remarkOn(R"({"x": 12})"),
                 "The server ended this move at (12, 0), but on this map gate 1 stops it 2.6 m earlier.");
        QCOMPARE(remarkOn(R"({"x": 9})"),
                 "The server ended this move at (9, 0), 0.4 m from where this map ends it.");
    }
};

CAROM_TEST_SUITE(MoveLogTest)

} // namespace carom

#include "move_log_test.moc"
