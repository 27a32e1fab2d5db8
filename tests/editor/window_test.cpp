#include "editor/actions/action_search.h"
#include "editor/tools/tool_descriptor.h"
#include "tests/editor/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScreen>

namespace carom::editor {
namespace {

void turnWheel(EditorDriver& editor, Vec2 at, QPoint pixels, QPoint angle, Qt::KeyboardModifiers modifiers) {
    const QPointF place = editor.canvas().camera().toView(at);
    QWheelEvent wheel(place, editor.canvas().mapToGlobal(place), pixels, angle, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(editor.canvas().viewport(), &wheel);
}

class EventCounter : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstWindowLeavesRoomForItsTitleBar() {
        EditorDriver editor;
        editor.open(samplePaths().front());
        editor.parts().showPanel(PanelId::Problems);
        editor.keys(".");
        editor.waitForFrame(1);
        QVERIFY(editor.window().minimumSizeHint().height() <= 660);

        MainWindow first(editor.path("first"));
        QVERIFY(first.height() <= first.screen()->availableSize().height() - 40);
        const bool isCramped = first.height() < 940;
        first.appear();
        QVERIFY(first.isVisible() && (first.isMaximized() || !isCramped));
    }

    void trackpadPansAndPinches() {
        EditorDriver editor;
        editor.newMap();
        const Camera& camera = editor.canvas().camera();
        turnWheel(editor, {4, 4}, {32, -64}, {5, 5}, {});
        QCOMPARE(camera.centre(), (Vec2{7.5, 5}));

        const QPointF place = camera.toView({4, 4});
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, place,
                                  place, place, 0.5, {});
        QApplication::sendEvent(editor.canvas().viewport(), &pinch);
        QCOMPARE(camera.scale(), 48);
        QCOMPARE(camera.toView({4, 4}), place);
    }

    void smallWheelDeltasAddUpToOneNotch() {
        EditorDriver editor;
        editor.newMap();
        const Camera& camera = editor.canvas().camera();
        const QPointF place = camera.toView({4, 4});
        for (const Qt::KeyboardModifier modifier : {Qt::ControlModifier, Qt::NoModifier}) {
            editor.canvas().lookAt({8.5, 7}, 32);
            turnWheel(editor, {4, 4}, {}, {0, 120}, modifier);
            const Camera once = camera;
            QCOMPARE(camera.toView({4, 4}) == place, modifier == Qt::ControlModifier);
            editor.canvas().lookAt({8.5, 7}, 32);
            for (int i = 0; i < 15; ++i) {
                turnWheel(editor, {4, 4}, {}, {0, 8}, modifier);
            }
            CAROM_COMPARE_NEAR(camera.scale(), once.scale(), 1e-9);
            CAROM_COMPARE_NEAR(length(camera.centre() - once.centre()), 0, 1e-9);
        }
    }

