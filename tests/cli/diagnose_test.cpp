#include "tests/cli/cli_suite.h"

namespace carom {

class CliDiagnoseTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void diagnoseGivesIdsAsTheyWereGiven() {
        const Finished finished = run({"diagnose", fixtures + "capture/bullet.jsonl", "--json"});
        QCOMPARE(finished.code, 1);
        QCOMPARE(finished.json("findings").toArray().size(), 1);
        const QJsonValue finding = finished.json("findings")[0];
        QCOMPARE(finding["code"], "tunnelling");
        QCOMPARE(finding["frame"], 7);
        QCOMPARE(finding["objects"], (QJsonArray{7, "w1"}));
        QVERIFY(finding["message"].toString().contains("22 px"));
        QVERIFY(finished.err.contains("line 6") && finished.err.contains("other lines skipped: 1."));
    }

    void diagnoseTakesTheSolidsOfAMap() {
        write(
            "wall.json",
            R"({"obstacles": [{"id": 12, "bounds": {"min": {"x": 2}, "max": {"x": 2.1, "y": 2, "z": 4}}}]})");
        write("game.jsonl", "{\"frame\": 0, \"objects\": [{\"id\": \"b\", \"circle\": [1.5, 1, 0.1]}]}\n"
                            "{\"frame\": 1, \"objects\": [{\"id\": \"b\", \"circle\": [2.5, 1, 0.1]}]}");
        const Finished alone = run({"diagnose", "game.jsonl", "--json"});
        QCOMPARE(alone.code, 0);
        QCOMPARE(alone.out + alone.err, "{\"findings\": []}\n");
        QCOMPARE(
            run({"diagnose", "game.jsonl", "--map", "wall.json", "--json"}).json("findings")[0]["objects"],
            (QJsonArray{"b", 12}));
        QCOMPARE(run({"diagnose", "wall.json"}).code, 2);
        QCOMPARE(run({"diagnose", "missing.jsonl"}).code, 2);
        QCOMPARE(run({"diagnose", "game.jsonl", "--map", "missing.json"}).code, 2);
    }
};

CAROM_TEST_SUITE(CliDiagnoseTest)

} // namespace carom

#include "diagnose_test.moc"
