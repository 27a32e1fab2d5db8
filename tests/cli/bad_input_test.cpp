#include "tests/support/test_suite.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace carom {

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void eachCommandNamesAMissingFile() {
        write("map.json", R"({"obstacles": []})");
        for (const QStringList& arguments : {QStringList{"probe", "gone.json"},
                                             {"stress", "gone.json"},
                                             {"export", "gone.json", "-o", "out.json"},
                                             {"moves", "gone.json", "map.json"},
                                             {"moves", "map.json", "gone.json"}}) {
            QCOMPARE(run(arguments), 2);
            QVERIFY2(out_.isEmpty() && err_.contains("gone.json"), err_.constData());
        }
    }

    void probeStopsAtAQueryThatItCannotUse() {
        write("map.json", R"({"obstacles": []})");
        for (const char* query : {"jump 1 0 1 0.5", "stand 1 0 1", "move 1 0 1 0.5", "stand 1e30 0 1 0.5"}) {
            QCOMPARE(run({"probe", "map.json"}, QByteArray("stand 0 0 0 1\n") + query + "\nstand 0 0 0 1\n"),
                     2);
            QCOMPARE(out_.trimmed(), "free");
            QVERIFY2(err_.contains("standard input: line 2: "), err_.constData());
        }
    }

    void probeFailsButGoesOnWhereTheServerWouldCrash() {
        write("map.json", R"({"terrain": {"width": 2, "height": 2, "cellSize": 1, "data": [[0, 0]]}})");
        QCOMPARE(run({"probe", "map.json"}, "stand 1 0 1 0\nstand 1 0 0 0\nstand 5 0 0 0\n"), 1);
        QCOMPARE(out_.simplified(), "crash free outside");
    }

    void probeAnswersNothingForATerrainThatTheServerRefuses() {
        write("map.json", R"({"terrain": {"width": 101, "height": 100, "cellSize": 1, "data": []}})");
        QCOMPARE(run({"probe", "map.json"}, "stand 1 0 1 0\n"), 1);
        QVERIFY(out_.isEmpty() && !err_.isEmpty());
    }

    void movesJudgesTheGoodLinesOfADamagedLog() {
        write("map.json", R"({"obstacles": []})");
        write("log.jsonl", "not a move\n"
                           R"({"time": 1, "player": "a", "from": {"x": 1}, "to": {"x": 2}, "radius": 0.5})");
        QCOMPARE(run({"moves", "map.json", "log.jsonl"}), 2);
        QVERIFY(out_.startsWith("Moves: 1. Players: 1."));
        QVERIFY2(err_.contains("log.jsonl: lines skipped: 1."), err_.constData());
    }

private:
    /// Gives the exit code.
    int run(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(CAROM_CLI, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        out_ = process.readAllStandardOutput();
        err_ = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QTemporaryDir folder_;
    QByteArray out_;
    QByteArray err_;
};

CAROM_TEST_SUITE(BadInputTest)

} // namespace carom

#include "bad_input_test.moc"