    void spaceAndTheMiddleButtonPan() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("R");
        editor.press({4, 4}, {}, Qt::MiddleButton);
        editor.move({6, 5});
        editor.release({4, 4}, {}, Qt::MiddleButton);
        QCOMPARE(editor.canvas().camera().centre(), (Vec2{6.5, 6}));
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_Space);
        editor.press({4, 4});
        editor.move({2, 4});
        editor.release({4, 4});
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(editor.canvas().camera().centre(), (Vec2{8.5, 6}));
        QVERIFY(editor.map().objects.empty());
    }

    void drawsExactlyFarFromTheOrigin() {
        EditorDriver editor;
        editor.newMap();
        editor.canvas().lookAt({900'000, -900'000}, 3200);
        editor.parts().preferences.set(&Options::gridStep, 0.01);
        editor.draw("R", {900'000.01, -900'000.05}, {900'000.05, -900'000.01});
        QCOMPARE(editor.object(0).bounds, (Aabb{{900'000.01, -900'000.05}, {900'000.05, -900'000.01}}));
        QCOMPARE(editor.colourAt({900'000.03, -900'000.03}), colourOf(editor.object(0)));
    }

    void searchRunsAnAction() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("Ctrl+Shift+P");
        auto* query = editor.window().findChild<ActionSearch*>()->findChild<QLineEdit*>();
        QTest::keyClicks(query, "theme lig");
        QTest::keyClick(query, Qt::Key_Return);
        QTRY_VERIFY(editor.parts().preferences.options().lightTheme);
        QCOMPARE(editor.colourAt({4.25, 4.25}), lightTheme.canvas);
    }

    void contextMenuIsForTheObjectUnderThePointer() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        editor.keys("Escape");
        editor.press({5, 5}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        editor.release({5, 5}, {}, Qt::RightButton);
        QTest::keyClick(menu, Qt::Key_D);
        QVERIFY(editor.map().objects.empty());
    }

    void droppedFileOpens() {
        EditorDriver editor;
        replaceFile(editor.path("dropped.json"), R"({"obstacles": []})");
        editor.newMap();
        editor.drop({editor.path("dropped.json")});
        editor.waitForFiles();
        QCOMPARE(editor.document().title(), "dropped.json");
    }

    void firstStartShowsASampleAndLaterOnesTheLastSession() {
        EditorDriver editor;
        editor.window().start({});
        editor.waitForFiles();
        QCOMPARE(editor.document().title(), "yard.json");
        QVERIFY(editor.document().path().isEmpty());

        editor.openText(R"({"obstacles": []})", "a.json");
        editor.openText(R"({"obstacles": []})", "b.json");
        editor.keys("Ctrl+PgUp");
        editor.canvas().lookAt({50, 60}, 10);
        editor.trigger("view.history");
        editor.restart();
        QCOMPARE(editor.parts().workspace.tabs().size(), 3U);
        QCOMPARE(editor.document().title(), "a.json");
        QCOMPARE(editor.canvas().camera().centre(), (Vec2{50, 60}));
        QVERIFY(editor.find("History"));

        for (int i = 0; i < 3; ++i) {
            editor.keys("Ctrl+W");
        }
        editor.restart();
        editor.clickButton("New top-down map");
        QVERIFY(editor.map().terrain->hasArea());
    }

    void newMapShowsTheOriginAndRoomAboveIt() {
        EditorDriver editor;
        editor.keys("Ctrl+N");
        QApplication::processEvents();
        QVERIFY(editor.canvas().camera().visibleArea().contains(Aabb{{-1, -1}, {24, 14}}));
    }

    void everySampleOpensWithoutAProblem() {
        EditorDriver editor;
        QVERIFY(samplePaths().size() >= 2);
        for (const QString& sample : samplePaths()) {
            editor.open(sample);
            QVERIFY(!editor.map().objects.empty());
            QCOMPARE(editor.notices(), "");
            const QString listed = editor.problems();
            QVERIFY(sample.endsWith("ball-pit.json") ? listed.startsWith("This side view has no")
                                                     : listed.isEmpty());
            QVERIFY(editor.parts().tab().server().checker.problems().empty());
        }
    }

    void eachToolHasItsOwnHint() {
        EditorDriver editor;
        editor.newMap();
        QSet<QString> hints;
        for (const ToolId toolId : allTools) {
            const QAction* tool = editor.action(describeTool(toolId).action);
            editor.keys(tool->shortcut().toString());
            QVERIFY2(tool->isChecked(), qPrintable(tool->text()));
            hints.insert(editor.statusMessage());
        }
        QCOMPARE(hints.size(), std::ssize(allTools));
    }

    void shortcutsAreUniqueAndDocumented() {
        EditorDriver editor;
        const QString manual = contentsOf(CAROM_SOURCE_DIR "/docs/shortcuts.md");
        QSet<QKeySequence> seen;
        for (const QAction* action : editor.window().findChildren<QAction*>()) {
            bool documented = action->shortcuts().isEmpty();
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!seen.contains(key), qPrintable(key.toString()));
                seen.insert(key);
                documented = documented || manual.contains('`' + key.toString() + '`');
            }
            QVERIFY2(documented, qPrintable(action->objectName()));
        }
    }

    void fitsASmallScreenAndNamesItsControls() {
        EditorDriver editor;
        editor.open(samplePaths().front());
        editor.keys("Ctrl+A");
        QApplication::processEvents();
        QCOMPARE(editor.window().size(), QSize(1280, 720));
        QVERIFY(!editor.window()
                     .findChild<QWidget*>("toolStrip")
                     ->findChild<QWidget*>("qt_toolbar_ext_button")
                     ->isVisible());
        for (const QWidget* widget : editor.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isControl = button != nullptr || widget->inherits("QLineEdit") ||
                                   widget->inherits("QComboBox") || widget->inherits("QAbstractScrollArea");
            const bool isNamed = !widget->accessibleName().isEmpty() ||
                                 (button != nullptr && !(button->text() + button->toolTip()).isEmpty());
            QVERIFY2(isNamed || !isControl || !widget->isVisible(), widget->metaObject()->className());
        }
    }

    void f6GoesRoundThePanels() {
        EditorDriver editor;
        editor.newMap();
        QStringList stops;
        for (int i = 0; i < 4; ++i) {
            editor.keys("F6");
            stops.append(QApplication::focusWidget()->accessibleName());
        }
        QCOMPARE(stops, (QStringList{"Filter objects", "Section: Rules", "", "Map canvas"}));
    }

    void usersTextStaysText() {
        EditorDriver editor;
        editor.openText(
            R"({"obstacles": [{"id": 1, "type": "<h1>big", "carom": {"properties": {"<i>x": 1}}}]})",
            "R&D [x].json");
        editor.keys("Ctrl+A");
        for (const QLabel* label : editor.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
            QVERIFY(!label->toolTip().contains("<i>"));
        }
        QCOMPARE(editor.window().findChild<QTabWidget*>()->tabText(0), "R&&D [x].json");
    }

    void nothingRepaintsWhileIdle() {
        EditorDriver editor;
        editor.open(samplePaths().front());
        editor.keys(".");
        editor.waitForFrame(1);
        QTest::qWait(100);
        EventCounter paints;
        qApp->installEventFilter(&paints);
        QTest::qWait(300);
        QCOMPARE(paints.count, 0);
    }
};

