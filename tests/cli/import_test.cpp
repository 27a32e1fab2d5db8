#include "tests/cli/cli_suite.h"

namespace carom {

class CliImportTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void importTakesTheLevelTheNamesAndTheScale() {
        const Finished imported =
            run({"import", "--solid", "stone,dirt", "--sensors", "7", fixtures + "ldtk/caves.ldtk", "-o",
                 "pit.json", "--level", "Upper/Pit", "--pixels-per-metre", "8"});
        QCOMPARE(imported.code, 0);
        QVERIFY(imported.out.isEmpty() && imported.err.contains("Solid: Collisions/dirt (3)."));
        QCOMPARE(run({"probe", "pit.json"}, "stand 2 0 0 0\nstand 4 0 0 0\nstand 2 0 2 0\n").out,
                 "terrain\nfree\nfree\n");
        // The map remembers them.
        const QByteArray saved = read("pit.json");
        QVERIFY(run({"import", fixtures + "ldtk/caves.ldtk", "-o", "pit.json"})
                    .err.contains("changed: 0, added: 0, removed: 0"));
        QCOMPARE(read("pit.json"), saved);
        for (const QStringList& wrong :
             {QStringList{"--solid", "sand"}, {"--level", "Attic"}, {"--pixels-per-metre", "0"}}) {
            QCOMPARE(run(QStringList{"import", fixtures + "ldtk/caves.ldtk", "-o", "pit.json"} + wrong).code,
                     2);
        }
        QCOMPARE(run({"import", yardPath, "-o", "pit.json", "--solid", "wall"}).code, 2);
        QCOMPARE(read("pit.json"), saved);
        QVERIFY(run({"import", fixtures + "ldtk/caves.ldtk", "-o", "pit.json", "--sensors", "dirt"})
                    .err.contains("not exported: Collisions/dirt (3)."));
        QVERIFY(run({"import", fixtures + "ldtk/caves.ldtk", "-o", "pit.json", "--replace"})
                    .err.contains("level is Upper/Hall"));
    }

    void importTakesAViewAndWarnsOfAGuess() {
        const QStringList command{"import", fixtures + "tiled/encodings.tmx", "-o", "guess.json"};
        QVERIFY(run(command).err.contains("solids-guessed"));
        QVERIFY(run({"check", "guess.json"}).out.contains("solids-guessed"));
        QVERIFY(!run(command + QStringList{"--confirm"}).err.contains("solids-guessed"));
        QVERIFY(!run(command).err.contains("solids-guessed"));

        const QStringList caves{"import", fixtures + "ldtk/caves.ldtk", "-o", "caves.json"};
        const Finished played =
            run(caves + QStringList{"--view", "Side", "--one-way", "stone", "--ladders", "Thorns"});
        QVERIFY(played.err.contains("One-way: Collisions/stone (3).") &&
                played.err.contains("Moss/Thorns (1).") &&
                played.err.contains("Solid: Entities/SecretWall (1), Collisions/dirt (6)."));
        QVERIFY(run(caves).err.contains("and it jumps"));
        QCOMPARE(run(caves + QStringList{"--view", "front"}).code, 2);
    }

    void theSchemaTakesAllThatWeWrite() {
        QStringList sources{fixtures + "map/every-key.json", fixtures + "map/unity.json",
                            fixtures + "tiled/tiles.tmx", fixtures + "ldtk/caves.ldtk"};
        sources << fixtures + "map/markers.json";
        for (const QFileInfo& sample : QDir(CAROM_SOURCE_DIR "/maps").entryInfoList(QDir::Files)) {
            sources << sample.filePath();
        }
        QCOMPARE(run({"export", yardPath, "-o", "export.json"}).code, 0);
        QCOMPARE(
            run({"import", fixtures + "tiled/shapes.tmx", "-o", "scaled.json", "--pixels-per-metre", "3"})
                .code,
            0);
        const QString schema = QStringLiteral(CAROM_SOURCE_DIR "/resources/map.schema.json");
        QStringList arguments{schema, "-i", "export.json", "-i", "scaled.json"};
        for (const QString& source : sources) {
            arguments << "-i" << QFileInfo(source).fileName();
            QCOMPARE(run({"import", source, "-o", arguments.back()}).code, 0);
        }
        const Finished valid = run(arguments, {}, CAROM_JSONSCHEMA);
        QVERIFY2(valid.code == 0, valid.err.right(500));

        write("wrong.json",
              read("every-key.json").replace("oneWay", "oneway_").replace("\"mass\": 2", "\"mass\": 0"));
        const QByteArray complaints = run({schema, "-i", "wrong.json"}, {}, CAROM_JSONSCHEMA).err;
        QVERIFY(complaints.contains("'oneway_' was unexpected") && complaints.contains("0 is less than"));
    }

    void importSaysWhatItMendedForOneAndForSeveral() {
        write("one.json", R"({"obstacles": [{"id": 1.0}]})");
        QCOMPARE(run({"import", "one.json", "-o", "out.json"}).err,
                 "one.json: The server refuses this file because obstacles[0].id is written as 1.0. Saving "
                 "or exporting mends it.\nout.json: written with that mended.\n");
        write("two.json", R"({"obstacles": [{"id": 1.0}, {"id": 2.0}]})");
        QVERIFY(run({"import", "two.json", "-o", "two.json"}).err.contains("how 2 values are written"));
    }

    void importAndExportMendWhatCheckReports() {
        write("unity.json", "\xEF\xBB\xBF" + unityExport);
        const Finished checked = run({"check", "unity.json", "--json"});
        QCOMPARE(checked.code, 1);
        QCOMPARE(checked.json("problems")[0]["code"], "unity-terrain");
        QCOMPARE(checked.json("problems")[1]["code"], "server-syntax");

        for (const char* command : {"import", "export"}) {
            const Finished converted = run({command, "unity.json", "-o", "关卡.json", "--replace"});
            QCOMPARE(converted.code, 0);
            QVERIFY(converted.err.contains("silently drop"));
            QCOMPARE(run({"check", "关卡.json", "--strict"}).code, 0);
            QCOMPARE(run({"probe", "关卡.json"}, "stand 1 0 0 0.1\n").out, "terrain\n");
        }
    }

    void anUnknownNameIsRefusedWithThoseOfTheLevel() {
        const Finished refused = run({"import", fixtures + "unity/Assets/Scenes/Courtyard.unity", "-o",
                                      "map.json", "--solid", "Sand"});
        QCOMPARE(refused.code, 2);
        QVERIFY2(refused.err.contains("Nothing in this level is called \"Sand\"") &&
                     refused.err.contains("Walls"),
                 refused.err);
    }
};

CAROM_TEST_SUITE(CliImportTest)

} // namespace carom

#include "import_test.moc"
