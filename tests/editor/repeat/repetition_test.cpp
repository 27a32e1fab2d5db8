#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace carom::editor {
namespace {

void drawCrateToRepeat(EditorDriver& editor) {
    editor.newMap();
    editor.draw("R", {2, 4}, {3.5, 5});
}

/// To whatever has the focus, without Enter.
void typeIntoPreview(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void chooseArrayPattern(const EditorDriver& editor, const QString& pattern) {
    QTest::keyClicks(editor.find<QComboBox>("Array"), pattern);
}

} // namespace

class RepetitionTest : public QObject {
    Q_OBJECT

private slots:
    void duplicateRepeatsHoweverTheCopyWasMoved() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+D");
        editor.drag({3.25, 4}, {4.25, 4.5});
        editor.keys("Ctrl+D");
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(3).bounds, (Aabb{{6.5, 4}, {8, 5}}));
        editor.keys("Up");
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(4).bounds, (Aabb{{8, 4.5}, {9.5, 5.5}}));
        editor.type("Position x", "+=1");
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(5).bounds, (Aabb{{11.5, 4.75}, {13, 5.75}}));

        editor.click({2.5, 4.5});
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(6).bounds, (Aabb{{2.5, 3.5}, {4, 4.5}}));
    }

    void undoDoesNotConfuseDuplicate() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+D");
        editor.type("Position x", "+=2.5");
        editor.keys("Ctrl+D");
        const Aabb third = editor.object(2).bounds;
        QCOMPARE(third, (Aabb{{8, 3}, {9.5, 4}}));
        for (const char* key : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+D"}) {
            editor.keys(key);
        }
        QCOMPARE(editor.object(2).bounds, third);

        // The new box takes the key of the copy that was undone.
        for (int i = 0; i < 3; ++i) {
            editor.keys("Ctrl+Z");
        }
        editor.draw("R", {10, 8}, {11, 9});
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(2).bounds, (Aabb{{10.5, 7.5}, {11.5, 8.5}}));
    }

    void twentyCratesTakeThreeActionsAndOneUndo() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        const std::string before = editor.bytes();
        editor.keys("Ctrl+Shift+D");
        typeIntoPreview("20");
        QCOMPARE(editor.map().objects.size(), 20U);
        QVERIFY(editor.colourAt({12, 4.5}) != editor.colourAt({12, 6.5}));
        QCOMPARE(editor.document().history().count(), 1);
        QVERIFY(editor.statusMessage().startsWith("Enter applies"));
        editor.keys("Return");
        QVERIFY(!editor.find("Count") && editor.canvas().hasFocus());
        QCOMPARE(editor.object(19).bounds, (Aabb{{30.5, 4}, {32, 5}}));
        QCOMPARE(editor.selectedIds().size(), 20U);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
    }

    void aLargePreviewWaitsForTheTypingToPause() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+Shift+D");
        typeIntoPreview("2001");
        editor.keys("Backspace");
        QTRY_COMPARE(editor.map().objects.size(), 200U);
        typeIntoPreview("1000");
        editor.keys("Return");
        QVERIFY(editor.statusMessage().contains("500000") && editor.document().inGesture());
        QCOMPARE(editor.map().objects.size(), 5U);
    }

    void anInterruptedArrayLeavesNoTrace() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        const std::string before = editor.bytes();
        const std::array<std::function<void()>, 5> interruptions{[&] { editor.keys("Escape"); },
                                                                 [&] { editor.clickButton("Cancel"); },
                                                                 [&] { editor.trigger("tool.circle"); },
                                                                 [&] {
                                                                     editor.press({9, 4.5});
                                                                     editor.move({12, 4.5});
                                                                     editor.keys("Ctrl+Z");
                                                                     editor.release({12, 4.5});
                                                                 },
                                                                 [&] {
                                                                     editor.keys("Ctrl+N");
                                                                     editor.keys("Ctrl+W");
                                                                 }};
        for (const auto& interrupt : interruptions) {
            editor.keys("Ctrl+Shift+D");
            typeIntoPreview("7");
            QCOMPARE(editor.map().objects.size(), 7U);
            interrupt();
            QCOMPARE(editor.bytes(), before);
            QVERIFY(!editor.find("Count") && !editor.document().inGesture());
        }
        editor.click({12, 9});
        QVERIFY(editor.selectedIds().empty());
    }

    void theMouseStretchesRowsAndGrids() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+Shift+D");
        editor.click({3, 0.4});
        QCOMPARE(editor.map().objects.size(), 5U);
        QCOMPARE(editor.object(4).bounds, (Aabb{{2, 0}, {3.5, 1}}));
        chooseArrayPattern(editor, "G");
        editor.drag({5, 6}, {10.25, 8.5});
        editor.keys("Return");
        QCOMPARE(editor.map().objects.size(), 30U);
        QCOMPARE(editor.object(29).bounds, (Aabb{{9.5, 8}, {11, 9}}));
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aCircleTakesItsCentreFromAClick() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+Shift+D");
        chooseArrayPattern(editor, "C");
        typeIntoPreview("4");
        editor.click({7.75, 4.5});
        QCOMPARE(editor.find<QLineEdit>("Radius")->text(), "5");
        QCOMPARE(editor.object(0).origin(), (Vec2{2.75, 4.5}));
        QCOMPARE(editor.object(1).bounds, (Aabb{{7.25, -1.25}, {8.25, 0.25}}));
        QTest::keyClick(editor.find("Turn copies"), Qt::Key_Space);
        editor.type("Radius", "3");
        QVERIFY(!editor.document().inGesture());
        QCOMPARE(editor.object(0).origin(), (Vec2{4.75, 4.5}));
        QCOMPARE(editor.object(3).bounds, (Aabb{{7, 7}, {8.5, 8}}));
    }

    void aRefusedArrayIsNotApplied() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+Shift+D");
        editor.type("Count", "many");
        QVERIFY(editor.statusMessage().contains("many") && editor.document().inGesture());
        editor.type("Spacing x", "900000");
        QVERIFY(editor.window().findChild<QLabel*>("previewNote")->text().contains("out of range"));
        editor.keys("Return");
        QCOMPARE(editor.map().objects.size(), 1U);
        editor.type("Spacing x", "2");
        QCOMPARE(editor.object(4).bounds.min.x, 10);
        QCOMPARE(editor.document().history().undoText(), "Array");
    }

    void anArrayRemembersLengthsOnlyForTheSameSize() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+Shift+D");
        typeIntoPreview("3");
        editor.keys("Tab");
        typeIntoPreview("*2");
        editor.clickButton("Apply");
        QCOMPARE(editor.object(2).bounds.min.x, 8);
        editor.saveAs("row.json");
        editor.restart();
        drawCrateToRepeat(editor);
        editor.keys("Ctrl+Shift+D");
        QCOMPARE(editor.map().objects.back()->bounds.min.x, 8);
        editor.keys("Escape");
        editor.draw("R", {4, 8}, {5, 9});
        editor.keys("Ctrl+Shift+D");
        QCOMPARE(editor.map().objects.back()->bounds, (Aabb{{6, 8}, {7, 9}}));
    }

    void everyTreeGrowsByAFifth() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.keys("C");
        editor.type("Circle type", "tree");
        editor.drag({6, 8}, {7, 8});
        editor.draw("C", {12, 8}, {14, 8});
        editor.keys("Ctrl+Alt+A");
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{2, 3}));
        editor.keys("Ctrl+T");
        typeIntoPreview("120%");
        QVERIFY(editor.object(1).shapes[0].shape == Shape(Circle{1.2}));
        editor.keys("Return");
        QVERIFY(editor.object(2).shapes[0].shape == Shape(Circle{2.4}));
        QCOMPARE(editor.object(2).position, (Vec2{12, 8}));
        QCOMPARE(editor.document().history().count(), 4);

        editor.keys("Ctrl+A");
        editor.keys("Ctrl+T");
        editor.keys("Tab");
        typeIntoPreview("90");
        editor.click({16, 2});
        QVERIFY(!editor.document().inGesture());
        QCOMPARE(editor.object(0).bounds, (Aabb{{2.25, 3.75}, {3.25, 5.25}}));
        QCOMPARE(editor.object(1).position, (Vec2{6, 8}));
    }

    void theContextMenuSelectsEveryTypeOfTheSelection() {
        EditorDriver editor;
        drawCrateToRepeat(editor);
        editor.draw("R", {6, 4}, {7, 5});
        editor.draw("L", {6, 2}, {9, 2});
        editor.draw("C", {6, 8}, {7, 8});
        editor.draw("C", {12, 8}, {13, 8});
        editor.click({2.75, 4.5}, Qt::ShiftModifier);
        editor.press({12, 8}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        editor.release({12, 8}, {}, Qt::RightButton);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(editor.action("edit.selectType")).center());
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{1, 2, 4, 5}));
    }
};

CAROM_TEST_SUITE(RepetitionTest)

} // namespace carom::editor

#include "repetition_test.moc"
