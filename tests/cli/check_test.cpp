#include "tests/cli/cli_suite.h"

namespace carom {

class CliCheckTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void checkNamesObjectsAndIsStrictOnRequest() {
        write("inverted.json", invertedMap);
        write("twice.json", R"({"obstacles": [{"id": 3}, {"id": 3}]})");
        const QJsonValue problem =
            run({"check", courtyardPath, "inverted.json", "--json"}).json("problems")[0];
        QCOMPARE(problem["file"], "inverted.json");
        QCOMPARE(problem["severity"], "error");
        QCOMPARE(problem["objects"], QJsonArray{12});
        QCOMPARE(run({"check", "twice.json"}).code, 0);
        QCOMPARE(run({"check", "twice.json", "--strict"}).code, 1);
        QCOMPARE(run({"check", "missing.json", "inverted.json"}).code, 2);
    }

    void probeAnswersEachLineAndNamesABadOne() {
        write("unity.json", unityExport);
        const Finished probed =
            run({"probe", "unity.json", "--rules", "reference"},
                "\xEF\xBB\xBFSTAND -0.4 0 0 +0.5\r\n\r\nmove 0 0 0 1 0 0 0.1\nstand 1,5 0 0 1\n");
        QCOMPARE(probed.out, "obstacle:-4\nterrain 0.4000000000000001 0 0\n");
        QVERIFY(probed.err.contains("line 4: \"1,5\" is not a number"));
        QCOMPARE(probed.code, 2);
    }

    void aThinWallLeaksOnlyForASmallPlayerUnderTheReferenceRules() {
        write(
            "thin.json",
            R"({"obstacles": [{"id": 5, "bounds": {"min": {"z": 3}, "max": {"x": 1, "y": 2, "z": 3.02}}}]})");
        QCOMPARE(run({"check", "thin.json", "--strict"}).code, 0);
        const Finished checked = run({"check", "thin.json", "--radius", "0.05", "--strict", "--json"});
        QCOMPARE(checked.code, 1);
        QCOMPARE(checked.json("problems")[0]["code"], "thin-wall");
        QCOMPARE(checked.json("problems")[0]["place"]["z"], 3.01);
        const QByteArray move = "move 0.4 0 2.7 0.4 0 3.29 0.05\n";
        QVERIFY(run({"probe", "thin.json"}, move).out.startsWith("free"));
        QCOMPARE(run({"probe", "thin.json", "--rules", "Swept"}, move).out, "obstacle:5 0.4 0 2.95\n");
    }

    void theCommandsFollowWhatTheMapSaysOfItsServer() {
        const auto writeThin = [&](const QByteArray& server) {
            write(
                "thin.json",
                R"({"obstacles": [{"id": 5, "bounds": {"min": {"z": 3}, "max": {"x": 1, "y": 2, "z": 3.02}}}],)"
                R"("terrain": {"width": 1, "height": 2, "cellSize": 9, "data": [[0], [0]]},)"
                R"("carom": {"world": {"playerRadius": 0.05}, "server": )" +
                    server + "}}");
        };
        const QByteArray move = "move 0.4 0 2.7 0.4 0 3.29 0.05\n";
        writeThin(R"({"rules": "swept"})");
        QCOMPARE(run({"check", "thin.json", "--strict"}).code, 0);
        QVERIFY(run({"check", "thin.json", "--rules", "reference"}).out.contains("[thin-wall]"));
        QCOMPARE(run({"probe", "thin.json"}, move).out, "obstacle:5 0.4 0 2.95\n");
        QVERIFY(run({"probe", "thin.json", "--rules", "reference"}, move).out.startsWith("free"));
        writeThin(R"({"stride": 0.5})");
        QVERIFY(run({"check", "thin.json"}).out.contains("need 0.4 m"));
        QCOMPARE(run({"check", "thin.json", "--strict", "--rules", "swept"}).code, 0);
        writeThin(R"({"maxCells": 1})");
        QVERIFY(run({"export", "thin.json", "-o", "out.json"}).err.contains("refuses more than 1."));
    }

    void sentencesAreInTheMapsPixelsAndValuesInMetres() {
        const QString map = fixtures + "map/pixels.json";
        QVERIFY(run({"check", map}).out.contains("it is 31 px wide, and the player needs 32 px."));
        QVERIFY(run({"check", map, "--metres"}).out.contains("it is 0.97 m wide, and the player needs 1 m."));
        QCOMPARE(run({"check", map, "--json"}).json("problems")[0]["place"]["z"], 4.5);

        const QStringList explain{"explain", map, "--frame", "1", "--pair", "3,1"};
        QVERIFY(run(explain).out.contains("velocity  (0, 960) px/s"));
        QVERIFY(run(explain + QStringList{"--metres"}).out.contains("velocity  (0, -30)\n"));
        QCOMPARE(run(explain + QStringList{"--json"}).json("normal")["z"], 1);
    }
};

CAROM_TEST_SUITE(CliCheckTest)

} // namespace carom

#include "check_test.moc"
