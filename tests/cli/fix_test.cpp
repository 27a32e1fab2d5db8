#include "tests/cli/cli_suite.h"

namespace carom {

class CliFixTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void aTerrainThatIsTooLargeBecomesAMapThatExports() {
        write("big.json", largeTerrain("1"));
        QCOMPARE(run({"check", "big.json"}).code, 1);
        QCOMPARE(run({"export", "big.json", "-o", "out.json"}).code, 1);
        const Finished fixed = run({"fix", "big.json", "--code", "terrain-too-large"});
        QCOMPARE(fixed.code, 0);
        QVERIFY2(fixed.out.contains("Fix: Turn into boxes. [terrain-too-large]") &&
                     fixed.out.contains("Added: ") && fixed.out.contains("Removed: the terrain."),
                 fixed.out);
        QVERIFY(fixed.err.contains("every passage is 1 m narrower"));
        QCOMPARE(run({"check", "big.json"}).code, 0);
        QCOMPARE(run({"export", "big.json", "-o", "out.json"}).code, 0);
        const QByteArray verdicts = run({"probe", "out.json"}, "stand 50 0 20 0.1\nstand 52 0 20 0.1\n").out;
        QVERIFY2(verdicts.startsWith("obstacle:") && verdicts.endsWith("\nfree\n"), verdicts);
    }

    void whatCannotBeFixedFailsAndTheOrderOfCodesIsFree() {
        write("big.json", largeTerrain("0"));
        const Finished stuck = run({"fix", "big.json", "--code", "terrain-too-large"});
        QVERIFY(stuck.code == 1 && stuck.out.contains("[terrain-too-large]") &&
                stuck.out.contains("[cell-size]"));
        QCOMPARE(read("big.json"), largeTerrain("0"));
        QCOMPARE(run({"fix", "--code", "Terrain-Too-Large, cell-size", "big.json", "-o", "one.json"}).code,
                 0);
        QCOMPARE(run({"fix", "big.json", "--code", "cell-size", "--code", "terrain-too-large"}).code, 0);
        QCOMPARE(read("big.json"), read("one.json"));
    }

