#include "editor/base/expression.h"
#include "editor/panels/objects/object_list.h"
#include "editor/panels/objects/object_row.h"
#include "editor/window/style.h"
#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace carom::editor {
namespace {

void drawOneOfEach(EditorDriver& editor) {
    editor.newMap();
    editor.draw("L", {3, 4}, {6, 4});
    editor.draw("R", {8, 6}, {10, 8});
    editor.draw("O", {13, 10}, {14, 10});
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void expressions() {
        for (const auto& [text, value] : {std::pair("3*0.5", 1.5),
                                          {" (1 + 2) / -4", -0.75},
                                          {"2-3-4", -5},
                                          {"1+2*3", 7},
                                          {"12,5", 12.5},
                                          {"1e3", 1000},
                                          {"１２．５", 12.5},
                                          {"−2", -2},
                                          {".5", 0.5}}) {
            QCOMPARE(evaluateExpression(text), value);
        }
        for (const char* text :
             {"", "1/0", "1/(1/0)", "abc", "1 2", "(1", "1)", "1..2", "1e999", "2*", "nan", "1,000.5"}) {
            QVERIFY2(!evaluateExpression(text), text);
        }
        QVERIFY(!evaluateExpression(QString(100'000, '(')));
    }

    void decimalCommaGivesTheSameFile() {
        std::set<std::string> files;
        for (const QLocale::Language language : {QLocale::German, QLocale::C}) {
            QLocale::setDefault(language);
            for (const char* text : {"12,5", "12.5"}) {
                EditorDriver editor;
                editor.newMap();
                editor.draw("C", {8, 8}, {9, 8});
                editor.type("Position x", text);
                QCOMPARE(editor.object(0).position.x, 12.5);
                files.insert(editor.bytes());
            }
        }
        QCOMPARE(files.size(), 1U);
    }

    void inspectorEditsManyAtOnce() {
        EditorDriver editor;
        drawOneOfEach(editor);
        editor.keys("Ctrl+A");
        QCOMPARE(editor.find<QLineEdit>("Position x")->placeholderText(), "mixed");
        editor.type("Position x", "3*0.5");
        editor.type("Height to", "5");
        QCOMPARE(editor.object(0).origin(), (Vec2{1.5, 3.75}));
        QCOMPARE(editor.object(2).origin(), (Vec2{1.5, 10}));
        QCOMPARE(editor.object(1).height.max, 5);
        QCOMPARE(editor.find<QLineEdit>("Position x")->text(), "1.5");
        QCOMPARE(editor.document().history().count(), 5);
    }

    void badValueIsExplainedAndChangesNothing() {
        EditorDriver editor;
        drawOneOfEach(editor);
        const std::string before = editor.bytes();
        for (const auto& [text, reason] : {std::pair("-1", "out of range"), {"<b>wide", "<b>wide"}}) {
            editor.type("Radius", text);
            QVERIFY(editor.window().findChild<QLabel*>("complaint")->text().contains(reason));
            QCOMPARE(editor.find<QLineEdit>("Radius")->text(), "0.5");
        }
        QCOMPARE(editor.bytes(), before);
    }

    void noEditDoublesAnId() {
        EditorDriver editor;
        drawOneOfEach(editor);
        editor.type("Id", "1");
        QVERIFY(editor.window().findChild<QLabel*>("complaint")->text().contains("already"));
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{3});
        editor.keys("Ctrl+A");
        QVERIFY(!editor.find("Id"));
    }

    void everyKindOfFieldEdits() {
        EditorDriver editor;
        drawOneOfEach(editor);
        editor.type("Id", "9007199254740993");
        QCOMPARE(toInteger(editor.object(2).id), 9007199254740993);
        QVERIFY(!editor.find("Jump speed"));
        QTest::keyClick(editor.find("Controller"), Qt::Key_Down);
        editor.type("Jump speed", "9");
        QCOMPARE(editor.object(2).controller.jumpSpeed, 9);

        QTest::mouseClick(editor.find("Collides with"), Qt::LeftButton);
        QWidget* layers = QApplication::activePopupWidget();
        layers->actions().back()->trigger();
        layers->close();
        QVERIFY(editor.object(2).collidesWith == std::vector<std::string>{"world"});

        editor.click({4, 3.75});
        QTest::keyClick(editor.find("One-way"), Qt::Key_Space);
        QVERIFY(editor.object(0).oneWay);
    }

    void colourFollowsType() {
        EditorDriver editor;
        drawOneOfEach(editor);
        const QRgb platform = editor.colourAt({4, 3.75});
        QVERIFY(editor.colourAt({9, 7}) != platform);
        editor.click({9, 7});
        editor.type("Type", "Platform (3)");
        QCOMPARE(editor.colourAt({9, 7}), platform);
    }

    void obstacleOutOfThePlayersHeightIsDimmed() {
        EditorDriver editor;
        drawOneOfEach(editor);
        editor.click({9, 7});
        editor.type("Height from", "1");
        QVERIFY(qBlue(editor.colourAt({9.1, 7.1})) < qBlue(colourOf(editor.object(1))) / 2);
    }

    void customPropertiesKeepTheirType() {
        EditorDriver editor;
        drawOneOfEach(editor);
        for (const auto& [name, text] : {std::pair("damage", "2,5"), {"lit", "true"}, {"code", "007"}}) {
            editor.type("New property", name);
            editor.type(name, text);
        }
        QVERIFY(editor.bytes().find(R"("properties": {"damage": 2.5, "lit": true, "code": "007"})") !=
                std::string::npos);
        editor.clickButton("Remove lit");
        QCOMPARE(editor.object(2).custom.size(), 2U);
    }

    void listFiltersRenamesAndFollowsTheSelection() {
        EditorDriver editor;
        drawOneOfEach(editor);
        auto* list = editor.find<ObjectList>("Objects");
        QCOMPARE(editor.listedRows(),
                 (QStringList{"Platforms", "platform", "Obstacles", "wall", "Bodies", "ball"}));
        editor.click({9, 7});
        QCOMPARE(list->currentIndex().row(), 3);

        editor.keys("Ctrl+R");
        QTest::keyClicks(QApplication::focusWidget(), "Gate");
        editor.keys("Return");
        QTRY_COMPARE(editor.object(1).name, "Gate");

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
        editor.type("Filter objects", "gAT");
        QCOMPARE(editor.listedRows(), (QStringList{"Obstacles", "Gate"}));
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{2});
    }

    void groupsHideAndLock() {
        EditorDriver editor;
        drawOneOfEach(editor);
        editor.click({9, 7});
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>(), "Scenery");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.keys("Ctrl+G");
        QCOMPARE(editor.listedRows().mid(0, 2), (QStringList{"Scenery", "wall"}));
        auto* list = editor.find<ObjectList>("Objects");
        const QRect heading = list->visualRect(list->model()->index(0, 0));

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          ObjectRowDelegate::lockArea(heading).center());
        editor.click({9, 7});
        QVERIFY(editor.selectedIds().empty());
        editor.keys("Ctrl+A");
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{1, 3}));
        QCOMPARE(editor.colourAt({9, 7}), colourOf(editor.object(1)));

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, ObjectRowDelegate::eyeArea(heading).center());
        QVERIFY(editor.colourAt({9, 7}) != colourOf(editor.object(1)));
        editor.saveAs("a.json");
        editor.restart();
        QVERIFY(editor.map().settings.stateOfGroup("Scenery") == (GroupState{true, true, true}));
    }

    void largeSelectionIsSummarisedInTheBackground() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {5, 5});
        for (int doubling = 0; doubling < 12; ++doubling) {
            editor.keys("Ctrl+D");
            editor.keys("Ctrl+A");
        }
        QTRY_VERIFY(editor.find("Friction")->isEnabled());
        editor.type("Friction", "0.25");
        QCOMPARE(editor.object(4095).friction, 0.25);
        QTRY_COMPARE(editor.find<QLineEdit>("Friction")->text(), "0.25");
    }
};

CAROM_TEST_SUITE(PanelsTest)

} // namespace carom::editor

#include "panels_test.moc"
