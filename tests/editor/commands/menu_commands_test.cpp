#include "tests/editor/editor_driver.h"

#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace carom::editor {
namespace {

/// A ball rolls towards a wall.
class MenuSession : public EditorDriver {
public:
    MenuSession() {
        openText(R"({"startPoint": {"x": 1, "z": 1}, "endPoint": {"x": 2, "z": 1}, "obstacles": [
            {"id": 1, "type": "wall", "bounds": {"min": {"x": 10, "z": 4}, "max": {"x": 12, "y": 2, "z": 10}}, "carom": {"name": "R&D"}}],
            "carom": {"bodies": [{"id": 2, "type": "ball", "position": {"x": 4, "z": 7}, "velocity": {"x": 6},
                                  "shape": {"kind": "circle", "radius": 1}}]}})");
    }

    RunController& run() const { return parts().tab().runController(); }

    void triggerWithText(const QString& name, const QString& text) {
        onDialog([text](QWidget& dialog) {
            auto* box = dialog.findChild<QLineEdit*>();
            box->selectAll();
            QTest::keyClicks(box, text);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        trigger(name);
    }

    /// Opens the menu, and gives what it lists below its last separator.
    QList<QAction*> listedBreakpoints() {
        QMenu* menu = breakpointMenu();
        menu->popup({});
        const QList<QAction*> listed = menu->actions();
        return listed.mid(listed.indexOf(action("break.clear")) + 2);
    }

    QMenu* breakpointMenu() {
        const QList<QMenu*> menus = window().findChildren<QMenu*>();
        return *std::ranges::find_if(
            menus, [this](const QMenu* menu) { return menu->actions().contains(action("break.clear")); });
    }

    void appendMove() const {
        QFile file(path("moves.jsonl"));
        QVERIFY(file.open(QIODevice::Append));
        file.write(
            R"({"time": 1, "player": "a", "from": {"x": 1, "z": 1}, "to": {"x": 2, "z": 1}, "radius": 0.5})"
            "\n");
    }
};

} // namespace

class MenuCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theDeepOverlapBreakpointAsksForADepth() {
        MenuSession editor;
        for (const char* wrong : {"-1", "deep"}) {
            editor.triggerWithText("break.overlap", wrong);
            QCOMPARE(editor.statusMessage(), "The depth must be a number, 0 or more.");
            QVERIFY(!editor.action("break.overlap")->isChecked());
        }
        editor.answer("Cancel");
        editor.trigger("break.overlap");
        QVERIFY(editor.run().breakpoints().empty() && !editor.action("break.overlap")->isChecked());

