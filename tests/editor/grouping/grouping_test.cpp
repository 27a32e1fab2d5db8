#include "editor/panels/objects/object_list.h"
#include "editor/panels/objects/object_row.h"
#include "tests/editor/editor_driver.h"

#include <QComboBox>

namespace carom::editor {
namespace {

using GroupedIds = std::vector<std::int64_t>;

/// Boxes 1 and 2 are the group "Hut", and 3 is on its own.
void drawHutAndRock(EditorDriver& editor) {
    editor.newMap();
    editor.draw("R", {3, 4}, {5, 6});
    editor.draw("R", {6, 7}, {8, 9});
    editor.draw("R", {13, 5}, {16, 8});
    editor.drag({2, 11}, {7, 5});
    editor.onDialog([](QWidget& dialog) {
        QTest::keyClicks(dialog.findChild<QComboBox*>(), "Hut");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    editor.keys("Ctrl+G");
    editor.keys("Escape");
}

/// Cells (3, 3) and (4, 4) have the values 1 and 7, a crate stands on (4, 3), and (8, 3) is blocked.
void openCellsAndCrate(EditorDriver& editor) {
    editor.openText(R"({"terrain": {"width": 10, "height": 6, "cellSize": 1, "data": [
        [0,0,0,0,0,0,0,0,0,0], [0,0,0,0,0,0,0,0,0,0], [0,0,0,0,0,0,0,0,0,0],
        [0,0,0,1,0,0,0,0,1,0], [0,0,0,0,7,0,0,0,0,0], [0,0,0,0,0,0,0,0,0,0]]}, "obstacles": [
        {"id": 1, "type": "crate", "bounds": {"min": {"x": 3.75, "y": 0, "z": 2.75}, "max": {"x": 4.75, "y": 2, "z": 3.25}}},
        {"id": 2, "type": "wall", "bounds": {"min": {"x": 0, "y": 0, "z": 3.5}, "max": {"x": 9, "y": 2, "z": 3.75}}}]})");
    editor.keys("Shift+S");
    editor.drag({3, 3}, {4, 4});
}

/// Each cell that is not free, as "column,row=value".
QString usedCellsOf(const EditorDriver& editor) {
    QStringList used;
    for (int row = 0; row < editor.map().terrain->height; ++row) {
        for (int column = 0; column < editor.map().terrain->width; ++column) {
            if (const std::int64_t value = editor.map().terrain->rows[row][column]; value != 0) {
                used.append(QString("%1,%2=%3").arg(column).arg(row).arg(value));
            }
        }
    }
    return used.join(' ');
}

} // namespace

class GroupingTest : public QObject {
    Q_OBJECT

private slots:
    void clicksBandsAndDragsTakeTheWholeGroup() {
        EditorDriver editor;
        drawHutAndRock(editor);
        editor.click({4, 5});
        QCOMPARE(editor.selectedIds(), (GroupedIds{1, 2}));
        QVERIFY(!editor.action("object.alignLeft")->isEnabled());
        editor.click({14, 6}, Qt::ShiftModifier);
        editor.click({7, 8}, Qt::ShiftModifier);
        QCOMPARE(editor.selectedIds(), GroupedIds{3});
        editor.drag({10, 11}, {7, 8});
        QCOMPARE(editor.selectedIds(), (GroupedIds{1, 2}));
        editor.keys("Escape");
        editor.drag({4, 5}, {4, 3});
        QCOMPARE(editor.object(1).bounds, (Aabb{{6, 5}, {8, 7}}));
    }

    void aDoubleClickEntersAndEscapeOrAClickOutsideLeaves() {
        EditorDriver editor;
        drawHutAndRock(editor);
        const QRgb rock = editor.colourAt({14, 6});
        editor.doubleClick({4, 5});
        QCOMPARE(editor.selectedIds(), GroupedIds{1});
        QVERIFY(editor.colourAt({14, 6}) != rock);
        editor.click({7, 8});
        QCOMPARE(editor.selectedIds(), GroupedIds{2});
        editor.click({4, 8});
        editor.drag({17, 11}, {7, 7.5});
        QCOMPARE(editor.selectedIds(), GroupedIds{2});
        editor.keys("Ctrl+A");
        QCOMPARE(editor.selectedIds(), (GroupedIds{1, 2}));
        QCOMPARE(editor.document().enteredGroup(), "Hut");
        editor.keys("Escape");
        QCOMPARE(editor.selectedIds(), (GroupedIds{1, 2}));
        QCOMPARE(editor.colourAt({14, 6}), rock);
        for (const Vec2 outside : {Vec2{11, 11}, {14, 6}}) {
            editor.doubleClick({7, 8});
            QCOMPARE(editor.document().enteredGroup(), "Hut");
            editor.click(outside);
            QCOMPARE(editor.document().enteredGroup(), "");
        }
    }

