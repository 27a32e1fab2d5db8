#include "editor/panels/run/timeline_bar.h"
#include "tests/editor/editor_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QListView>
#include <QTextEdit>
#include <QToolButton>

namespace carom::editor {

/// A debugger's window on a sample.
struct DebugSession : EditorDriver {
    explicit DebugSession(const QString& sample) { open(":/maps/" + sample); }

    RunController& run() const { return parts().tab().runController(); }
    const State& state() const { return run().frame()->state; }
    QString explanation() const { return find<QTextEdit>("Explanation")->toPlainText(); }
    QString comparison() { return window().findChild<QLabel*>("comparison")->text(); }

    void pausedAt(std::int64_t frame) const {
        QTRY_VERIFY(!run().isPlaying() && !run().isBehind() && run().frame() != nullptr);
        QCOMPARE(state().frame, frame);
    }

    void goTo(int frame) {
        onDialog([frame](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setIntValue(frame);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        keys("Ctrl+J");
        waitForDialogs();
        canvas().setFocus();
        pausedAt(frame);
    }
};

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void hitboxesShowWhoSleepsAndTheExplanationSinceWhen() {
        DebugSession editor("yard.json");
        editor.openText(
            R"({"obstacles": [{"id": 1, "type": "floor", "bounds": {"min": {"x": 0, "y": 0, "z": 0}, "max": {"x": 9, "y": 2, "z": 1}}}],
            "carom": {"format": 1, "world": {"gravity": {"x": 0, "z": -10}}, "bodies": [{"id": 2, "type": "crate", "position": {"x": 5, "z": 2}, "shape": {"kind": "box", "size": {"x": 2, "z": 2}}}]}})");
        editor.click({5, 2});
        editor.keys("F1");
        editor.goTo(29);
        const Vec2 onCrate{4.4, 2.5};
        const QRgb awake = editor.colourAt(onCrate);
        editor.goTo(40);
        QVERIFY(editor.colourAt(onCrate) != awake);
        QTRY_VERIFY2(editor.explanation().contains("asleep since frame 30"),
                     qPrintable(editor.explanation()));
        editor.trigger("view.hitSleepers");
        QCOMPARE(editor.colourAt(onCrate), awake);
    }

    void theExplanationStartsWithWhatIsAwake() {
        DebugSession editor("yard.json");
        editor.openText(
            R"({"obstacles": [{"id": 1, "type": "floor", "bounds": {"min": {"x": 0, "y": 0, "z": 0}, "max": {"x": 9, "y": 2, "z": 1}}}],
            "carom": {"format": 1, "world": {"gravity": {"x": 0, "z": -10}}, "bodies": [
                {"id": 2, "type": "crate", "position": {"x": 1, "z": 1.5}, "shape": {"kind": "box", "size": {"x": 1, "z": 1}}},
                {"id": 3, "type": "ball", "position": {"x": 4, "z": 1.5}, "shape": {"kind": "circle", "radius": 0.5}, "velocity": {"x": 1, "z": 0}, "restitution": 0, "friction": 0}]}})");
        editor.goTo(40);
        QCOMPARE(editor.state().sleep.sleepers.size(), 1U);
        QTRY_VERIFY2(editor.explanation().contains("ball 3 rests against floor 1"),
                     qPrintable(editor.explanation()));
    }

    void theExplanationNeverBreaksALineInsideAPoint() {
        DebugSession editor("tunnelling.json");
        editor.trigger("break.tunnelling");
        editor.keys("F9");
        QTRY_VERIFY(editor.explanation().contains("(12.25, 1.5)"));
        const QString shown = editor.find<QTextEdit>("Explanation")->document()->toRawText();
        QVERIFY(shown.contains(QStringLiteral("(12.25,") + QChar(QChar::Nbsp) + "1.5)"));
    }

