#include "core/base/phrases.h"
#include "editor/panels/server/problems_panel.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/window/window_scenes.h"

#include <QApplication>
#include <QScrollBar>
#include <QSettings>
#include <QTextEdit>

namespace carom::editor {
namespace {

double canvasShareOf(EditorDriver& editor) {
    QApplication::processEvents();
    const QSize canvas = editor.canvas().viewport()->size();
    return editor.window().size() == QSize(1280, 720) ? canvas.width() * canvas.height() / (1280.0 * 720) : 0;
}

PanelDock& dockOf(EditorDriver& editor, DockId id) {
    return *editor.window().findChild<PanelDock*>(nameOfDock(id));
}

/// The place of each dock in sight and its open panel, and the size of the canvas.
QString arrangementOf(EditorDriver& editor) {
    QApplication::processEvents();
    QString text;
    QDebug out(&text);
    for (const PanelDock* dock : editor.window().findChildren<PanelDock*>()) {
        if (dock->isVisible()) {
            out << dock->objectName() << dock->geometry() << static_cast<int>(dock->view().front);
        }
    }
    out << editor.canvas().size();
    return text;
}

QStringList bottomTabsOf(EditorDriver& editor) {
    QStringList texts;
    for (const PanelTab* tab : dockOf(editor, DockId::Bottom).findChildren<PanelTab*>()) {
        if (tab->isVisible()) {
            texts.append(tab->text());
        }
    }
    return texts;
}

/// Drags the line along the top of a dock.
void dragTopOfDock(EditorDriver& editor, DockId id, int down) {
    const QRect dock = dockOf(editor, id).geometry();
    const QPoint from(dock.center().x(), dock.top() - 1);
    QWindow* window = editor.window().windowHandle();
    QTest::mouseMove(window, from);
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, from + QPoint(0, down));
    QTRY_COMPARE(dockOf(editor, id).geometry().top(), dock.top() + down);
    QTest::mouseRelease(window, Qt::LeftButton, {}, from + QPoint(0, down));
    QApplication::processEvents();
}

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void theCanvasHasMostOfTheWindow_data() {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << Language::English;
        QTest::newRow("Chinese") << Language::SimplifiedChinese;
    }

    void theCanvasHasMostOfTheWindow() {
        QFETCH(const Language, language);
        useLanguage(language);
        EditorDriver editor;
        editor.openText(scenes::withProblems(1, 1));
        editor.open(":/maps/platformer.json");
        editor.keys("Ctrl+A");
        const double editing = canvasShareOf(editor);
        QVERIFY2(editing >= 0.6, qPrintable(arrangementOf(editor)));
        QVERIFY(!dockOf(editor, DockId::Lists).view().isFolded);
        QVERIFY(editor.parts().panels.isClosed(PanelId::History) &&
                editor.parts().panels.isClosed(PanelId::Monitor));

        editor.keys(".");
        editor.waitForFrame(1);
        QVERIFY2(canvasShareOf(editor) >= 0.5, qPrintable(arrangementOf(editor)));
        const auto* timeline = dockOf(editor, DockId::Bottom).findChild<QAbstractSlider*>();
        QVERIFY(timeline->isVisible() && timeline->width() > 800 && timeline->height() >= 30);
        QVERIFY(dockOf(editor, DockId::Explanation).isVisible());
        QVERIFY(dockOf(editor, DockId::Explanation).height() >= 415);
        QVERIFY(dockOf(editor, DockId::Inspector).height() >= 170);
        editor.keys("Shift+F9");
        QCOMPARE(canvasShareOf(editor), editing);
    }