    void copiesAreNewGroupsUnlessMadeInside() {
        EditorDriver editor;
        drawHutAndRock(editor);
        editor.click({4, 5});
        editor.keys("Ctrl+C");
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(4).group, "Hut 2");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.map().settings.groups.size(), 1U);
        editor.doubleClick({4, 5});
        editor.keys("Ctrl+D");
        QCOMPARE(editor.object(3).group, "Hut");
        QCOMPARE(editor.document().enteredGroup(), "Hut");

        editor.newMap();
        editor.keys("Ctrl+Shift+V");
        editor.move({13, 7});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.object(3).group, "Hut 2");
        editor.click({4, 5});
        QCOMPARE(editor.selectedIds(), (GroupedIds{1, 2}));
    }

    void theSwitchIsInTheListAndTheMenuAndIsOffInOlderMaps() {
        EditorDriver editor;
        drawHutAndRock(editor);
        auto* list = editor.find<ObjectList>("Objects");
        QTest::mouseClick(
            list->viewport(), Qt::LeftButton, {},
            ObjectRowDelegate::asOneArea(list->visualRect(list->model()->index(0, 0))).center());
        const QByteArray older = QByteArray::fromStdString(editor.bytes());
        QVERIFY(older.contains("\"format\": 1") && !older.contains("asOne"));
        editor.openText(older);
        editor.click({4, 5});
        QCOMPARE(editor.selectedIds(), GroupedIds{1});
        editor.trigger("object.asOne");
        editor.click({11, 11});
        editor.click({7, 8});
        QCOMPARE(editor.selectedIds(), (GroupedIds{1, 2}));
        QVERIFY(editor.action("object.asOne")->isChecked());
    }

    void cellsMoveWithTheirObjectsInOneStep() {
        EditorDriver editor;
        openCellsAndCrate(editor);
        QCOMPARE(editor.selectedIds(), GroupedIds{1});
        const std::string before = editor.bytes();
        editor.press({3, 3});
        editor.move({7.2, 2.9});
        QCOMPARE(usedCellsOf(editor), "7,3=1 8,4=7");
        editor.move({11, 6});
        editor.release({11, 6});
        QCOMPARE(usedCellsOf(editor), "8,3=1 11,6=1 12,7=7");
        QCOMPARE(editor.object(0).bounds.min, (Vec2{11.75, 5.75}));
        QCOMPARE(editor.document().history().count(), 1);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);

        editor.press({4, 4});
        editor.move({6, 1});
        editor.keys("Escape");
        editor.release({6, 1});
        QCOMPARE(editor.bytes(), before);
        editor.drag({4, 4}, {0, 4});
        QCOMPARE(usedCellsOf(editor), "0,3=1 8,3=1 1,4=7");
        QVERIFY(editor.statusMessage().contains("would be lost"));
    }

    void nudgedCellsPassOverOthersAndDeleteClears() {
        EditorDriver editor;
        openCellsAndCrate(editor);
        editor.keys("Shift+Right");
        editor.keys("Right");
        editor.keys("Down");
        editor.keys("Down");
        QCOMPARE(usedCellsOf(editor), "8,1=1 9,2=7 8,3=1");
        editor.keys("Del");
        QCOMPARE(usedCellsOf(editor), "8,3=1");
        QCOMPARE(editor.map().objects.size(), 1U);
        QCOMPARE(editor.document().history().count(), 5);
        editor.keys("Ctrl+Z");
        QVERIFY(editor.document().selectedCells());
        editor.keys("S");
        QVERIFY(!editor.document().selectedCells());
    }

    void cellsAreCopiedAndPastedIntoAnotherMap() {
        EditorDriver editor;
        openCellsAndCrate(editor);
        editor.drag({3, 3}, {1, 0.1}, Qt::ControlModifier);
        editor.keys("Ctrl+D");
        QCOMPARE(usedCellsOf(editor), "1,0=1 3,0=1 2,1=7 4,1=7 3,3=1 8,3=1 4,4=7");
        QCOMPARE(editor.selectedIds(), GroupedIds{4});
        editor.keys("Ctrl+X");
        QCOMPARE(usedCellsOf(editor), "1,0=1 2,1=7 3,3=1 8,3=1 4,4=7");

        editor.keys("S");
        editor.newMap();
        editor.move({10.5, 7.5});
        editor.keys("Ctrl+V");
        editor.drag({10, 7}, {11, 7});
        QCOMPARE(usedCellsOf(editor), "11,7=1 12,8=7");
        QCOMPARE(editor.object(0).bounds.min, (Vec2{11.75, 6.75}));
        editor.keys("Ctrl+Shift+V");
        QCOMPARE(usedCellsOf(editor), "3,0=1 4,1=7 11,7=1 12,8=7");
    }

    void unionAndSubtractSayWhatTheyDid() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {3, 4}, {8, 9});
        editor.draw("R", {8, 4}, {12, 9});
        editor.keys("Ctrl+A");
        editor.keys("Ctrl+U");
        QCOMPARE(editor.statusMessage(), "Joined 2 objects into wall 1.");
        QCOMPARE(editor.object(0).bounds, (Aabb{{3, 4}, {12, 9}}));
        editor.draw("R", {4, 5}, {11, 8});
        editor.click({3.5, 7}, Qt::ShiftModifier);
        const std::string before = editor.bytes();
        editor.keys("Ctrl+Shift+U");
        QCOMPARE(editor.statusMessage(), "Cut wall 3 out of wall 1.");
        QCOMPARE(editor.selectedIds(), GroupedIds{1});
        editor.click({7, 7});
        QVERIFY(editor.selectedIds().empty());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
    }
};

CAROM_TEST_SUITE(GroupingTest)

} // namespace carom::editor

#include "grouping_test.moc"
