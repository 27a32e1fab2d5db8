#include "tests/cli/cli_suite.h"

#include <filesystem>

namespace carom {

class CliReplacingTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void importAgainKeepsWorkOrRefuses() {
        const QByteArray level =
            "<map tilewidth='16' tileheight='16' width='4' height='4'><tileset source='set.tsx'/>"
            "<objectgroup><object id='1' width='16' height='16'/></objectgroup></map>";
        write("level.tmx", level);
        const Finished first = run({"import", "level.tmx", "-o", "map.json"});
        QCOMPARE(first.code, 0);
        QVERIFY(first.err.contains("warning: The tileset set.tsx is missing"));
        write("map.json", read("map.json").replace(R"({"group")", R"({"oneWay": true, "group")"));
        write("level.tmx", QByteArray(level).replace("id='1' width='16'", "id='1' width='32'"));
        QCOMPARE(run({"import", "level.tmx", "-o", "map.json"}).code, 2);
        write("set.tsx", "<tileset/>");
        QCOMPARE(run({"import", "level.tmx", "-o", "map.json"}).code, 0);
        QVERIFY(
            read("map.json").contains(R"("max": {"x": 1.5, "y": 2, "z": 3.5}}, "carom": {"oneWay": true)"));

        QCOMPARE(run({"export", "map.json", "-o", "level.tmx"}).code, 2);

        write("map.json", read("map.json") + "<<<<<<< HEAD");
        for (const char* output : {"map.json", "level.tmx", "./set.tsx"}) {
            const QByteArray before = read(output);
            QCOMPARE(run({"import", "level.tmx", "-o", output}).code, 2);
            QCOMPARE(read(output), before);
        }
    }

    void importLeavesAFileThatIsNotItsOwn() {
        const QByteArray level = "<map tilewidth='16' tileheight='16' width='4' height='4'/>";
        write("one.tmx", level);
        write("two.tmx", level);
        write("hand.json", "{}");
        QCOMPARE(run({"import", "one.tmx", "-o", "hand.json"}).code, 2);
        QCOMPARE(run({"import", "one.tmx", "-o", "hand.json", "--update"}).code, 2);
        QCOMPARE(read("hand.json"), "{}");
        QCOMPARE(run({"import", "one.tmx", "-o", "hand.json", "--replace"}).code, 0);
        QCOMPARE(run({"import", "./one.tmx", "-o", "hand.json"}).code, 0);

        const QByteArray saved = read("hand.json");
        const Finished other = run({"import", "two.tmx", "-o", "hand.json"});
        QVERIFY(other.code == 2 && other.err.contains("from one.tmx, not from two.tmx"));
        QCOMPARE(run({"import", "two.tmx", "-o", "hand.json", "--update", "--replace"}).code, 2);
        QCOMPARE(read("hand.json"), saved);
        QVERIFY(run({"import", "two.tmx", "-o", "hand.json", "--update"}).err.contains("changed: 0"));
        QCOMPARE(run({"import", "two.tmx", "-o", "hand.json"}).code, 0);

        write("empty.json", "");
        QCOMPARE(run({"import", "one.tmx", "-o", "empty.json"}).code, 0);
    }

    void importTellsLevelsOfOneNameApart() {
        QVERIFY(QDir(folder_->path()).mkdir("other"));
        for (const char* name : {"level.tmx", "other/level.tmx"}) {
            write(name, "<map tilewidth='16' tileheight='16' width='4' height='4'/>");
        }
        QCOMPARE(run({"import", "level.tmx", "-o", "map.json"}).code, 0);
        QCOMPARE(run({"import", "other/level.tmx", "-o", "map.json"}).code, 2);
        QVERIFY(QFile::remove(folder_->filePath("level.tmx")));
        QCOMPARE(run({"import", "other/level.tmx", "-o", "map.json"}).code, 0);
    }

    void importingAMapOverwritesOnlyItself() {
        write("level.tmx", "<map tilewidth='16' tileheight='16' width='4' height='4'/>");
        write("server.json", R"({"obstacles": [{"id": 1}]})");
        write("notes.txt", "mine");
        QCOMPARE(run({"import", "level.tmx", "-o", "map.json"}).code, 0);
        for (const char* output : {"level.tmx", "notes.txt", "server.json"}) {
            const QByteArray before = read(output);
            QCOMPARE(run({"import", "map.json", "-o", output}).code, 2);
            QCOMPARE(read(output), before);
        }
        QCOMPARE(run({"import", "server.json", "-o", "map.json", "--update"}).code, 2);
        QCOMPARE(run({"import", "map.json", "-o", "level.tmx", "--replace"}).code, 2);
        QCOMPARE(run({"import", "map.json", "-o", "notes.txt", "--replace"}).code, 0);
        QCOMPARE(run({"import", "map.json", "-o", "notes.txt"}).code, 0);
        QCOMPARE(run({"import", "server.json", "-o", "./server.json"}).code, 0);
    }

    void importKeepsARecordingWhole() {
        QCOMPARE(run({"simulate", yardPath, "--frames", "3", "--record", "run.json"}).code, 0);
        QCOMPARE(run({"import", "run.json", "-o", "run.json"}).code, 2);
        QCOMPARE(run({"replay", "run.json"}).code, 0);
    }

    void aFailedCommandLeavesItsOutput() {
        write("inverted.json", invertedMap);
        write("broken.json", "{\n  \"obstacles\": [1,]\n}");
        write("unity.json", unityExport);
        write("out.json", "old");
        QCOMPARE(run({"export", "inverted.json", "-o", "out.json"}).code, 1);
        const Finished broken = run({"import", "broken.json", "-o", "out.json"});
        QCOMPARE(broken.code, 2);
        QVERIFY(broken.err.startsWith("broken.json: line 2, column 18: "));
        QCOMPARE(read("out.json"), "old");

        QCOMPARE(run({"export", "unity.json", "-o", "./unity.json"}).code, 2);
        QCOMPARE(run({"import", "unity.json", "-o", "unity.json"}).code, 2);
        QCOMPARE(read("unity.json"), unityExport);
    }

