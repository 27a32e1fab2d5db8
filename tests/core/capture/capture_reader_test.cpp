#include "core/capture/capture_limits.h"
#include "core/io/files.h"
#include "tests/core/capture/capture_script.h"
#include "tests/support/compare.h"

#include <QTemporaryDir>

namespace carom {
namespace {

const std::string exampleCapture =
    R"({"capture": 1, "tickRate": 30, "yDown": true, "ignore": [["hero", "bullet"]]})"
    "\n"
    R"({"frame": 0, "objects": [{"id": "w1", "type": "wall", "rect": [400, 200, 6, 160], "static": true}, {"id": "hero", "type": "hero", "rect": [300, 328, 32, 32]}]})"
    "\n"
    R"({"frame": 1, "objects": [{"id": "hero", "rect": [303, 328, 32, 32]}, {"id": 7, "type": "bullet", "circle": [320, 340, 4]}], "contacts": [["hero", "w1"]]})"
    "\n"
    R"({"frame": 5, "objects": [{"id": "w1", "gone": true}, {"id": "7", "polygon": [[0, 0], [4, 0], [0, 3.5]]}]})";

std::string frameWith(int number, const std::string& objects) {
    return "{\"frame\": " + std::to_string(number) + ", \"objects\": [" + objects + "]}\n";
}

const std::string staticWallEntry = R"({"id": "w", "rect": [0, 0, 8, 8], "static": true})";

} // namespace

class CaptureReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aCaptureIsReadInAnyPortions() {
        for (const std::size_t portion : {1, 7, 9999}) {
            CaptureReader reader;
            for (std::size_t at = 0; at < exampleCapture.size(); at += portion) {
                reader.read(exampleCapture.substr(at, portion));
            }
            const Capture snapshot = reader.capture();
            reader.finish();
            const Capture& capture = reader.capture();
            QCOMPARE(snapshot.frames.size(), 2U);
            QCOMPARE(capture.frames.size(), 3U);
            QCOMPARE(capture.tickRate, 30);
            QCOMPARE(capture.skippedLines + capture.badFrames, 0U);
            QVERIFY(capture.frames[1].follows && !capture.frames[2].follows);
            QCOMPARE(capture.frames[2].line, 4U);
            QCOMPARE(capture.frameNumbered(4), 2U);

            const Hitbox bullet = capture.frames[1].movers[1];
            QCOMPARE(bullet.bounds.centre(), (Vec2{320, 340}));
            QCOMPARE(bullet.radius(), 4);
            QCOMPARE(capture.actor(bullet.actor).label(), "bullet 7");
            QCOMPARE(capture.actor(capture.frames[1].contacts.at(0)[0]).type, "hero");
            const Hitbox triangle = capture.frames[2].movers[0];
            QCOMPARE(triangle.points[2], (Vec2{0, 3.5}));
            QVERIFY(capture.actor(bullet.actor).idIsNumber && !capture.actor(triangle.actor).idIsNumber);

            const ActorIndex wall = capture.staticsAt(1).at(0).actor;
            QCOMPARE(capture.hitboxAt(1, wall)->bounds.max, (Vec2{406, 360}));
            QVERIFY(capture.staticsAt(2).empty() && !capture.hitboxAt(2, wall));
        }
    }

    void otherSpellingsMeanTheSame() {
        const Capture capture = test::readWholeCapture(
            "\xEF\xBB\xBF"
            R"({"Frame": 0.0, "Objects": [{"ID": 7, "Rect": [1e1, "2", 3.0, 4], "Circle": null, "Static": false}], "Contacts": null})"
            "\r\n\r\n"
            R"(12:00:01 INFO {"objects": [{"rect": [11, 2, 3, 4], "id": 7.0, "hp": 3}], "frame": 1})"
            "\r\n"
            R"({"frame": 2})");
        QCOMPARE(capture.skippedLines + capture.badFrames, 0U);
        QCOMPARE(capture.frames.size(), 3U);
        QCOMPARE(capture.actors.size(), 1U);
        QCOMPARE(capture.frames[0].movers[0].bounds.max, (Vec2{13, 6}));
        QVERIFY(!capture.frames[0].logsContacts);
    }

