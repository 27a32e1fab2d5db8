#include "core/checks/find_problems.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "tests/support/compare.h"

namespace carom {
namespace {

// moc cannot read a raw string that spans lines or holds a number sign.
const QByteArray cleanServerMap =
    R"({)"
    "\n"
    R"(  "name": "Yard", "version": "1",)"
    "\n"
    R"(  "startPoint": {"x": 1, "y": 0, "z": 1},)"
    "\n"
    R"(  "terrain": {"width": 3, "height": 2, "cellSize": 1, "data": [[0, 0, 0], [1, 0, 0]]},)"
    "\n"
    R"(  "obstacles": [{"id": 7, "type": "rock", "bounds": {"min": {"x": 1.8, "y": 0, "z": 0.8}, "max": {"x": 2.4, "y": 2, "z": 1.4}}}])"
    "\n"
    R"(})";

const char* const raggedMask = R"({"shape": {"kind": "mask", "rows": ["\u0023\u0023", "\u0023"]}})";

QByteArray serverMapWith(const char* original, const char* replacement) {
    return QByteArray(cleanServerMap).replace(original, replacement);
}

QByteArray withBody(const char* body) {
    return QByteArray(R"({"carom": {"bodies": [)") + body + "]}}";
}

QString codesOf(const std::vector<Problem>& problems) {
    QStringList codes;
    for (const Problem& problem : problems) {
        codes << QString::fromUtf8(problem.message.phrase.code);
    }
    return codes.join(' ');
}

} // namespace

class MapReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsAServerMap() {
        const auto loaded = readMap(cleanServerMap.toStdString());
        QVERIFY(loaded);
        const Map& map = loaded->map;
        QCOMPARE(loaded->origin, MapOrigin::Server);
        QCOMPARE(map.settings.name, "Yard");
        QCOMPARE(map.settings.startPoint, (Vec3{1, 0, 1}));
        QVERIFY(map.terrain->isBlocked({0, 1}));
        QVERIFY(!map.terrain->isBlocked({1, 0}));
        QCOMPARE(map.objects.at(0)->bounds, (Aabb{{1.8, 0.8}, {2.4, 1.4}}));
        QCOMPARE(map.objects.at(0)->height, (HeightRange{0, 2}));
        QCOMPARE(map.counters.nextId, ObjectId{8});
    }