    void onlyTheNamedProblemsAreFixed() {
        const QByteArray twins =
            R"({"obstacles": [{"id": 3, "bounds": {"min": {"x": 6}, "max": {"x": 5, "y": 2, "z": 1}}},
            {"id": 3, "bounds": {"min": {"x": 9}, "max": {"x": 10, "y": 2, "z": 1}}}],
            "carom": {"reference": "plan.png", "mine": 1, "dismissed": ["unknown-key"]}})";
        write("map.json", twins);
        const Finished idle = run({"fix", "map.json", "--code", "thin-wall,unknown-key"});
        QVERIFY(idle.code == 0 && idle.err.contains("nothing was changed"));
        QCOMPARE(read("map.json"), twins);

        QVERIFY(QDir(folder_->path()).mkdir("sub"));
        const Finished fixed = run({"fix", "map.json", "--code", "duplicate-id", "-o", "sub/out.json"});
        QVERIFY2(fixed.code == 0 && fixed.out.contains("Changed: #4.") &&
                     fixed.out.contains("[inverted-bounds]"),
                 fixed.out);
        QCOMPARE(read("map.json"), twins);
        QVERIFY(read("sub/out.json").contains("../plan.png"));
        QCOMPARE(run({"check", "sub/out.json", "--json"}).json("problems").toArray().size(), 1);
    }

    void savingMendsTheSpelling() {
        write("map.json", "\xEF\xBB\xBF{\"obstacles\": [] // Mine.\r\n}");
        QVERIFY(run({"fix", "map.json", "--code", "thin-wall"}).out.contains("[server-syntax]"));
        QCOMPARE(run({"fix", "map.json", "--code", "server-syntax"}).code, 0);
        QCOMPARE(run({"check", "map.json"}).code, 0);
        QVERIFY(read("map.json").contains("Mine."));
    }

    void aFileThatIsNoMapIsNeverRewritten() {
        run({"export", yardPath, "-o", "extended.json", "--target", "extended"});
        run({"export", yardPath, "-o", "export.tmj", "--target", "tiled"});
        run({"simulate", yardPath, "--frames", "1", "--record", "run.json"});
        write("unity.json", unityExport);
        write("level.tmj", read(fixtures + "tiled/shapes.tmj"));
        write("level.ldtk", read(fixtures + "ldtk/caves.ldtk"));
        write("level.unity", read(fixtures + "unity/Assets/Scenes/Courtyard.unity"));
        const QStringList names = QDir(folder_->path()).entryList(QDir::Files);
        QCOMPARE(names.size(), 7);
        for (const QString& name : names) {
            const QByteArray before = read(name);
            const QStringList command{"fix", name, "--code", "unity-terrain", "--replace"};
            QCOMPARE(run(command).code, 2);
            QCOMPARE(run(command + QStringList{"-o", "./" + name}).code, 2);
            QCOMPARE(read(name), before);
        }
        QCOMPARE(run({"fix", "unity.json", "--code", "unity-terrain", "-o", "map.json"}).code, 0);
        QCOMPARE(run({"check", "map.json"}).code, 0);
    }

    void aConflictAndACaptureLeadToTheirOwnCommands() {
        write("map.json", read(fixtures + "map/conflicts.json"));
        const Finished conflict = run({"fix", "map.json", "--code", "merge-conflict"});
        QVERIFY2(conflict.code == 2 && conflict.err.contains("carom-cli settle"), conflict.err);
        QCOMPARE(read("map.json"), read(fixtures + "map/conflicts.json"));
        for (const int frames : {1, 2}) {
            write("game.jsonl", QByteArray("{\"frame\": 0, \"objects\": []}\n").repeated(frames));
            const Finished capture = run({"fix", "game.jsonl", "--code", "thin-wall"});
            QVERIFY2(capture.code == 2 && capture.err.contains("carom-cli diagnose"), capture.err);
        }
    }

    void theCodesAreThoseThatTheManualGivesAFix() {
        const Finished refused = run({"fix", yardPath, "--code", "thin-wall,thin-walls", "-o", "out.json"});
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.err.startsWith("No problem has the code \"thin-walls\"."));
        QStringList fixable;
        QStringList others;
        for (const QString& line : QString(read(CAROM_SOURCE_DIR "/docs/problems.md")).split('\n')) {
            const QStringList cells = line.split('|');
            if (line.startsWith("| `") && cells.size() == 5) {
                // Only a person can choose a side of a conflict.
                const bool hasFix =
                    !cells[3].contains("There is none") && !cells[1].contains("merge-conflict");
                (hasFix ? fixable : others) += QString(cells[1]).remove('`').remove(' ').split(',');
            }
        }
        fixable.sort();
        QCOMPARE(QString(refused.err).section("have a fix are ", 1).trimmed(), fixable.join(", ") + '.');
        QVERIFY(!others.isEmpty());
        for (const QString& code : others) {
            const Finished unfixable = run({"fix", yardPath, "--code", code, "-o", "out.json"});
            QVERIFY2(unfixable.code == 2 && unfixable.err.startsWith("Carom has no fix for"), unfixable.err);
        }
        QVERIFY(read("out.json").isEmpty());
    }

private:
    /// 101 × 100 cells, with a wall in column 50.
    static QByteArray largeTerrain(const QByteArray& cellSize) {
        const QByteArray row =
            "[" + QByteArray("0,").repeated(50) + "1" + QByteArray(",0").repeated(50) + "]";
        return R"({"terrain": {"width": 101, "height": 100, "cellSize": )" + cellSize + R"(, "data": [)" +
               QByteArray(row + ",").repeated(99) + row + "]}}";
    }
};

CAROM_TEST_SUITE(CliFixTest)

} // namespace carom

#include "fix_test.moc"