    void anOutputReplacesOnlyItsOwnKind_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("ownKind");
        QTest::newRow("export") << QStringList{"export", yardPath, "-o"} << "export.json";
        QTest::newRow("record") << QStringList{"simulate", yardPath, "--frames", "2", "--record"}
                                << "run.json";
        QTest::newRow("import") << QStringList{"import", yardPath, "-o"} << "";
        QTest::newRow("fix") << QStringList{"fix", courtyardPath, "--code", "thin-wall", "-o"} << "";
    }

    void anOutputReplacesOnlyItsOwnKind() {
        QFETCH(const QStringList, command);
        QFETCH(const QString, ownKind);
        const QString arena = QStringLiteral(CAROM_SOURCE_DIR "/maps/arena.json");
        run({"export", arena, "-o", "export.json"});
        write("export.json", read("export.json").replace("\n", "\r\n"));
        run({"simulate", yardPath, "--frames", "1", "--record", "run.json"});
        run({"simulate", arena, "--frames", "1", "--record", "other-run.json"});
        write("saved.json", read(arena));
        write("by-hand.json", R"({"obstacles": [{"id": 1}]})");
        write("unity.json", unityExport);
        write("level.tmj", read(fixtures + "tiled/shapes.tmj"));
        write("level.tmx", read(fixtures + "tiled/shapes.tmx"));
        write("level.ldtk", read(fixtures + "ldtk/caves.ldtk"));
        write("broken.json", read(arena) + "<<<<<<< HEAD");
        write("empty.json", "\n");
        for (const QString& name : QDir(folder_->path()).entryList(QDir::Files)) {
            const QByteArray before = read(name);
            const Finished first = run(command + QStringList{name});
            if (name != ownKind && name != "empty.json") {
                QVERIFY2(first.code == 2 && first.err.contains("--replace") && read(name) == before,
                         qPrintable(name));
                QCOMPARE(run(command + QStringList{name, "--replace"}).code, 0);
            }
            QVERIFY2(read(name) != before, qPrintable(name));
        }
    }

    void importReplacesNoImageOfItsLevel() {
        write("sky.png", "sky");
        write("level.tmx", "<map tilewidth='16' tileheight='16' width='4' height='4'>"
                           "<imagelayer><image source='sky.png'/></imagelayer></map>");
        QCOMPARE(run({"import", "level.tmx", "-o", "sky.png", "--replace"}).code, 2);
        QVERIFY(!run({"import", "level.tmx", "-o", "sky.png"}).err.contains("--replace"));
        QCOMPARE(read("sky.png"), "sky");
    }

    void nothingReplacesASourceOrAnImage() {
        const std::filesystem::path folder = folder_->path().toStdU16String();
        std::filesystem::create_directory(folder / "sub");
        write("set.tsx", "<tileset/>");
        write("level.tmx",
              "<map tilewidth='16' tileheight='16' width='4' height='4'><tileset source='set.tsx'/>"
              "<objectgroup><object id='1' width='16' height='16'/></objectgroup></map>");
        QCOMPARE(run({"import", "level.tmx", "-o", "sub/map.json"}).code, 0);
        write("sub/map.json", read("sub/map.json")
                                  .replace(R"({"group")", R"({"sprite": "hero.png", "group")")
                                  .replace(R"("format": 1,)", R"("format": 1, "reference": "../plan.png",)"));
        write("plan.png", "plan");
        write("sub/hero.png", "hero");
        std::filesystem::create_symlink("plan.png", folder / "soft.json");
        std::filesystem::create_hard_link(folder / "level.tmx", folder / "hard.json");
        std::filesystem::create_symlink("sub/map.json", folder / "link.json");
        for (const char* map : {"sub/map.json", "link.json"}) {
            for (const char* output :
                 {"sub/../level.tmx", "set.tsx", "plan.png", "sub/hero.png", "soft.json", "hard.json"}) {
                const QByteArray before = read(output);
                for (const QStringList& command : {QStringList{"export", map, "-o"},
                                                   {"import", map, "-o"},
                                                   {"fix", map, "--code", "thin-wall", "-o"},
                                                   {"simulate", map, "--frames", "1", "--record"}}) {
                    const Finished refused = run(command + QStringList{output, "--replace"});
                    QVERIFY2(refused.code == 2 && refused.err.contains("nothing may replace it"), output);
                }
                QCOMPARE(read(output), before);
            }
        }
        QCOMPARE(run({"export", "sub/map.json", "-o", "link.json", "--replace"}).code, 2);
        write("input.json", "[]");
        QCOMPARE(run({"simulate", yardPath, "--frames", "1", "--input", "input.json", "--record",
                      "input.json", "--replace"})
                     .code,
                 2);
    }

    void aCopyInAnotherFolderStillFindsItsImages() {
        QVERIFY(QDir(folder_->path()).mkdir("sub"));
        write("map.json", R"({"carom": {"reference": "plan.png"}})");
        run({"import", "map.json", "-o", "sub/copy.json"});
        run({"simulate", "map.json", "--frames", "1", "--record", "sub/run.json"});
        QVERIFY(read("sub/copy.json").contains("../plan.png") &&
                read("sub/run.json").contains("../plan.png"));
    }
};

CAROM_TEST_SUITE(CliReplacingTest)

} // namespace carom

#include "replacing_test.moc"
