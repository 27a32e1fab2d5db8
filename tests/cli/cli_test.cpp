#include "tests/support/test_suite.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <filesystem>

namespace carom {
namespace {

const QString yardPath = QStringLiteral(CAROM_SOURCE_DIR "/maps/yard.json");

const QString fixtures = QStringLiteral(CAROM_SOURCE_DIR "/tests/fixtures/");

const QByteArray unityExport =
    R"({"name": "Level", "gridSize": 1, "terrainWidth": 2, "terrainHeight": 1, "terrainGrid": [0, 1],
    "obstacles": [{"id": -4, "type": "Wall", "bounds": {"min": {"x": -1, "y": 0, "z": 0}, "max": {"x": -0.5, "y": 2, "z": 1}}}]})";

const QByteArray invertedMap = R"({"obstacles": [{"id": 12, "bounds": {"min": {"x": 1}}}]})";

struct Finished {
    int code = 0;
    QByteArray out;
    QByteArray err;

    QJsonValue json(const char* key) const { return QJsonDocument::fromJson(out).object().value(key); }
};

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void init() { folder_.emplace(); }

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

    void aGameIsReportedAsItEnded() {
        const QString sample = QStringLiteral(CAROM_SOURCE_DIR "/maps/platformer.json");
        const QJsonValue game = run({"simulate", sample, "--frames", "6000", "--json"}).json("game");
        QCOMPARE(game["status"], "lost");
        QCOMPARE(game["hitPoints"], 0);
        QVERIFY(game["seconds"].toDouble() < 60);
        QVERIFY(run({"simulate", sample, "--frames", "60"})
                    .out.contains("playing at 1.00 s, score 0, hit points 3"));
    }

    void aWrongCommandIsNamed() {
        const Finished finished = run({"simulat", yardPath});
        QCOMPARE(finished.code, 2);
        QVERIFY(finished.err.startsWith("\"simulat\" is not a command. The commands are import, export,"));
    }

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

    void probeRefusesANegativeRadius() {
        for (const char* query : {"stand 1 0 1 -0.5", "move 1 0 1 2 0 2 -0.5"}) {
            const Finished finished = run({"probe", yardPath}, query);
            QCOMPARE(finished.code, 2);
            QVERIFY(finished.out.isEmpty() && finished.err.contains("line 1: The radius is -0.5"));
        }
    }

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

    void everyExtendedExportFitsItsSchema() {
        QStringList arguments{QStringLiteral(CAROM_SOURCE_DIR "/resources/extended-export.schema.json")};
        for (const QFileInfo& sample : QDir(CAROM_SOURCE_DIR "/maps").entryInfoList(QDir::Files)) {
            arguments << "-i" << sample.fileName();
            QCOMPARE(run({"export", sample.filePath(), "-o", sample.fileName(), "--target", "extended"}).code,
                     0);
        }
        const Finished valid = run(arguments, {}, CAROM_JSONSCHEMA);
        QVERIFY2(valid.code == 0, valid.err.right(500));
        write("wrong.json", read("yard.json").replace("\"object\"", "\"owner\""));
        QVERIFY(run({arguments.front(), "-i", "wrong.json"}, {}, CAROM_JSONSCHEMA)
                    .err.contains("'object' is a required"));
        QCOMPARE(run({"import", "yard.json", "-o", "yard.json"}).code, 2);
    }

    void aTiledExportImportsToTheSameServerExport() {
        QCOMPARE(run({"export", yardPath, "-o", "yard.txt", "--target", "tiled"}).code, 2);
        QCOMPARE(run({"export", yardPath, "-o", "yard.tmj", "--target", "tiled"}).code, 0);
        QCOMPARE(run({"import", "yard.tmj", "-o", "yard.tmj", "--replace"}).code, 2);
        QVERIFY(
            run({"import", "yard.tmj", "-o", "back.json", "--solid", "solids"}).err.contains("own export"));
        QCOMPARE(run({"import", "yard.tmj", "-o", "back.json"}).code, 0);
        QCOMPARE(run({"export", "back.json", "-o", "after.json"}).code, 0);
        QCOMPARE(run({"export", yardPath, "-o", "before.json"}).code, 0);
        QCOMPARE(read("after.json"), read("before.json"));
    }

    void importKeepsARecordingWhole() {
        QCOMPARE(run({"simulate", yardPath, "--frames", "3", "--record", "run.json"}).code, 0);
        QCOMPARE(run({"import", "run.json", "-o", "run.json"}).code, 2);
        QCOMPARE(run({"replay", "run.json"}).code, 0);
    }

    void importSaysWhatItMendedForOneAndForSeveral() {
        write("one.json", R"({"obstacles": [{"id": 1.0}]})");
        QCOMPARE(run({"import", "one.json", "-o", "out.json"}).err,
                 "one.json: The server refuses this file because obstacles[0].id is written as 1.0. Saving "
                 "or exporting mends it.\nout.json: written with that mended.\n");
        write("two.json", R"({"obstacles": [{"id": 1.0}, {"id": 2.0}]})");
        QVERIFY(run({"import", "two.json", "-o", "two.json"}).err.contains("how 2 values are written"));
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

    void aFinerToleranceExportsMoreBoxes() {
        run({"export", yardPath, "-o", "usual.json"});
        run({"export", yardPath, "-o", "fine.json", "--tolerance", "0.02"});
        QVERIFY(read("fine.json").count("bounds") > 2 * read("usual.json").count("bounds"));
    }

    void checkNamesObjectsAndIsStrictOnRequest() {
        write("inverted.json", invertedMap);
        write("twice.json", R"({"obstacles": [{"id": 3}, {"id": 3}]})");
        const QJsonValue problem = run({"check", yardPath, "inverted.json", "--json"}).json("problems")[0];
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

    void exportOffersToMergeFlushBoxes() {
        write("tiles.json", R"({"obstacles": [{"id": 1, "bounds": {"max": {"x": 1, "y": 2, "z": 1}}},)"
                            R"({"id": 2, "bounds": {"min": {"x": 1}, "max": {"x": 2, "y": 2, "z": 1}}}]})");
        QVERIFY(run({"export", "tiles.json", "-o", "out.json"}).err.contains("would save: 1. Add --merge"));
        QVERIFY(run({"export", "tiles.json", "-o", "out.json", "--merge"}).err.contains("exported: 1."));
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

private:
    Finished run(const QStringList& arguments, const QByteArray& input = {},
                 const char* program = CAROM_CLI) const {
        QProcess process;
        process.setWorkingDirectory(folder_->path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput().replace("\r\n", "\n"),
                process.readAllStandardError()};
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QByteArray read(const QString& name) const {
        QFile file(QDir(folder_->path()).filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::optional<QTemporaryDir> folder_;
};

CAROM_TEST_SUITE(CliTest)

} // namespace carom

#include "cli_test.moc"