    void fromBreakpointToExplanationToCureToRecording() {
        DebugSession editor("tunnelling.json");
        editor.trigger("break.tunnelling");
        editor.keys("F9");
        editor.pausedAt(12);
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{5, 13}));
        QVERIFY(editor.explanation().startsWith("bullet 13 tunnelled through glass 5"));

        QTest::keyClick(editor.window().findChild<QWidget*>("topBar")->findChildren<QComboBox*>().at(1),
                        Qt::Key_End);
        editor.pausedAt(12);
        QVERIFY(editor.explanation().startsWith("bullet 13 ran into glass 5"));
        QCOMPARE(editor.comparison(), "Differs from the ghost from frame 12");
        QVERIFY(editor.run().frame()->ghost);
        QTest::mouseClick(editor.find("Copy the explanation"), Qt::LeftButton);
        QVERIFY(QGuiApplication::clipboard()->text().contains("\n  touches at t = 0.167 of the frame\n"));

        editor.chooseFile(editor.path("cure.json"));
        editor.trigger("simulation.record");
        QTRY_VERIFY(editor.statusMessage().startsWith("Saved frames 0 to 12"));
        editor.open(editor.path("cure.json"));
        QTRY_COMPARE(editor.comparison(), "As recorded, up to frame 12");
        QVERIFY(editor.document().path().isEmpty());
    }

    void aRecordingOfAnotherVersionOpensAndSaysSo() {
        DebugSession editor("yard.json");
        editor.goTo(3);
        editor.chooseFile(editor.path("old.json"));
        editor.trigger("simulation.record");
        QTRY_VERIFY(editor.statusMessage().startsWith("Saved frames"));
        replaceFile(editor.path("old.json"),
                    contentsOf(editor.path("old.json")).replace("\"simulation\": ", "\"simulation\": 9"));
        editor.open(editor.path("old.json"));
        QVERIFY(editor.notices().contains("of the simulation"));
    }

    void keysAndTheBarMoveThroughTime() {
        DebugSession editor("tunnelling.json");
        editor.goTo(100);
        const State at100 = editor.state();
        for (const char* key : {",", ",", ".", ",", ".", "."}) {
            QTest::keyClick(&editor.canvas(), *key);
        }
        editor.pausedAt(100);
        QVERIFY(editor.state() == at100);

        auto* bar = editor.find<TimelineBar>("Frame");
        QTest::mousePress(bar, Qt::LeftButton, {}, QPointF(bar->placeOf(70), 25).toPoint());
        editor.pausedAt(70);
        QTest::mouseMove(bar, QPointF(bar->placeOf(10), 25).toPoint());
        QTest::mouseRelease(bar, Qt::LeftButton);
        editor.pausedAt(10);

        editor.click(editor.state().find(ObjectId{12})->position);
        editor.keys("F8");
        editor.pausedAt(41);
        editor.keys("Ctrl+End");
        editor.pausedAt(100);
        editor.keys("Shift+F8");
        editor.pausedAt(89);
    }

    void aHeldOrLatchedKeyIsTheNextStepsInput() {
        DebugSession editor("yard.json");
        editor.goTo(5);
        const auto speed = [&] { return editor.state().find(ObjectId{20})->velocity; };
        QTest::keyPress(&editor.canvas(), Qt::Key_Right);
        editor.keys(".");
        QTest::keyRelease(&editor.canvas(), Qt::Key_Right);
        editor.pausedAt(6);
        QCOMPARE(speed().x, 5.625);
        editor.keys(".");
        editor.pausedAt(7);
        QCOMPARE(speed().x, 0.0);

        editor.keys("Left");
        QVERIFY(editor.find<QToolButton>("Hold left")->isChecked());
        QTest::mouseClick(editor.find("Jump in the next step"), Qt::LeftButton);
        editor.keys(".");
        editor.keys(".");
        editor.pausedAt(9);
        QCOMPARE(speed(), (Vec2{-5.625, 13.5}));

        editor.keys("Left");
        editor.goTo(5);
        editor.keys(".");
        editor.pausedAt(6);
        QCOMPARE(speed().x, 5.625);
    }

    void contactsAreSteppedClickedAndLogged() {
        DebugSession editor("yard.json");
        editor.keys("F1");
        editor.keys("F4");
        editor.goTo(60);
        const ExplanationModel& explanationModel = editor.parts().tab().explanationModel();
        const std::vector<Contact> contacts = editor.run().frame()->report.contacts;
        editor.click(contacts.back().point);
        QCOMPARE(explanationModel.contact(), contacts.size() - 1);
        editor.keys("Shift+F7");
        QCOMPARE(explanationModel.contact(), contacts.size() - 2);
        editor.keys("F7");
        editor.keys("F7");
        editor.pausedAt(61);
        QCOMPARE(explanationModel.contact(), 0U);

        editor.type("Filter contacts", "BEAM 32");
        auto* log = editor.find<QListView>("Contact log");
        const QModelIndex first = log->model()->index(log->model()->rowCount() - 1, 0);
        QVERIFY(first.data().toString().endsWith("ball 32 hits beam 7"));
        const int frame = first.data().toString().section(' ', 0, 0).toInt();
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, log->visualRect(first).center());
        editor.pausedAt(frame);
        QVERIFY(editor.explanation().startsWith("ball 32 ran into beam 7"));
    }

    void panelsComeBackAsHighAsTheyWere() {
        DebugSession editor("tunnelling.json");
        editor.goTo(1);
        QApplication::processEvents();
        const int height = editor.find("Explanation")->height();
        for (int run = 0; run < 3; ++run) {
            editor.keys("Shift+F9");
            QApplication::processEvents();
            editor.goTo(1);
        }
        QTRY_VERIFY(std::abs(editor.find("Explanation")->height() - height) <= 4);
    }

    void aLongSeekCanBeStopped() {
        DebugSession editor("yard.json");
        editor.goTo(1);
        editor.run().goTo(1'000'000);
        QTRY_VERIFY(editor.run().overview().goal == 1'000'000);
        editor.clickButton("Stop Here");
        QTRY_VERIFY(!editor.run().isBehind());
        QVERIFY(editor.state().frame > 1 && editor.state().frame < 1'000'000);
        QCOMPARE(editor.state().frame, editor.run().overview().frames);
    }

    void anotherBroadPhaseKeepsTheHistory() {
        DebugSession editor("yard.json");
        editor.goTo(90);
        const Vec2 ball = editor.state().bodies.at(1).position;
        editor.goTo(45);
        QTest::keyClick(editor.window().findChild<QWidget*>("topBar")->findChildren<QComboBox*>().at(2),
                        Qt::Key_Down);
        editor.pausedAt(45);
        QVERIFY(editor.run().frame()->world->settings().broadphase == Broadphase::Quadtree);
        QVERIFY(editor.run().overview().baseline == Baseline::None);
        QCOMPARE(editor.run().overview().recorded, 90);
        editor.goTo(90);
        QCOMPARE(editor.state().bodies.at(1).position, ball);
    }

    void ctrlOrAltClickAsksWhyNotAndSetsAPairsBreakpoint() {
        DebugSession editor("yard.json");
        editor.goTo(1);
        editor.click({9, 1.2});
        editor.click({13.5, 1.5}, Qt::ControlModifier);
        QVERIFY(editor.explanation().startsWith(
            "crate 36 and rock 5 were never candidates: they end the frame 3 m apart."));
        editor.click({5, 0}, Qt::AltModifier);
        QVERIFY(editor.explanation().startsWith("crate 36 and terrain cell (5, 0) were never"));
        editor.keys("Ctrl+B");
        QVERIFY((editor.run().breakpoints() ==
                 std::vector<Breakpoint>{{BreakOn::Pair, ObjectId{36}, Cell{5, 0}}}));
    }

    void draggingAWallRerunsAndDraggingABodyBranches() {
        DebugSession editor("tunnelling.json");
        editor.goTo(60);
        editor.drag({12.375, 7}, {11.375, 7});
        editor.pausedAt(60);
        QCOMPARE(editor.object(4).bounds.min.x, 11.25);
        QCOMPARE(editor.comparison(), "Differs from the ghost from frame 28");

        const std::string map = editor.bytes();
        const auto slow = [&] { return *editor.state().find(ObjectId{11}); };
        editor.drag(slow().position, slow().position + Vec2{0, 1}, Qt::ControlModifier);
        editor.pausedAt(60);
        CAROM_COMPARE_NEAR(length(slow().velocity - Vec2{0, 4}), 0, 0.2);
        editor.type("Position x", "3");
        editor.pausedAt(60);
        QCOMPARE(slow().position, (Vec2{3, 5.5}));
        editor.press({3, 5.5});
        editor.move({5, 2});
        editor.keys("Esc");
        editor.release({5, 2});
        editor.drag({3, 5.5}, {4, 6.5});
        editor.pausedAt(60);
        CAROM_COMPARE_NEAR(length(slow().position - Vec2{4, 6.5}), 0, 0.05);
        QCOMPARE(editor.bytes(), map);
    }

    void theStressTestOpensACopyAtTheFault() {
        DebugSession editor("tunnelling.json");
        editor.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.trigger("simulation.stress");
        editor.waitForDialogs();
        QTRY_COMPARE(editor.parts().workspace.tabs().size(), 2U);
        editor.pausedAt(3);
        QVERIFY(editor.explanation().startsWith("bullet 13 tunnelled through glass 5: it moved 4.5 m"));
    }
};

CAROM_TEST_SUITE(DebuggerTest)

} // namespace carom::editor

#include "debugger_test.moc"
