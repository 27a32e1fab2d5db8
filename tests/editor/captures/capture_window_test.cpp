#include "core/capture/playback/capture_view.h"
#include "editor/base/text.h"
#include "editor/canvas/view/follower.h"
#include "editor/canvas/view/minimap.h"
#include "editor/panels/run/timeline_bar.h"
#include "editor/widgets/panel_tab.h"
#include "tests/editor/editor_driver.h"

#include <QAction>
#include <QLabel>
#include <QListView>
#include <QTableView>
#include <QTextEdit>

namespace carom::editor {
namespace {

constexpr auto rangeStatics =
    R"({"id": "floor", "type": "wall", "rect": [0, 360, 640, 40], "static": true},)"
    R"({"id": "post", "type": "wall", "rect": [400, 200, 4, 160], "static": true},)";

/// A hero walks along a floor. From frame 1 to 9 a bullet flies at 40 px a frame, and is past the post in
/// frame 7.
QByteArray rangeFrame(int index, int firstNumber = 100, bool hasStatics = true) {
    QString objects = index == 0 && hasStatics ? rangeStatics : "";
    objects += QString(R"({"id": "hero", "type": "hero", "rect": [%1, 328, 32, 32]})").arg(40 + 2 * index);
    if (index >= 1 && index <= 9) {
        objects += QString(R"(,{"id": 7, "type": "bullet", "circle": [%1, 300, 4]})").arg(140 + 40 * index);
    }
    return QString(R"({"frame": %1, "objects": [%2]})").arg(firstNumber + index).arg(objects).toUtf8() + '\n';
}

QByteArray rangeFrames(int from, int end, int firstNumber = 100, bool hasStatics = true) {
    QByteArray lines;
    for (int index = from; index < end; ++index) {
        lines += rangeFrame(index, firstNumber, hasStatics);
    }
    return lines;
}

/// In 200 frames, a hero runs 4,000 px along a floor. A coin lies on the floor at X = 3,000 from frame 50 on.
QByteArray longRunFrames() {
    QString lines;
    for (int frame = 0; frame < 200; ++frame) {
        lines += QString(R"({"frame": %1, "objects": [{"id": "hero", "rect": [%2, 320, 32, 32]}%3%4]})")
                     .arg(frame)
                     .arg(40 + 20 * frame)
                     .arg(frame == 0 ? R"(,{"id": "floor", "rect": [0, 360, 4200, 40], "static": true})" : "",
                          frame >= 50 ? R"(,{"id": "coin", "rect": [3000, 356, 4, 4]})" : "") +
                 '\n';
    }
    return lines.toUtf8();
}

void writeInPlace(const QString& path, const QByteArray& bytes, QIODevice::OpenMode mode) {
    QFile file(path);
    QVERIFY(file.open(mode));
    file.write(bytes);
}

/// Works a window that shows a capture. Points are in the game's units.
class CaptureDriver : public EditorDriver {
public:
    RunController& run() const { return parts().tab().runController(); }

    /// The game's number of the frame on show, or -1 until that is the frame asked for.
    std::int64_t number() const {
        const Frame* frame = parts().workspace.current() ? run().frame() : nullptr;
        return frame && !run().isBehind() ? frame->numberOf(frame->state.frame) : -1;
    }

    void openCapture(const QByteArray& lines) {
        replaceFile(path("game.log"), lines);
        parts().files.opener.open(path("game.log"));
        waitForFiles();
        QTRY_VERIFY(number() >= 0);
        canvas().fitMap();
    }

    void follow() {
        parts().files.opener.openCapture(path("game.log"), {.follows = true});
        waitForFiles();
    }

    void goTo(std::int64_t index) const {
        run().goTo(index);
        QTRY_VERIFY(number() >= 0);
    }

    static Vec2 at(double x, double y) { return shownUnits().fromShown(Vec2{x, y}, Unit::Position); }

    bool shows(double x, double y) const {
        return areaInSight(canvas().camera(), parts().preferences.options()).contains(at(x, y));
    }

    void zoomInOn(double x, double y) const { canvas().lookAt(at(x, y), 32 / length(at(32, 0) - at(0, 0))); }

    double canvasShare() const {
        QCoreApplication::processEvents();
        return canvas().viewport()->width() * canvas().viewport()->height() / (1280.0 * 720);
    }

    QStringList selectedNames() const {
        QStringList names;
        for (const ObjectPtr& object : document().selectedObjects()) {
            names.append(QString::fromStdString(object->name));
        }
        names.sort();
        return names;
    }

    QString explained() const { return find<QTextEdit>("Explanation")->toPlainText(); }

    QTableView& findings() {
        parts().showPanel(PanelId::Findings);
        QCoreApplication::processEvents();
        return *find<QTableView>("Findings");
    }

    void clickFinding(int row) {
        const QTableView& list = findings();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, 1)).center());
    }
};

} // namespace

class CaptureWindowTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheGamesOwnNumbersNamesAndUnits() {
        CaptureDriver editor;
        editor.openCapture("Hello from the game\n" + rangeFrames(0, 20));
        QCOMPARE(editor.number(), 100);
        QVERIFY(shownUnits().inPixels && shownUnits().yDown);
        editor.click(CaptureDriver::at(56, 344));
        QCOMPARE(editor.selectedNames(), QStringList{"hero"});
        editor.keys(".");
        QTRY_COMPARE(editor.number(), 101);
        QVERIFY2(editor.explained().contains("(42, 328) px"), qPrintable(editor.explained()));
        QCOMPARE(editor.map().objects.size(), 4U);
        editor.keys("Ctrl+End");
        QTRY_COMPARE(editor.number(), 119);
        QCOMPARE(editor.map().objects.size(), 3U);
        editor.keys("F9");
        QTRY_VERIFY(!editor.run().isPlaying() && editor.number() == 119);
    }

    void aSelectionLastsWhileItsObjectIsAway() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.goTo(9);
        editor.click(CaptureDriver::at(500, 300));
        editor.keys(".");
        QTRY_COMPARE(editor.number(), 110);
        QVERIFY(editor.selectedNames().isEmpty());
        QVERIFY(editor.explained().contains("bullet 7 is not in this frame"));
        editor.keys(",");
        QTRY_COMPARE(editor.selectedNames(), QStringList{"7"});
    }

    void aFindingLeadsToItsFrameObjectsAndGhost() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.clickButton("Timeline");
        QCOMPARE(editor.find<TimelineBar>("Frame")->maximum(), 19);
        QCOMPARE(editor.run().overview().findings, std::vector<std::int64_t>{7});
        QCOMPARE(editor.findings().model()->rowCount(), 1);
        const QString sentence = editor.findings().model()->index(0, 2).data().toString();
        editor.clickFinding(0);
        QTRY_COMPARE(editor.number(), 107);
        QCOMPARE(editor.selectedNames(), (QStringList{"7", "post"}));
        QVERIFY(editor.explained().contains(sentence));

        editor.canvas().lookAt(CaptureDriver::at(400, 300), 400);
        const QRgb withGhost = editor.colourAt(CaptureDriver::at(396, 298.5));
        editor.keys(".");
        QTRY_COMPARE(editor.number(), 108);
        QVERIFY(qGreen(withGhost) > qGreen(editor.colourAt(CaptureDriver::at(396, 298.5))) + 15);
        editor.canvas().setFocus();
        editor.keys("Ctrl+F8");
        QTRY_COMPARE(editor.number(), 107);
    }

    void twoObjectsSayHowNearTheyCame() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.click(CaptureDriver::at(56, 344));
        editor.click(CaptureDriver::at(402, 250), Qt::ControlModifier);
        QVERIFY(editor.explained().contains("328 px apart"));
        QTRY_VERIFY2(editor.explained().contains("290 px"), qPrintable(editor.explained()));
        editor.clickButton("Nearest");
        QTRY_COMPARE(editor.number(), 119);
    }

    void breakpointsContactsAndTheLogWork() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.keys("F4");
        editor.parts().showPanel(PanelId::ContactLog);
        QTRY_VERIFY(editor.find<QListView>("Contact log"));
        QTRY_COMPARE(editor.find<QListView>("Contact log")->model()->index(0, 0).data().toString(),
                     "100   hero touches wall floor");
        editor.keys("F7");
        QTRY_COMPARE(editor.number(), 101);
        editor.trigger("break.tunnelling");
        editor.keys("F9");
        QTRY_VERIFY(!editor.run().isPlaying());
        QTRY_COMPARE(editor.number(), 107);
        QCOMPARE(editor.selectedNames(), (QStringList{"7", "post"}));
    }

    void nothingEditsACapture() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        const std::string before = editor.bytes();
        editor.drag(CaptureDriver::at(56, 344), CaptureDriver::at(60, 200));
        for (const char* key : {"Del", "Right", "Ctrl+D", "R", "Shift+F9"}) {
            editor.keys(key);
        }
        QCOMPARE(editor.selectedNames(), QStringList{"hero"});
        QCOMPARE(editor.bytes(), before);
        QVERIFY(editor.run().isActive());
        QCOMPARE(editor.parts().workspace.tool(), ToolId::Select);
        for (const char* name :
             {"file.save", "file.export", "edit.delete", "simulation.cut", "server.view", "view.pixels"}) {
            QVERIFY2(!editor.action(name)->isEnabled(), name);
        }
        QVERIFY(!editor.document().edit("Clear", [](const Map& map) { return patchBetween(map, {}); }));
    }

    void aFrameBecomesAMapWithItsVelocities() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.goTo(6);
        editor.window().resize(1280, 720);
        editor.keys("Ctrl+Alt+M");
        QTRY_VERIFY(!editor.document().isCapture());
        QCOMPARE(editor.document().title(), "game, frame 106");
        const auto bullet = std::ranges::find(editor.map().objects, "bullet", &MapObject::type);
        QVERIFY(bullet != editor.map().objects.end());
        QCOMPARE(shownUnits().toShown((*bullet)->velocity, Unit::MetresPerSecond).x, 2400.0);
        QVERIFY(editor.action("file.save")->isEnabled());
        QTRY_VERIFY(editor.find("Add rule"));
        QCOMPARE(editor.window().width(), 1280);
    }

    void overAMapItsSolidsCountAndItStaysAsItWas() {
        CaptureDriver editor;
        editor.openText(
            R"({"carom": {"format": 2, "pixels": {"perMetre": 4, "origin": {"x": 0, "z": 100}}}, "obstacles": [
            {"id": 5, "type": "post", "bounds": {"min": {"x": 100, "y": 0, "z": 10}, "max": {"x": 101, "y": 2, "z": 50}}}]})");
        Document& level = editor.document();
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

    void theCameraFollowsAMoverInPlayAndInRewinding() {
        CaptureDriver editor;
        editor.openCapture(longRunFrames());
        editor.zoomInOn(56, 336);
        editor.click(CaptureDriver::at(56, 336));
        editor.keys("Shift+F");
        QVERIFY(editor.find("Following hero"));
        int framesOutOfView = 0;
        const QObject watch;
        connect(&editor.run(), &RunController::frameChanged, &watch, [&] {
            const auto frame = static_cast<double>(editor.run().frame()->state.frame);
            framesOutOfView += editor.shows(56 + 20 * frame, 336) ? 0 : 1;
        });
        editor.run().setSpeed(5);
        editor.keys("F9");
        QTRY_VERIFY(!editor.run().isPlaying() && editor.number() == 199);
        for (const std::int64_t frame : {20, 150, 149, 80}) {
            editor.goTo(frame);
        }
        QCOMPARE(framesOutOfView, 0);
        // It comes to rest with room on each side, wherever the other movers are.
        QTRY_VERIFY(editor.shows(1656 - 300, 336) && editor.shows(1656 + 300, 336));
    }

    void theMinimapAppearsDuringPlayAndLeadsAlongTheLevel() {
        CaptureDriver editor;
        editor.openCapture(longRunFrames());
        editor.zoomInOn(56, 336);
        editor.run().setSpeed(0.25);
        editor.keys("F9");
        QTRY_VERIFY(editor.find("Minimap"));
        QVERIFY(editor.run().isPlaying());
        auto* minimap = editor.find<Minimap>("Minimap");
        const QPointF place = minimap->placeOf(CaptureDriver::at(3500, 380));
        editor.goTo(199);
        QCOMPARE(minimap->placeOf(CaptureDriver::at(3500, 380)), place);
        QTest::mouseClick(minimap, Qt::LeftButton, {}, place.toPoint());
        QVERIFY(editor.shows(3500, 380) && !editor.shows(56, 336));
    }

    void steppingOneContactFindsItAndBringsItIntoView() {
        CaptureDriver editor;
        editor.openCapture(longRunFrames());
        editor.zoomInOn(56, 336);
        editor.keys("F7");
        QTRY_COMPARE(editor.number(), 50);
        QTRY_VERIFY(editor.shows(3002, 360));
        QVERIFY2(editor.explained().contains("coin"), qPrintable(editor.explained()));
        editor.keys("F7");
        QTRY_COMPARE(editor.number(), 51);
        editor.keys("Shift+F7");
        QTRY_COMPARE(editor.number(), 50);
    }

    void aFindingComesIntoViewAndFollowingResumesAfterIt() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.click(CaptureDriver::at(56, 344));
        editor.keys("Shift+F");
        editor.canvas().zoomBy(20);
        editor.clickFinding(0);
        QTRY_VERIFY(editor.shows(420, 300) && editor.shows(380, 300));
        editor.keys("F9");
        QTRY_VERIFY(!editor.run().isPlaying() && editor.number() == 119);
        QVERIFY(editor.find("Following hero") && editor.shows(94, 344));
    }

    void findingsAreCountedInTheDockAndLeaveHalfTheWindow() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        QTRY_VERIFY(editor.find<QTableView>("Findings"));
        QCOMPARE(editor.window().size(), QSize(1280, 720));
        QVERIFY2(editor.canvasShare() >= 0.5, qPrintable(QString::number(editor.canvasShare())));
        QVERIFY(editor.find("Filter objects") && !editor.action("view.inspector")->isEnabled());
        editor.clickButton("Findings (1)");
        editor.goTo(7);
        QVERIFY(!editor.find<QTableView>("Findings") && editor.canvasShare() >= 0.6);
        editor.clickButton("Timeline");
        QVERIFY(editor.find<TimelineBar>("Frame") && editor.canvasShare() >= 0.5);

        editor.open(":/maps/yard.json");
        editor.keys(".");
        editor.waitForFrame(1);
        QVERIFY(std::ranges::none_of(editor.window().findChildren<PanelTab*>(), [](const PanelTab* tab) {
            return tab->isVisible() && tab->text().startsWith("Findings");
        }));
    }

    void theSampleHasFindings() {
        CaptureDriver editor;
        editor.clickButton("Debug a sample game");
        QTRY_VERIFY(editor.number() >= 0);
        QVERIFY(editor.findings().model()->rowCount() > 0);
        QVERIFY(!editor.action("capture.live")->isEnabled());
    }
};

CAROM_TEST_SUITE(CaptureWindowTest)

} // namespace carom::editor

#include "capture_window_test.moc"