        editor.triggerWithText("break.overlap", "1/4");
        QCOMPARE(editor.run().breakpoints().size(), 1U);
        QCOMPARE(editor.run().breakpoints()[0].depth, 0.25);
        QVERIFY(editor.action("break.overlap")->isChecked());
        editor.trigger("break.overlap");
        QVERIFY(editor.run().breakpoints().empty());
    }

    void breakpointsOnObjectsAreListedAndRemovedByAClick() {
        MenuSession editor;
        editor.trigger("break.jitter");
        editor.click({11, 7});
        editor.keys("Ctrl+B");
        editor.click({4, 7}, Qt::ShiftModifier);
        editor.keys("Ctrl+B");
        const QList<QAction*> listed = editor.listedBreakpoints();
        QCOMPARE(listed.size(), 2);
        QVERIFY2(listed[0]->text().startsWith("R&&D"), qPrintable(listed[0]->text()));
        QVERIFY(listed[1]->text().contains(" with ") && listed[1]->text().contains("ball 2"));

        QMenu* menu = editor.breakpointMenu();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(listed[0]).center());
        QCOMPARE(editor.listedBreakpoints().size(), 1);
        menu->close();
        QCOMPARE(editor.run().breakpoints().size(), 2U);
        QCOMPARE(editor.run().breakpoints()[1].kind, BreakOn::Pair);
    }

    void zoomKeysKeepTheMiddleOfTheView() {
        MenuSession editor;
        const Camera& camera = editor.canvas().camera();
        const Vec2 middle = camera.centre();
        editor.keys("Ctrl+=");
        QCOMPARE(camera.scale(), 48.0);
        editor.keys("Ctrl+-");
        QCOMPARE(camera.scale(), 32.0);
        editor.keys("Ctrl+0");
        QCOMPARE(camera.scale(), Camera::normalScale);
        QVERIFY(length(camera.centre() - middle) < camera.metres(2));
    }

    void aTypedGridStepIsCheckedAndThenSnappedTo() {
        MenuSession editor;
        editor.triggerWithText("view.gridStep", "3");
        editor.triggerWithText("view.gridStep", "0");
        QVERIFY(editor.statusMessage().startsWith("The grid step must be a number from"));
        editor.draw("R", {2.6, 11.6}, {6.4, 9.4});
        QCOMPARE(editor.document().selectionBounds(), (Aabb{{3, 9}, {6, 12}}));
    }

    void theActionSearchIsWorkedByKeys() {
        MenuSession editor;
        editor.keys("Ctrl+Shift+P");
        QTest::keyClicks(editor.find("Search actions"), "qqq");
        QCOMPARE(editor.find<QTreeWidget>("Matching actions")->topLevelItem(0)->text(0), "No action matches");
        editor.keys("Down, Up, Return, Escape");
        QVERIFY(!editor.find("Search actions") && editor.canvas().hasFocus());

        editor.keys("Ctrl+Shift+P");
        QTest::keyClicks(editor.find("Search actions"), "zoom");
        editor.keys("Up, Down, Return");
        QTRY_COMPARE(editor.canvas().camera().scale(), 32 / 1.5);
    }

    void cuttingARunForgetsItsLaterFrames() {
        MenuSession editor;
        editor.triggerWithText("simulation.toFrame", "20");
        editor.waitForFrame(20);
        editor.triggerWithText("simulation.toFrame", "5");
        QTRY_COMPARE(editor.run().frame()->state.frame, 5);
        QCOMPARE(editor.run().overview().frames, 20);
        editor.trigger("simulation.cut");
        QTRY_COMPARE(editor.run().overview().frames, 5);
    }

    void aRecordingIsNotSavedOverAnOpenMap() {
        MenuSession editor;
        const QByteArray before = contentsOf(editor.path("level.json"));
        editor.keys(".");
        editor.waitForFrame(1);
        editor.answer("Cancel");
        editor.trigger("simulation.record");
        editor.chooseFile(editor.path("level.json"));
        editor.answer("OK");
        editor.trigger("simulation.record");
        editor.waitForDialogs();
        editor.waitForFiles();
        QCOMPARE(editor.told(), "That is the file of an open map. Choose another name.");
        QCOMPARE(contentsOf(editor.path("level.json")), before);
    }

    void aRefusedExportListsFiveErrorsAndCountsTheRest() {
        QByteArrayList inverted;
        for (int id = 1; id <= 7; ++id) {
            inverted.append(QString(R"({"id": %1, "bounds": {"min": {"x": %1}}})").arg(id).toUtf8());
        }
        EditorDriver editor;
        editor.openText(R"({"obstacles": [)" + inverted.join(',') + "]}");
        editor.chooseFile(editor.path("out.json"));
        editor.answer("OK");
        editor.trigger("file.exportAgain");
        editor.waitForDialogs();
        const QStringList lines = editor.told().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 7);
        QCOMPARE(lines.back(), "And 2 more.");
        QVERIFY(!QFile::exists(editor.path("out.json")));
    }

    void followingALogIsSwitchedOnAndOffAndOutlastsTheFile() {
        MenuSession editor;
        const FollowedLog& log = editor.parts().tab().server().log;
        editor.appendMove();
        editor.chooseFile(editor.path("moves.jsonl"));
        editor.trigger("server.openLog");
        QTRY_COMPARE(log.entries().size(), 1U);
        editor.appendMove();
        editor.clickButton("Follow");
        QTRY_COMPARE(log.entries().size(), 2U);

        QVERIFY(QFile::remove(editor.path("moves.jsonl")));
        QTRY_COMPARE(log.errors(), QStringList{"The log is missing, or is not a plain file."});
        QCOMPARE(log.entries().size(), 2U);
        editor.appendMove();
        QTRY_COMPARE(log.entries().size(), 1U);
        QVERIFY(log.errors().isEmpty());

        editor.clickButton("Follow");
        QVERIFY(!log.isFollowing());
        QCOMPARE(log.entries().size(), 1U);
    }
};

CAROM_TEST_SUITE(MenuCommandsTest)

} // namespace carom::editor

#include "menu_commands_test.moc"
