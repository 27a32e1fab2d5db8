#include "editor/panels/run/timeline_bar.h"
#include "editor/widgets/panel_tab.h"
#include "tests/editor/captures/capture_driver.h"

#include <QAction>
#include <QListView>

namespace carom::editor {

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
};

CAROM_TEST_SUITE(CaptureWindowTest)

} // namespace carom::editor

#include "capture_window_test.moc"