CAROM_TEST_SUITE(WindowTest)

/// CTest runs it at display scales of 1, 1.5 and 2.
class DisplayScaleTest : public QObject {
    Q_OBJECT

private slots:
    void clicksLandWhereTheyLookAndEdgesAreCrisp() {
        EditorDriver editor;
        editor.newMap();
        editor.trigger("view.grid");
        editor.canvas().lookAt({8.513, 7.007}, 31.3);
        editor.draw("R", {5, 5}, {9, 9});
        QCOMPARE(editor.object(0).bounds, (Aabb{{5, 5}, {9, 9}}));
        editor.keys("Escape");
        editor.keys("F1");

        const QImage picture = editor.window().grab().toImage();
        const double density = picture.devicePixelRatio();
        const QPoint corner = editor.inWindow({5, 5}) * density;
        for (const QPoint way : {QPoint(1, 0), QPoint(0, -1)}) {
            const QPoint edge = corner + QPoint(-way.y(), -way.x()) * 30;
            std::map<QRgb, int> counts;
            for (int i = -10; i < 10; ++i) {
                ++counts[picture.pixel(edge + way * i)];
            }
            QCOMPARE(counts.size(), 3U);
            QCOMPARE(counts[darkTheme.hitbox], static_cast<int>(density));
            CAROM_COMPARE_NEAR(counts[darkTheme.canvas], 10, density);
        }
    }
};

CAROM_TEST_SUITE(DisplayScaleTest)

} // namespace carom::editor

#include "window_test.moc"