    void warningsAreCountedOnTheFoldedStrip() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(2, 1));
        const QString folded = arrangementOf(editor);
        QTRY_COMPARE(bottomTabsOf(editor), QStringList{"Problems (3)"});
        QCOMPARE(arrangementOf(editor), folded);
        editor.clickButton("Problems (3)");
        QVERIFY(editor.find("Problems"));
        editor.clickButton("Problems (3)");
        QCOMPARE(arrangementOf(editor), folded);
    }

    void anEmptyProblemsPanelIsOneLineHigh() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(0, 0));
        QCOMPARE(editor.problems(), "");
        const PanelDock& dock = dockOf(editor, DockId::Bottom);
        QVERIFY(editor.find("Problems") && dock.height() < 60);
        editor.press({12.5, 10.5});
        editor.parts().tab().server().checker.setFileProblems(
            {{Severity::Warning, Message(phrases::cancelled)}});
        QTRY_COMPARE(bottomTabsOf(editor), QStringList{"Problems (1)"});
        QVERIFY(dock.height() < 60);
        editor.release({12.5, 10.5});
        QTRY_VERIFY(dock.height() > 200);
    }

    void aBounceIsExplainedWithoutScrolling() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("R", {10, 3}, {11, 9});
        editor.draw("O", {8, 6}, {9, 6});
        editor.keys("F7");
        const auto* page = editor.find<QTextEdit>("Explanation");
        QVERIFY(page);
        QTRY_VERIFY(page->toPlainText().contains("Response: bounce"));
        QTRY_COMPARE(page->verticalScrollBar()->maximum(), 0);
    }

    void stoppingGivesBackTheViewThatThePanelsShrank() {
        EditorDriver editor;
        editor.keys("Ctrl+Shift+N");
        editor.draw("R", {10, 3}, {11, 9});
        const Camera before = editor.canvas().camera();
        editor.keys(".");
        editor.waitForFrame(1);
        QVERIFY(editor.canvas().camera().scale() < before.scale());
        editor.keys("Shift+F9");
        QCOMPARE(editor.canvas().camera().scale(), before.scale());
        QVERIFY(length(editor.canvas().camera().centre() - before.centre()) < 1e-9);
    }

    void contactsAreCountedBehindTheTimeline() {
        EditorDriver editor;
        editor.open(":/maps/yard.json");
        editor.keys("F4");
        editor.keys(".");
        editor.waitForFrame(1);
        editor.clickButton("Timeline");
        RunController& run = editor.parts().tab().runController();
        run.goTo(60);
        editor.waitForFrame(60);
        QVERIFY(editor.find("Frame") && !editor.find("Contact log") && !run.frame()->log->empty());
        QCOMPARE(bottomTabsOf(editor).back(), QString("Contacts (%1)").arg(run.frame()->log->size()));
    }

    void problemsAreGroupedByKind() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(10, 2));
        editor.problems();
        const auto* panel = editor.find<ProblemsPanel>("Problems");
        const auto rowOf = [panel](const QString& heading) {
            const QModelIndexList found =
                panel->model()->match(panel->model()->index(0, 0), Qt::DisplayRole, heading);
            return found.value(0).row();
        };
        QCOMPARE(panel->rows().rowCount(), 4);
        editor.clickProblem(rowOf("Hairline gaps (10)"), 0);
        QCOMPARE(panel->rows().rowCount(), 14);
        QVERIFY(panel->viewport()->rect().contains(panel->visualRect(panel->model()->index(5, 0))));
        editor.keys("Left");
        QCOMPARE(panel->rows().rowCount(), 4);

        editor.clickProblem(rowOf("Duplicate obstacles (2)"), 2);
        QCOMPARE(editor.problems(), "");
        QCOMPARE(panel->rows().rowCount(), 1);
        editor.clickProblem(0, 1);
        QTRY_COMPARE(panel->rows().rowCount(), 0);
        QCOMPARE(editor.document().history().count(), 2);

        // It has the keyboard, and folds once that goes back to the canvas.
        QVERIFY(panel->isVisible());
        editor.keys("Escape");
        QTRY_VERIFY(!panel->isVisible());
        QCOMPARE(bottomTabsOf(editor), QStringList{"Problems (0)"});
    }

    void anErrorOpensTheDockOnlyAfterTheDrag() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(0, 0));
        QTRY_COMPARE(bottomTabsOf(editor), QStringList{"Problems (0)"});
        const QString before = arrangementOf(editor);
        const QPoint place = editor.inWindow({12.5, 10.5});
        editor.press({12.5, 10.5});
        editor.move({13.5, 10.5});
        editor.parts().tab().server().checker.setFileProblems(
            {{Severity::Error, Message(phrases::cancelled)}});
        QTest::qWait(150);
        QCOMPARE(bottomTabsOf(editor), QStringList{"Problems (1)"});
        QCOMPARE(arrangementOf(editor), before);
        editor.release({13.5, 10.5});
        QTRY_VERIFY(editor.find("Problems"));
        QCOMPARE(editor.inWindow({12.5, 10.5}), place);
    }

    void oneKeyHidesThePanelsAndBringsBackWhatWasThere() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(1, 0));
        editor.problems();
        editor.clickButton("Prefabs");
        dragTopOfDock(editor, DockId::Bottom, -40);
        dragTopOfDock(editor, DockId::Inspector, 50);
        const QString editing = arrangementOf(editor);
        editor.keys(".");
        editor.waitForFrame(1);
        const QString running = arrangementOf(editor);

        editor.find("Explanation")->setFocus();
        editor.keys("F12");
        QVERIFY(canvasShareOf(editor) > 0.8 && editor.canvas().hasFocus());
        editor.keys("F12");
        QCOMPARE(arrangementOf(editor), running);
        editor.keys("F12");
        editor.keys("Shift+F9");
        QVERIFY(canvasShareOf(editor) > 0.8);
        editor.keys("F12");
        QCOMPARE(arrangementOf(editor), editing);

        editor.keys("F12");
        editor.keys("Ctrl+F");
        QVERIFY(editor.find("Filter objects")->hasFocus());
    }

    void theLayoutIsKeptUntilItIsReset() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(0, 0));
        const QString first = arrangementOf(editor);
        editor.window().addDockWidget(Qt::LeftDockWidgetArea, &dockOf(editor, DockId::Lists));
        editor.trigger("view.history");
        const QString changed = arrangementOf(editor);
        editor.keys("F12");
        editor.restart();
        editor.window().resize(1280, 720);
        QTRY_COMPARE(arrangementOf(editor), changed);
        // Alone in its column, it has nothing to make room for.
        editor.keys(".");
        QVERIFY(editor.find("History"));
        editor.keys("Shift+F9");
        editor.trigger("view.resetLayout");
        QCOMPARE(arrangementOf(editor), first);
    }

    void aLayoutOfAnEarlierReleaseGivesTheDefault_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QVariant>("value");
        QFile file(CAROM_SOURCE_DIR "/tests/editor/window/earlier-layout.hex");
        QVERIFY(file.open(QFile::ReadOnly));
        const QByteArray old = QByteArray::fromHex(file.readAll());
        QTest::newRow("under the key of 1.0.0") << "window/layout" << QVariant(old);
        QTest::newRow("other docks") << "window/docks" << QVariant(QVariantMap{{"state", old}});
        QTest::newRow("damaged")
            << "window/docks"
            << QVariant(QVariantMap{
                   {"state", old.left(40)},
                   {"closed", 3},
                   {"lists", QVariantMap{{"height", -5}, {"edit", QVariantMap{{"front", "timeline"}}}}}});
    }

    void aLayoutOfAnEarlierReleaseGivesTheDefault() {
        QFETCH(const QString, key);
        QFETCH(const QVariant, value);
        EditorDriver editor;
        editor.newMap();
        QSettings().setValue(key, value);
        MainWindow later(editor.path("later"));
        later.resize(1280, 720);
        later.show();
        later.parts().actions[action::fileNewSide]->trigger();
        for (const DockId id : {DockId::Lists, DockId::Inspector, DockId::Bottom}) {
            QTRY_COMPARE(later.findChild<PanelDock*>(nameOfDock(id))->geometry(),
                         dockOf(editor, id).geometry());
        }
    }
};

CAROM_TEST_SUITE(DocksTest)

} // namespace carom::editor

#include "docks_test.moc"
