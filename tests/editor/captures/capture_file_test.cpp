#include "tests/editor/captures/capture_driver.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>

namespace carom::editor {
namespace {

void writeInPlace(const QString& path, const QByteArray& bytes, QIODevice::OpenMode mode) {
    QFile file(path);
    QVERIFY(file.open(mode));
    file.write(bytes);
}

} // namespace

class CaptureFileTest : public QObject {
    Q_OBJECT

private slots:
    void overAMapItsSolidsCountAndItStaysAsItWas() {
        CaptureDriver editor;
        editor.openText(
            R"({"carom": {"format": 2, "pixels": {"perMetre": 4, "origin": {"x": 0, "z": 100}}}, "obstacles": [
            {"id": 5, "type": "post", "bounds": {"min": {"x": 100, "y": 0, "z": 10}, "max": {"x": 101, "y": 2, "z": 50}}}]})");
        const Document& level = editor.document();
        const std::string before = editor.bytes();
        replaceFile(editor.path("game.jsonl"), rangeFrames(0, 20, 100, false));
        editor.chooseFile(editor.path("game.jsonl"));
        editor.trigger("file.captureOverMap");
        QTRY_COMPARE(editor.number(), 100);
        editor.clickFinding(0);
        QTRY_COMPARE(editor.selectedNames(), (QStringList{"7", "post 5"}));
        editor.parts().workspace.cycle(1);
        QCOMPARE(editor.bytes(), before);
        QVERIFY(!level.isModified());

        editor.parts().workspace.cycle(1);
        editor.restart();
        QTRY_COMPARE(editor.number(), 100);
        QCOMPARE(editor.findings().model()->rowCount(), 1);
        editor.parts().workspace.cycle(1);
        QTRY_VERIFY(editor.find("Add rule"));
    }

    void followsAGameThroughHalfLinesAndRestarts() {
        CaptureDriver editor;
        const QString file = editor.path("game.log");
        editor.follow();
        QTRY_VERIFY(editor.notices().contains("does not exist"));
        const QByteArray next = rangeFrame(5);
        writeInPlace(file, rangeFrames(0, 5) + next.left(30), QIODevice::WriteOnly);
        QTRY_COMPARE(editor.number(), 104);
        writeInPlace(file, next.mid(30), QIODevice::Append);
        QTRY_COMPARE(editor.number(), 105);
        QCOMPARE(editor.notices(), "");

        editor.canvas().setFocus();
        editor.keys(",");
        writeInPlace(file, rangeFrames(6, 20), QIODevice::Append);
        QTRY_COMPARE(editor.run().overview().frames, 19);
        QTRY_COMPARE(editor.number(), 104);
        editor.click(CaptureDriver::at(64, 344));
        editor.keys("Ctrl+L");
        QTRY_COMPARE(editor.number(), 119);

        writeInPlace(file, rangeFrames(0, 40, 500), QIODevice::WriteOnly);
        QTRY_COMPARE(editor.number(), 539);
        QCOMPARE(editor.run().overview().frames, 39);
        QCOMPARE(editor.selectedNames(), QStringList{"hero"});
        replaceFile(file, rangeFrames(0, 3));
        QTRY_COMPARE(editor.number(), 102);
        QCOMPARE(editor.findings().model()->rowCount(), 0);

        editor.trigger("break.finding");
        writeInPlace(file, rangeFrames(3, 20), QIODevice::Append);
        QTRY_VERIFY(!editor.run().isLive());
        QTRY_COMPARE(editor.number(), 107);
    }

    void badAndOtherLinesAreCountedAndNamed() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 2) + "score: 3\n" +
                           R"({"frame": 102, "objects": [{"id": "hero", "rect": [1]}]})" + '\n' +
                           rangeFrames(3, 5));
        QVERIFY2(editor.notices().contains("4"), qPrintable(editor.notices()));
        QCOMPARE(editor.findings().model()->index(0, 0).data().toString(), "line 4");
        QVERIFY(std::ranges::any_of(editor.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().endsWith("Other lines skipped: 1 · Bad frames: 1");
        }));
    }

    void openingItAgainReadsWhatTheGameWroteSince() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.openCapture(rangeFrames(0, 4, 900));
        QCOMPARE(editor.parts().workspace.tabs().size(), 1U);
        QCOMPARE(editor.number(), 900);
    }

    void theSampleHasFindings() {
        CaptureDriver editor;
        editor.clickButton("Debug a sample game");
        QTRY_VERIFY(editor.number() >= 0);
        QVERIFY(editor.findings().model()->rowCount() > 0);
        QVERIFY(!editor.action("capture.live")->isEnabled());
    }

    void aDroppedCaptureOpens() {
        CaptureDriver editor;
        replaceFile(editor.path("game.txt"), rangeFrames(0, 20));
        editor.newMap();
        editor.drop({editor.path("game.txt")});
        editor.waitForFiles();
        QTRY_COMPARE(editor.number(), 100);
    }
};

CAROM_TEST_SUITE(CaptureFileTest)

} // namespace carom::editor

#include "capture_file_test.moc"
