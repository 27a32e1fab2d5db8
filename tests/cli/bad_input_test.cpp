#include "tests/cli/cli_suite.h"

namespace carom {

class BadInputTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void helpAndVersionSucceed() {
        QVERIFY(run({"--help"}).out.contains("simulate"));
        QVERIFY(run({"probe", "--help"}).out.contains("stand X Y Z R"));
        QVERIFY(run({"--version"}).out.startsWith("carom-cli "));
    }

    void wrongUsageExitsWithTwo() {
        for (const QStringList& arguments :
             std::vector<QStringList>{{},
                                      {"fly"},
                                      {"export", yardPath},
                                      {"export", yardPath, "-o", "x", "--tolerance", "nan"},
                                      {"check", "missing.json"},
                                      {"simulate", yardPath, "--frames", "-1"},
                                      {"simulate", yardPath, "--frames", "1.5"},
                                      {"simulate", yardPath, "--frames", "1", "--every", "0"},
                                      {"simulate", yardPath, "--frames", "1", "--motion", "2"}}) {
            const Finished finished = run(arguments);
            QCOMPARE(finished.code, 2);
            QVERIFY(finished.out.isEmpty() && !finished.err.isEmpty());
        }
    }

    void aWrongCommandIsNamed() {
        const Finished finished = run({"simulat", yardPath});
        QCOMPARE(finished.code, 2);
        QVERIFY(finished.err.startsWith("\"simulat\" is not a command. The commands are import, export,"));
    }

    void probeRefusesANegativeRadius() {
        for (const char* query : {"stand 1 0 1 -0.5", "move 1 0 1 2 0 2 -0.5"}) {
            const Finished finished = run({"probe", yardPath}, query);
            QCOMPARE(finished.code, 2);
            QVERIFY(finished.out.isEmpty() && finished.err.contains("line 1: The radius is -0.5"));
        }
    }

    void runningOutOfMemoryIsAnError() {
        const auto runStarved = [&](const QString& arguments) {
            return run({"-c", "ulimit -v 100000; exec \"$0\" " + arguments, CAROM_CLI}, {}, "sh");
        };
        if (QSysInfo::kernelType() != "linux" || runStarved("--version").out.isEmpty()) {
            QSKIP("It needs Linux's limit on the address space, under which a sanitizer cannot start.");
        }
        write("large.json", R"({"obstacles": [)" + QByteArray("{}, ").repeated(400'000) + "{}]}");
        const Finished starved = runStarved("check large.json");
        QCOMPARE(starved.err, "large.json: There is not enough memory.\n");
        QCOMPARE(starved.code, 2);
    }

    void eachCommandNamesAMissingFile() {
        write("map.json", R"({"obstacles": []})");
        for (const QStringList& arguments : {QStringList{"probe", "gone.json"},
                                             {"stress", "gone.json"},
                                             {"export", "gone.json", "-o", "out.json"},
                                             {"moves", "gone.json", "map.json"},
                                             {"moves", "map.json", "gone.json"}}) {
            const Finished refused = run(arguments);
            QCOMPARE(refused.code, 2);
            QVERIFY2(refused.out.isEmpty() && refused.err.contains("gone.json"), refused.err);
        }
    }

    void probeStopsAtAQueryThatItCannotUse() {
        write("map.json", R"({"obstacles": []})");
        for (const char* query : {"jump 1 0 1 0.5", "stand 1 0 1", "move 1 0 1 0.5", "stand 1e30 0 1 0.5"}) {
            const Finished finished =
                run({"probe", "map.json"}, QByteArray("stand 0 0 0 1\n") + query + "\nstand 0 0 0 1\n");
            QCOMPARE(finished.code, 2);
            QCOMPARE(finished.out.trimmed(), "free");
            QVERIFY2(finished.err.contains("standard input: line 2: "), finished.err);
        }
    }

    void probeFailsButGoesOnWhereTheServerWouldCrash() {
        write("map.json", R"({"terrain": {"width": 2, "height": 2, "cellSize": 1, "data": [[0, 0]]}})");
        const Finished finished = run({"probe", "map.json"}, "stand 1 0 1 0\nstand 1 0 0 0\nstand 5 0 0 0\n");
        QCOMPARE(finished.code, 1);
        QCOMPARE(finished.out.simplified(), "crash free outside");
    }

    void probeAnswersNothingForATerrainThatTheServerRefuses() {
        write("map.json", R"({"terrain": {"width": 101, "height": 100, "cellSize": 1, "data": []}})");
        const Finished finished = run({"probe", "map.json"}, "stand 1 0 1 0\n");
        QCOMPARE(finished.code, 1);
        QVERIFY(finished.out.isEmpty() && !finished.err.isEmpty());
    }

    void movesJudgesTheGoodLinesOfADamagedLog() {
        write("map.json", R"({"obstacles": []})");
        write("log.jsonl", "not a move\n"
                           R"({"time": 1, "player": "a", "from": {"x": 1}, "to": {"x": 2}, "radius": 0.5})");
        const Finished finished = run({"moves", "map.json", "log.jsonl"});
        QCOMPARE(finished.code, 2);
        QVERIFY(finished.out.startsWith("Moves: 1. Players: 1."));
        QVERIFY2(finished.err.contains("log.jsonl: lines skipped: 1."), finished.err);
    }
};

CAROM_TEST_SUITE(BadInputTest)

} // namespace carom

#include "bad_input_test.moc"