    void otherSpellingsGiveTheSameMap_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problems");
        QTest::newRow("CRLF") << serverMapWith("\n", "\r\n") << "";
        QTest::newRow("letter case")
            << serverMapWith("\"id\"", "\"ID\"").replace("\"x\"", "\"X\"").replace("bounds", "Bounds") << "";
        QTest::newRow("long s") << serverMapWith("obstacles", "obſtacles") << "";
        QTest::newRow("escaped key") << serverMapWith("\"id\"", R"("\u0069d")") << "";
        QTest::newRow("last duplicate wins") << serverMapWith(R"("id": 7)", R"("id": 3, "id": 7)") << "";
        QTest::newRow("null changes nothing") << serverMapWith(R"("id": 7)", R"("id": 7, "id": null)") << "";
        QTest::newRow("objects merge")
            << serverMapWith(R"({"x": 1, "y": 0, "z": 1})", R"({"x": 1, "z": 9}, "startPoint": {"z": 1})")
            << "";
        QTest::newRow("a shorter list cuts an earlier one")
            << serverMapWith(R"("name")", R"("obstacles": [{"id": 1}, {"id": 2}], "name")") << "";
        QTest::newRow("null cell") << serverMapWith("[0, 0, 0]", "[0, null, -0]") << "";
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + cleanServerMap << "server-syntax";
        QTest::newRow("blank comments") << serverMapWith("{\n", "{ //\n /* */") << "server-syntax";
        QTest::newRow("7.0") << serverMapWith(R"("id": 7)", R"("id": 7.0)") << "server-syntax";
        QTest::newRow("0.7e1") << serverMapWith(R"("id": 7)", R"("id": 0.7e1)") << "server-syntax";
        QTest::newRow("quoted integer")
            << serverMapWith(R"("width": 3)", R"("width": "3")") << "server-syntax";
        QTest::newRow("quoted number") << serverMapWith("1.8", R"("1.8")") << "server-syntax";
        QTest::newRow("number for version") << serverMapWith(R"("1")", "1") << "server-syntax";
        QTest::newRow("true for a cell") << serverMapWith("[1, 0, 0]", "[true, false, 0]") << "server-syntax";
    }

    void otherSpellingsGiveTheSameMap() {
        QFETCH(const QByteArray, text);
        QVERIFY(text != cleanServerMap);
        const auto loaded = readMap(text.toStdString());
        CAROM_VERIFY_RESULT(loaded);
        QCOMPARE(writeMap(loaded->map), writeMap(readMap(cleanServerMap.toStdString())->map));
        QTEST(codesOf(loaded->fileProblems), "problems");
    }

    void keepsWhatGoKeeps() {
        const auto loaded = readMap(
            R"({"name": "a\ud800b\ud83d\ude00", "terrain": {"data": null}, "obstacles":)"
            R"([null, {"id": -9223372036854775808}, {"id": 9223372036854775807}, {"id": 9007199254740993.0}]})");
        QVERIFY(loaded);
        QCOMPARE(loaded->map.settings.name, "a\uFFFDb\U0001F600");
        QCOMPARE(loaded->map.terrain->cellSize, 0);
        QCOMPARE(loaded->map.objects.at(0)->height, (HeightRange{0, 0}));
        QCOMPARE(toInteger(loaded->map.objects.at(1)->id), std::numeric_limits<std::int64_t>::min());
        QCOMPARE(toInteger(loaded->map.objects.at(2)->id), std::numeric_limits<std::int64_t>::max());
        QCOMPARE(toInteger(loaded->map.objects.at(3)->id), 9007199254740993);
    }

    void aRepeatedListIsReadOverTheEarlierOne() {
        const Map map =
            readMap(R"({"obstacles": [{"type": "gone"}], "obstacles": [], )"
                    R"("obstacles": [{"id": 1, "bounds": {"max": {"x": 3}}}, {"id": 5}], )"
                    R"("obstacles": [{"id": 2}], "obstacles": [null, {}], )"
                    R"("terrain": {"data": [[1, 2], [3], [4]]}, "terrain": {"data": [[null, 7], null]}})")
                .value()
                .map;
        QCOMPARE(map.objects.size(), 2U);
        QCOMPARE(map.objects[0]->id, ObjectId{2});
        QCOMPARE(map.objects[0]->type, "");
        QCOMPARE(map.objects[0]->bounds.max.x, 3);
        QCOMPARE(map.objects[1]->id, ObjectId{5});
        QVERIFY((map.terrain->rows == std::vector<std::vector<std::int64_t>>{{1, 7}, {}}));
    }

    void savesEscapesAndNumbersAsTheyWereSpelt() {
        const char* const value = R"(["\u001F\n\\u001f", 1.50, 1E2, 18446744073709551615, 9e308])";
        const auto loaded = readMap(std::string(R"({"obstacles": [], "extra": )") + value + "}");
        CAROM_VERIFY_RESULT(loaded);
        QVERIFY(writeMap(loaded->map).find(value) != std::string::npos);
    }

    void onlyTheFullTypeRefusesWhatThePlainLoaderSkips() {
        for (const char* key :
             {R"("version": 1)", R"("startPoint": {"x": "1"})", R"("endPoint": {"y": "1"})"}) {
            const auto problems =
                readMap(std::string(R"({"obstacles": [{"id": 1.0}], )") + key + "}")->fileProblems;
            QCOMPARE(codesOf(problems), "server-syntax server-syntax");
            QVERIFY(
                describe(problems[0].message).starts_with("The server refuses this file because obstacles"));
            QVERIFY(describe(problems[1].message).starts_with("The plain loader skips"));
        }
    }

    void commentsBecomeNotesOnTheNearestObject() {
        const Map map =
            readMap(
                "// by Ann\n{\"name\": \"a \\\" // b\", \"obstacles\": [ // walls\r\n"
                "  // north\n  /* two\r\nlines */\n"
                "  {\"id\": 1}, // thin\n"
                "  {\"id\": 2 /* old 9 */, \"carom\": {\"note\": \"kept\"}}, /**/ /* gate */ {\"id\": 3,\n"
                "    \"x\": [1, true] // unused\n    // last\n  } // shut\n"
                "], \"carom\": {\"bodies\": [\n// ball\n"
                "{\"shape\": {\"kind\": \"circle\", \"radius\": 1}}]}} // end")
                .value()
                .map;
        QCOMPARE(map.settings.note, "by Ann\nwalls\nend");
        QCOMPARE(map.objects.at(0)->note, "north\ntwo\nlines\nthin");
        QCOMPARE(map.objects.at(1)->note, "kept\nold 9");
        QCOMPARE(map.objects.at(2)->note, "gate\nunused\nlast\nshut");
        QCOMPARE(map.objects.at(3)->note, "ball");
        const LoadedMap again = readMap(writeMap(map)).value();
        QVERIFY(again.fileProblems.empty() && again.map.settings == map.settings);
        QCOMPARE(again.map.objects.at(0)->note, map.objects.at(0)->note);
    }

    void readsAUnityExportAndSaysWhatTheServerDrops() {
        const auto loaded = readMap(
            R"j({"name": "Level", "gridSize": 0.5, "terrainWidth": 3, "terrainHeight": 2,)j"
            R"j("terrainGrid": [0, 1, 0, 0, 0, 1], "obstacles": [{"id": -1204, "type": "Wall (3)",)j"
            R"j("bounds": {"min": {"x": 0.10000000149011612, "y": 0, "z": 0}, "max": {"x": 1, "y": 2, "z": 1}}}]})j");
        QVERIFY(loaded);
        QCOMPARE(loaded->origin, MapOrigin::Unity);
        QCOMPARE(*loaded->map.terrain, (Terrain{3, 2, 0.5, {{0, 1, 0}, {0, 0, 1}}}));
        QCOMPARE(codesOf(loaded->fileProblems), "unity-terrain");
        const std::string saved = writeMap(loaded->map);
        QVERIFY(saved.find("0.10000000149011612") != std::string::npos);
        QVERIFY(saved.find("terrainGrid") == std::string::npos);

        const auto bare = readMap(
            R"({"gridSize": 1, "terrainWidth": 0, "terrainHeight": 0, "terrainGrid": [], "obstacles": []})");
        QCOMPARE(codesOf(bare->fileProblems), "");
    }

    void theShapeWinsOverStaleBounds() {
        const auto loaded =
            readMap(serverMapWith(R"("type")", R"("carom": {"position": {"x": 5, "z": 5},)"
                                               R"("shape": {"kind": "Circle", "radius": 1}}, "type")")
                        .toStdString());
        QCOMPARE(codesOf(loaded->fileProblems), "stale-bounds");
        QCOMPARE(loaded->map.objects.at(0)->bounds, (Aabb{{4, 4}, {6, 6}}));
    }

    void aBodyWithoutAnIdGetsAFreshOne() {
        const auto loaded = readMap(withBody(R"({"shape": {"kind": "circle", "radius": 1}},)"
                                             R"({"id": 4, "shape": {"kind": "circle", "radius": 1}})")
                                        .toStdString());
        QCOMPARE(loaded->map.objects.at(0)->id, ObjectId{5});
    }

    void onlyAMapThatNeedsFormatTwoIsSavedAsIt() {
        const auto loaded =
            readMap(R"({"carom": {"format": 1, "rules": [{"a": "x", "b": "y", "crushed": true}]}})");
        CAROM_VERIFY_RESULT(loaded);
        Map map = loaded->map;
        QVERIFY(writeMap(map).find(R"("format": 2)") != std::string::npos);
        QVERIFY(readMap(writeMap(map))->map.settings.game.rules.at(0).crushed);
        map.settings.game.rules[0].crushed = false;
        QVERIFY(writeMap(map).find(R"("format": 1)") != std::string::npos);
    }

    void aBrokenFileGetsItsPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("empty") << QByteArray(" \n") << "The file is empty";
        QTest::newRow("cut off") << cleanServerMap.left(40) << "line 3, column 5: The file is cut off";
        QTest::newRow("trailing comma") << QByteArray("{\"名\": 1,\r\n \"é\": [1, ]}")
                                        << "line 2, column 9: JSON allows no trailing comma";
        QTest::newRow("missing comma")
            << QByteArray("{\"a\": 1\n\"b\": 2}") << "line 2, column 1: This is not valid JSON";
        QTest::newRow("NaN") << QByteArray(R"({"a": NaN, "b": 1})")
                             << "line 1, column 7: This is not valid JSON: expected a value, but found NaN.";
        QTest::newRow("cut in an escape")
            << QByteArray(R"({"a": "\u0041"})").chopped(4) << "line 1, column 12: The file is cut off";
        const auto badJson = [](const char* name, const char* text, int column, const char* reason) {
            QTest::newRow(name)
                << QByteArray(text)
                << QString("line 1, column %1: This is not valid JSON: %2").arg(column).arg(reason);
        };
        badJson("bare key", "{a: 1}", 2, "expected a key in quotes");
        badJson("no colon", R"({"a" 1})", 6, "expected a colon");
        badJson("no comma in a list", "[1 22]", 4, "expected a comma or ]");
        badJson("two values", "{} true", 4, "more follows its end");
        badJson("misspelt word", "[nil]", 3, "expected a value, but found nil");
        badJson("no fraction", "[1.]", 4, "a number has no digit after its point");
        badJson("no exponent", "[1e+]", 5, "a number has no digit in its exponent");
        badJson("huge", "[1e9999]", 2, "a number is too large");
        badJson("bad escape", R"(["C:\maps", 1])", 5, "a backslash begins no escape");
        badJson("short escape", R"(["\u12", 1])", 3, "an escape lacks");
        badJson("tab in a text", "[\"a\tb\"]", 4, "a text in quotes holds");
        badJson("half a comment", "[1, / 2]", 6, "a comment is malformed");
        QTest::newRow("Latin-1") << QByteArray("{\"name\": \"caf\xE9\"}")
                                 << "line 1, column 14: The text is not UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE{\0}\0", 6)
                                << "line 1, column 1: The text is not UTF-8";
        QTest::newRow("UTF-16, unmarked")
            << QByteArray("{\0}\0", 4) << "line 1, column 2: The text is not UTF-8";
        QTest::newRow("after a zero byte")
            << cleanServerMap + QByteArray("\0x", 2) << "line 6, column 2: This is not valid JSON";
        QTest::newRow("other JSON") << QByteArray(R"({"name": "app", "version": "1.0.0"})")
                                    << "This JSON is not a map";
        QTest::newRow("a list") << QByteArray("[]") << "This JSON is not a map";
        QTest::newRow("newer") << QByteArray(R"({"obstacles": 3, "carom": {"format": 99}})")
                               << "carom.format: The map is in format 99";
        QTest::newRow("fraction") << serverMapWith(R"("id": 7)", R"("id": 7.5)")
                                  << "obstacles[0].id: Expected a whole number";
        QTest::newRow("past 64 bits") << serverMapWith(R"("id": 7)", R"("id": 9223372036854775808)")
                                      << "obstacles[0].id: Expected a whole";
        QTest::newRow("word") << serverMapWith("2.4", R"("far")")
                              << "obstacles[0].bounds.max.x: Expected a number, but found \"far\"";
        QTest::newRow("too far") << serverMapWith("2.4", "1e30")
                                 << "obstacles[0].bounds.max.x: 1e+30 is out of range";
        QTest::newRow("flat data") << serverMapWith("[0, 0, 0]", "0") << "terrain.data[0]: Expected a list";
        QTest::newRow("deep") << QByteArray(100000, '[') << "The JSON is nested deeper";
        QTest::newRow("wide") << "{" + QByteArray(R"("a": 0,)").repeated(10001) << "One JSON object has more";
        QTest::newRow("choice") << QByteArray(R"({"carom": {"world": {"motion": "fast"}}})")
                                << "carom.world.motion: Expected one of discrete,";
        QTest::newRow("y for z") << QByteArray(R"({"carom": {"world": {"gravity": {"x": 0, "y": -9}}}})")
                                 << "carom.world.gravity: The plane's axes";
        QTest::newRow("no shape") << withBody("{}") << "carom.bodies[0]: The key \"shape\" is missing";
        QTest::newRow("no mass") << withBody(R"({"mass": 0})") << "carom.bodies[0].mass: 0 is out of range";
        QTest::newRow("ragged mask") << withBody(raggedMask) << "carom.bodies[0].shape.rows[1]: A mask needs";
        QTest::newRow("bow tie")
            << withBody(
                   R"({"shape": {"kind": "polygon", "points": [{}, {"x": 2, "z": 1}, {"x": 2}, {"z": 3}]}})")
            << "carom.bodies[0].shape: A polygon needs";
    }

    void aBrokenFileGetsItsPlaceAndCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, start);
        const auto loaded = readMap(text.toStdString());
        QVERIFY(!loaded);
        QCOMPARE(QString::fromStdString(describe(loaded.error())).left(start.size()), start);
    }

    void aClaimedSizeAllocatesNothing() {
        const auto loaded =
            readMap(R"({"terrain": {"width": 1000000000, "height": 1000000000, "cellSize": 1}})");
        QVERIFY(loaded->map.terrain->rows.empty());
        QCOMPARE(codesOf(findProblems(loaded->map)), "terrain-too-large terrain-shape");
    }

    void usersTextIsNoTemplate() {
        const auto loaded = readMap(R"({"carom": {"world": {"motion": "%1"}}})");
        QVERIFY(describe(loaded.error()).ends_with("continuous, but found \"%1\"."));
    }
};

CAROM_TEST_SUITE(MapReaderTest)

} // namespace carom

#include "map_reader_test.moc"