    void otherLinesAreCounted() {
        const Capture capture = test::readWholeCapture(
            "pygame 2.1.2\n{\"frame\": 3, \"fps\": 60}\n[1]\n{'hp': 3}\n\xFF\n42\n" + frameWith(0, ""));
        QCOMPARE(capture.skippedLines, 6U);
        QCOMPARE(capture.badFrames, 0U);
        QCOMPARE(capture.frames.size(), 1U);
    }

    void aBadFrameIsNamedByItsLine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* objects, const char* cause) {
            QTest::newRow(objects) << QString::fromStdString(frameWith(1, objects)) << cause;
        };
        row(R"({"id": 1, "rect": [1, 2, 3]})",
            "objects[0].rect: Expected [x, y, width, height], but found [1, 2, 3].");
        row(R"({"id": 1, "circle": [1, 2, -3]})", "cannot be negative");
        row(R"({"id": 1, "circle": [NaN, 2, 3]})", "not valid JSON");
        row(R"({"id": 1, "circle": [1e999, 2, 3]})", "out of range");
        row(R"({"id": 1, "polygon": [[0, 0], [4, 4], [4, 0], [0, 5]]})", "edges that do not cross");
        row(R"({"id": 1})", "needs a \"rect\"");
        row(R"({"circle": [1, 2, 3]})", "\"id\" is missing");
        row(R"({"id": [], "circle": [1, 2, 3]})", "Expected text");
        row(R"({"id": 1, "circle": [1, 2, 3], "rect": [1, 2, 3, 4]})", "not both");
        row(R"({"id": 1, "circle": [1, 2, 3]}, {"id": 1, "circle": [9, 2, 3]})", "two objects with the id 1");
        QTest::newRow("cut off") << "{\"frame\": 1, \"obj\n" << "line ends before";
        QTest::newRow("Python's own print") << "{'frame': 1, 'objects': []}\n" << "not valid JSON";
        QTest::newRow("no number") << "{\"objects\": []}\n" << "\"frame\" is missing";
        QTest::newRow("contact") << "{\"frame\": 1, \"contacts\": [[1]]}\n" << "list of two";
        QTest::newRow("header") << "{\"capture\": 1, \"tickRate\": 0}\n" << "out of range";
        QTest::newRow("long id") << QString::fromStdString(frameWith(1, R"({"circle": [1, 2, 3], "id": )" +
                                                                            std::string("\"") +
                                                                            std::string(257, 'x') + "\"}"))
                                 << "256 bytes";
    }

    void aBadFrameIsNamedByItsLine() {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const Capture capture =
            test::readWholeCapture(frameWith(0, "") + line.toStdString() + frameWith(2, ""));
        QCOMPARE(capture.frames.size(), 2U);
        QCOMPARE(capture.badFrames, 1U);
        const QString error = QString::fromStdString(describe(capture.errors[0]));
        QVERIFY2(error.startsWith("line 2, ") && error.contains(cause), qPrintable(error));
    }

    void aBadFrameKeepsItsStaticObjects() {
        const Capture capture =
            test::readWholeCapture(frameWith(0, R"({"id": 1}, )" + staticWallEntry) + frameWith(1, ""));
        QCOMPARE(capture.staticsAt(0).size(), 1U);
    }

    void aStaticObjectIsKeptOnceUntilItChanges() {
        const Capture capture =
            test::readWholeCapture(frameWith(0, staticWallEntry) + frameWith(1, staticWallEntry) +
                                   frameWith(2, R"({"id": "w", "rect": [5, 0, 8, 8]})") + frameWith(0, "") +
                                   frameWith(-1, R"({"id": "v", "circle": [0, 0, 8], "static": true})"));
        QCOMPARE(capture.frames[1].staticChanges, 1U);
        QCOMPARE(capture.staticsAt(3).at(0).bounds.min.x, 5);
        QCOMPARE(capture.staticsAt(4).size(), 1U);
        QCOMPARE(capture.actor(capture.staticsAt(4)[0].actor).id, "v");
    }

    void aTypeHoldsUntilTheIdIsUsedAgain() {
        const auto typed = [](const std::string& type) {
            return R"({"id": 1, "circle": [0, 0, 8])" + type + "}";
        };
        const Capture capture = test::readWholeCapture(
            frameWith(0, typed(R"(, "type": "a", "sensor": true)")) +
            frameWith(1, typed(R"(, "type": "b")")) + frameWith(2, "") + frameWith(3, typed("")) +
            frameWith(4, "") + frameWith(5, typed(R"(, "type": "c")")));
        const auto actorIn = [&](FrameIndex frame) {
            return capture.actor(capture.frames[frame].movers[0].actor);
        };
        QCOMPARE(actorIn(1).type + actorIn(3).type + actorIn(5).type, "aac");
        QVERIFY(actorIn(3).sensor && !actorIn(5).sensor);
    }

    void theUnitsAreGuessedUnlessStated() {
        const std::string small = frameWith(0, R"({"id": 1, "rect": [3, 2, 1, 2]})");
        const Capture metres = test::readWholeCapture(small);
        const Capture pixels = test::readWholeCapture(frameWith(0, staticWallEntry));
        const Capture stated =
            test::readWholeCapture("{\"capture\": 1, \"unit\": \"px\", \"yDown\": false}\n" + small);
        QVERIFY(!metres.inPixels && !metres.yDown && pixels.inPixels && pixels.yDown && stated.inPixels &&
                !stated.yDown);
    }

    void aLongLineIsABadFrame() {
        const Capture capture = test::readWholeCapture(
            "{\"frame\": 0" + std::string(limits::captureLineBytes, ' ') + "}\n" + frameWith(1, ""));
        QCOMPARE(capture.errors[0].cause.phrase.code, "line-too-long");
        QCOMPARE(capture.frames.size(), 1U);
    }

    void aCaptureIsKnownByItsContent() {
        QVERIFY(looksLikeCapture(exampleCapture));
        QVERIFY(looksLikeCapture("hello\n" + frameWith(0, staticWallEntry)));
        QVERIFY(looksLikeCapture(frameWith(0, staticWallEntry).substr(0, 40)));
        QVERIFY(!looksLikeCapture("[\n{\"frame\": 3}\n]"));
        for (const char* other :
             {"/maps/yard.json", "/tests/released/recording-1.json", "/tests/released/imported-map-1.tmx"}) {
            QVERIFY(!looksLikeCapture(readFile(std::string(CAROM_SOURCE_DIR) + other).value()));
        }
    }

    void aFileWithoutFramesIsRefused() {
        const QTemporaryDir folder;
        const std::filesystem::path path = pathFromUtf8(folder.filePath("game.jsonl").toStdString());
        const auto codeFor = [&](const std::string& text) {
            CaptureReader reader;
            const Result<void> read =
                writeFile(path, text).and_then([&] { return readCaptureFile(path, reader); });
            return read ? "" : read.error().cause.phrase.code;
        };
        QCOMPARE(codeFor(exampleCapture), "");
        QCOMPARE(codeFor("hello\n"), "not-a-capture");
        QCOMPARE(codeFor("{\"capture\": 2}\n" + frameWith(0, "")), "newer-format");
        QCOMPARE(codeFor(std::string("\xFF\xFE{\0\"\0", 6)), "not-utf8");
    }

    void framesCanBeForgotten() {
        CaptureReader reader;
        for (int frame = 0; frame < 600; ++frame) {
            reader.read(frameWith(frame, ""));
        }
        const Capture snapshot = reader.capture();
        reader.forgetBefore(590);
        QCOMPARE(reader.capture().frames[590].number, 590);
        QCOMPARE(snapshot.frames[3].number, 3);
    }
};

CAROM_TEST_SUITE(CaptureReaderTest)

} // namespace carom

#include "capture_reader_test.moc"
