#include "tests/cli/cli_suite.h"

namespace carom {

class CliSimulateTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void aGameIsReportedAsItEnded() {
        const QString sample = QStringLiteral(CAROM_SOURCE_DIR "/maps/platformer.json");
        const QJsonValue game = run({"simulate", sample, "--frames", "6000", "--json"}).json("game");
        QCOMPARE(game["status"], "lost");
        QCOMPARE(game["hitPoints"], 0);
        QVERIFY(game["seconds"].toDouble() < 60);
        QVERIFY(run({"simulate", sample, "--frames", "60"})
                    .out.contains("playing at 1.00 s, score 0, hit points 3"));
    }

    void theTunnellingSampleGoesFromBugToRegressionTest() {
        const QString sample = QStringLiteral(CAROM_SOURCE_DIR "/maps/tunnelling.json");
        const Finished stress = run({"stress", sample, "--factor", "1"});
        QCOMPARE(stress.code, 1);
        QVERIFY(stress.out.startsWith("frame 12: bullet 13 tunnels through glass 5"));
        QCOMPARE(run({"stress", sample, "--motion", "continuous"}).code, 0);

        QStringList explain{"explain", sample, "--frame", "12", "--pair", "13,5", "--json"};
        QCOMPARE(run(explain).json("why"), "tunnelled");
        const Finished cured = run(explain << "--motion" << "continuous");
        QCOMPARE(cured.json("collided"), true);
        QCOMPARE(cured.json("normal")["x"], -1);
        CAROM_COMPARE_NEAR(cured.json("time").toDouble(), 1.0 / 6, 1e-9);

        QCOMPARE(
            run({"simulate", sample, "--frames", "90", "--motion", "continuous", "--record", "cure.json"})
                .code,
            0);
        QCOMPARE(run({"replay", "cure.json"}).code, 0);
        const Finished regressed = run({"replay", "cure.json", "--map", sample});
        QCOMPARE(regressed.code, 1);
        QVERIFY(regressed.out.startsWith("cure.json: frame 12: bullet 13 "));
        QCOMPARE(run({"replay", sample}).code, 2);
    }

    void explainTakesTerrainCells() {
        QCOMPARE(
            run({"explain", yardPath, "--frame", "1", "--pair", "Terrain:2:0, 20", "--json"}).json("why"),
            "resting");
        for (const char* pair : {"20", "20,terrain:2", "20,terrain:99:0", "20,999", "20,1.5"}) {
            QCOMPARE(run({"explain", yardPath, "--frame", "1", "--pair", pair}).code, 2);
        }
    }

    void simulatePrintsFramesAndFollowsTheInput() {
        write("input.json", R"([{"frame": 10}, {"frame": 2, "move": {"x": 1, "z": 0}}])");
        const QStringList arguments{"simulate", yardPath,     "--frames", "20",
                                    "--input",  "input.json", "--json"};
        const Finished last = run(arguments);
        QCOMPARE(last.json("frame"), 20);
        CAROM_COMPARE_NEAR(last.json("bodies")[0]["position"]["x"].toDouble(), 2 + 8 * 5.625 / 60, 1e-12);
        QCOMPARE(last.json("bodies")[0]["grounded"], true);

        const QList<QByteArray> lines = run(arguments + QStringList{"--every", "010"}).out.split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith(R"({"frame": 0, )"));
        QCOMPARE(lines[2] + '\n', last.out);
        const Finished shared = run(arguments + QStringList{"--threads", "64"});
        QCOMPARE(shared.out + shared.err, last.out);

        write("input.json", R"([{"frame": 0, "jmup": true}])");
        QVERIFY(run(arguments).err.startsWith("input.json: [0].jmup: "));
    }

    void simulateTakesTheModeAndReportsContactsAndSensors() {
        write(
            "shot.json",
            R"({"obstacles": [{"id": 1, "bounds": {"min": {"x": 10, "z": -1}, "max": {"x": 10.01, "y": 2, "z": 1}}},
            {"id": 2, "bounds": {"min": {"x": 5, "z": -1}, "max": {"x": 6, "y": 2, "z": 1}}, "carom": {"sensor": true}}],
            "carom": {"bodies": [{"id": 3, "velocity": {"x": 1000}, "shape": {"kind": "circle", "radius": 0.05}}]}})");
        const QStringList arguments{"simulate", "shot.json", "--frames", "1", "--json", "--contacts"};
        const Finished stopped = run(arguments);
        QCOMPARE(stopped.json("contacts")[0]["b"], 1);
        QCOMPARE(stopped.json("sensorEvents")[1]["event"], "leave");
        QCOMPARE(run(arguments + QStringList{"--broadphase", "quadtree"}).out, stopped.out);
        QVERIFY(run(arguments + QStringList{"--motion", "Discrete"})
                    .json("bodies")[0]["position"]["x"]
                    .toDouble() > 16);
        QVERIFY(run(arguments.first(4)).out.contains("body 3 at (9.95, 0), velocity (0, 0)"));
    }
};

CAROM_TEST_SUITE(CliSimulateTest)

} // namespace carom

#include "simulate_test.moc"
