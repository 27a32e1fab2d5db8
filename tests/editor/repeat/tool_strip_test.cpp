#include "editor/tools/tool_descriptor.h"
#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace carom::editor {
namespace {

/// Null if no button of the strip shows the tool.
QToolButton* stripButtonOf(EditorDriver& editor, const QString& tool) {
    for (QToolButton* button :
         editor.window().findChild<QWidget*>("toolStrip")->findChildren<QToolButton*>()) {
        if (button->defaultAction() == editor.action(tool)) {
            return button;
        }
    }
    return nullptr;
}

QPoint middleInWindow(const QWidget* widget) {
    return widget->mapTo(widget->window(), widget->rect().center());
}

void clickInOpenToolList(qsizetype entry) {
    auto* list = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(list);
    QTest::mouseClick(list, Qt::LeftButton, {}, list->actionGeometry(list->actions().at(entry)).center());
}

} // namespace

class ToolStripTest : public QObject {
    Q_OBJECT

private slots:
    void everyToolShowsOnAButtonOnceItIsChosen() {
        EditorDriver editor;
        editor.newMap();
        // A screen 720 pixels high, less a title bar and a task bar.
        editor.window().resize(1280, 650);
        QTRY_COMPARE(editor.window().height(), 650);
        QApplication::processEvents();
        QSet<const QToolButton*> buttons;
        for (const ToolId toolId : allTools) {
            const ToolDescriptor tool = describeTool(toolId);
            editor.keys(tool.key.toString());
            const QToolButton* button = stripButtonOf(editor, tool.action);
            QVERIFY2(button != nullptr && button->isChecked() && button->isVisible(), qPrintable(tool.title));
            QCOMPARE(buttons.contains(button), tool.sharesButton);
            buttons.insert(button);
        }
    }

    void aSharedButtonPicksItsToolOrOpensItsList() {
        EditorDriver editor;
        editor.newMap();
        QWindow* window = editor.window().windowHandle();
        const QPoint place = middleInWindow(stripButtonOf(editor, "tool.box"));
        const Workspace& workspace = editor.parts().workspace;
        QTest::mouseClick(window, Qt::LeftButton, {}, place);
        QCOMPARE(workspace.tool(), ToolId::Box);
        QVERIFY(!QApplication::activePopupWidget());
        QTest::mouseClick(window, Qt::LeftButton, {}, place);
        clickInOpenToolList(1);
        QCOMPARE(workspace.tool(), ToolId::Circle);

        editor.keys("S");
        QTest::mouseClick(window, Qt::RightButton, {}, place);
        QCOMPARE(workspace.tool(), ToolId::Select);
        clickInOpenToolList(0);
        QCOMPARE(workspace.tool(), ToolId::Box);

        editor.keys("S");
        QTest::mousePress(window, Qt::LeftButton, {}, place);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::mouseRelease(window, Qt::LeftButton, {}, place);
        clickInOpenToolList(2);
        QCOMPARE(workspace.tool(), ToolId::Polygon);

        editor.restart();
        QVERIFY(stripButtonOf(editor, "tool.polygon") && !stripButtonOf(editor, "tool.box"));
    }

    void toolsRememberTheirSettings() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("O");
        auto* radius = editor.find<QLineEdit>("Ball radius");
        QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {}, middleInWindow(radius));
        QTRY_VERIFY(radius->hasSelectedText());
        QTest::keyClicks(radius, "/2");
        editor.keys("Return");
        QVERIFY(editor.canvas().hasFocus());
        editor.type("Ball radius", "-1");
        QVERIFY(editor.statusMessage().contains("out of range"));
        editor.keys("B");
        editor.keys("[");
        editor.keys("]");
        QCOMPARE(editor.find<QLineEdit>("Brush size")->text(), "2");

        editor.restart();
        editor.newMap();
        editor.keys("O");
        editor.click({5, 5});
        editor.trigger("map.insertBall");
        QVERIFY(editor.object(0).shapes[0].shape == Shape(Circle{0.25}));
        QVERIFY(editor.object(1).shapes[0].shape == Shape(Circle{0.25}));
    }

    void everyToolsSettingsFitInOneRow() {
        EditorDriver editor;
        editor.newMap();
        const auto* bar = editor.window().findChild<QWidget*>("toolSettings");
        for (const ToolId toolId : allTools) {
            editor.keys(describeTool(toolId).key.toString());
            QVERIFY2(bar->isHidden() || bar->height() < 40, qPrintable(describeTool(toolId).title));
        }
    }

    void aClickOnTheSettingsDrawsNothing() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("O");
        const auto* bar = editor.window().findChild<QWidget*>("toolSettings");
        QVERIFY(editor.canvas().rect().contains(
            QRect(editor.canvas().mapFromGlobal(bar->mapToGlobal(QPoint())), bar->size())));
        QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {},
                          bar->mapTo(&editor.window(), QPoint(20, 12)));
        QVERIFY(editor.map().objects.empty());
        editor.keys("S");
        QVERIFY(!bar->isVisible());
    }
};

CAROM_TEST_SUITE(ToolStripTest)

} // namespace carom::editor

#include "tool_strip_test.moc"
