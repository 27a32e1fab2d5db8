#include "core/map/edit/walls.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/scene.h"

#include <QCheckBox>
#include <QLineEdit>

namespace carom::editor {
namespace {

const WallShape& drawnWall(const EditorDriver& editor, std::size_t index = 0) {
    return std::get<WallShape>(editor.object(index).shapes.at(0).shape);
}

/// The middle of an opening, on the ground.
Vec2 drawnDoor(const EditorDriver& editor, std::size_t opening = 0, std::size_t index = 0) {
    const WallShape& wall = drawnWall(editor, index);
    return editor.object(index).position + CentreLine(wall).pointAt(wall.openings.at(opening).at);
}

/// From (2, 2) to (10, 8), with a door at (5, 2). It leaves the room tool active.
void drawRoomWithDoor(EditorDriver& editor) {
    editor.newMap(Viewpoint::TopDown);
    editor.keys("Shift+R");
    editor.drag({2, 2}, {10, 8});
    editor.click({5, 2.1});
}

} // namespace

class WallToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aWallFollowsTheClickedPoints() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.keys("H");
        editor.type("Wall thickness", "0.25");
        for (const Vec2 point : {Vec2{1, 1}, {5, 1}, {7, 4}}) {
            editor.click(point);
        }
        editor.keys("Return");
        QVERIFY(drawnWall(editor) == (WallShape{{{0, 0}, {4, 0}, {6, 3}}, 0.25}));
        for (const Vec2 point : {Vec2{10, 6}, {14, 6}, {12, 9}, {10, 6}}) {
            editor.click(point);
        }
        QVERIFY(drawnWall(editor, 1) == (WallShape{{{0, 0}, {4, 0}, {2, 3}}, 0.25, true}));
        editor.drag({2, 7}, {5, 10});
        QVERIFY(drawnWall(editor, 2) == (WallShape{{{0, 0}, {3, 3}}, 0.25}));
        QCOMPARE(editor.document().history().count(), 3);
    }

    void aRoomAndARingTakeOpeningsByAClickAndCheckClean() {
        EditorDriver editor;
        drawRoomWithDoor(editor);
        QCOMPARE(editor.object(0).bounds, (Aabb{{1.75, 1.75}, {10.25, 8.25}}));
        QCOMPARE(drawnDoor(editor), (Vec2{5, 2}));
        editor.keys("Shift+C");
        editor.drag({15, 6}, {15, 9});
        editor.click({15.05, 9});
        editor.click({17.1, 3.9});
        QCOMPARE(ringRadiusOf(drawnWall(editor, 1)), 3.0);
        QVERIFY(length(drawnDoor(editor, 0, 1) - Vec2{15, 9}) < 1e-4);
        QCOMPARE(drawnWall(editor, 1).openings.size(), 2U);
        QCOMPARE(editor.document().history().count(), 5);
        // A new map's start lies under the room's corner.
        QVERIFY(editor.problems().contains("wall 1"));
        editor.canvas().setFocus();
        editor.keys("G");
        editor.click({6, 5});
        QCOMPARE(editor.problems(), "");
    }

    void anOpeningIsPreviewedDraggedResizedAndRemoved() {
        EditorDriver editor;
        drawRoomWithDoor(editor);
        editor.keys("D");
        const QRgb solid = editor.colourAt({6.5, 8});
        editor.move({6, 8});
        QVERIFY(editor.colourAt({6.5, 8}) != solid);

        editor.drag({5, 2}, {7, 2.5});
        QCOMPARE(drawnDoor(editor), (Vec2{7, 2}));
        // It goes round the corner, and keeps clear of it.
        editor.drag({7, 2}, {10.2, 2.6});
        QCOMPARE(drawnDoor(editor), (Vec2{10, 3.25}));
        editor.drag({10, 4.25}, {10, 5.5});
        QCOMPARE(drawnWall(editor).openings[0].width, 3.25);
        QCOMPARE(drawnDoor(editor), (Vec2{10, 3.875}));
        editor.drag({10, 2.25}, {10, 3}, Qt::ShiftModifier);
        QCOMPARE(drawnWall(editor).openings[0].width, 1.75);
        QCOMPARE(drawnDoor(editor), (Vec2{10, 3.875}));
        editor.doubleClick({10, 4});
        QVERIFY(drawnWall(editor).openings.empty());

        editor.type("New opening width", "1.5");
        editor.doubleClick({2, 5});
        QVERIFY(drawnWall(editor).openings == (std::vector<WallOpening>{{25, 1.5}}));
        editor.keys("Del");
        QVERIFY(drawnWall(editor).openings.empty());
        QCOMPARE(editor.document().history().count(), 9);
    }

    void roomsSideBySideShareADoor() {
        EditorDriver editor;
        drawRoomWithDoor(editor);
        editor.drag({10, 2}, {15, 8});
        editor.click({10, 4});
        QCOMPARE(drawnDoor(editor, 1, 0), (Vec2{10, 4}));
        QCOMPARE(drawnDoor(editor, 0, 1), (Vec2{10, 4}));
        editor.drag({10, 4}, {10, 6});
        QCOMPARE(drawnDoor(editor, 1, 0), (Vec2{10, 6}));
        QCOMPARE(drawnDoor(editor, 0, 1), (Vec2{10, 6}));
        editor.doubleClick({10, 6});
        QCOMPARE(drawnWall(editor, 0).openings.size() + drawnWall(editor, 1).openings.size(), 1U);
    }

    void theInsideOfARoomIsNotTheRoom() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("C", {4, 5}, {4.5, 5});
        editor.draw("Shift+R", {2, 2}, {10, 8});
        editor.click({7, 5});
        QVERIFY(editor.document().selection().empty());
        QCOMPARE(editor.colourAt({4.1, 5.1}), colourOf(editor.object(0)));
        editor.drag({3, 3}, {9, 7});
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
        editor.click({7, 8});
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{2});
    }

    void theSelectToolMovesARoomItsDoorsAndItsPoints() {
        EditorDriver editor;
        drawRoomWithDoor(editor);
        editor.keys("S");
        editor.drag({5, 2}, {4, 2});
        QCOMPARE(drawnDoor(editor), (Vec2{4, 2}));
        editor.drag({8, 8}, {9.05, 9.05});
        QCOMPARE(drawnDoor(editor), (Vec2{5, 3}));
        editor.doubleClick({8, 9});
        editor.drag({3, 3}, {1, 3});
        QCOMPARE(drawnDoor(editor), (Vec2{5, 3}));
        QCOMPARE(editor.object(0).position + drawnWall(editor).points[0], (Vec2{1, 3}));
        editor.doubleClick({11, 9});
        QCOMPARE(drawnWall(editor).points.size(), 3U);
        editor.doubleClick({3, 9});
        QCOMPARE(drawnWall(editor).points.size(), 3U);
        editor.keys("S");
        editor.doubleClick({5, 3});
        QVERIFY(drawnWall(editor).openings.empty());
    }

    void aBoxSnapsToTheInsideOfARoom() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.keys("Shift+R");
        editor.type("Wall thickness", "0.7");
        editor.drag({2, 2}, {10, 8});
        editor.draw("R", {2.4, 4}, {5, 7.6});
        QCOMPARE(editor.object(1).bounds, (Aabb{{2.35, 4}, {5, 7.65}}));
    }

    void theOpeningsOfManyWallsAreEditedTogether() {
        EditorDriver editor;
        drawRoomWithDoor(editor);
        editor.type("New opening width", "0.7");
        editor.click({6, 8});
        QVERIFY(editor.find<QLineEdit>("Opening width")->text().isEmpty());
        QVERIFY(editor.problems().contains("The doorway in wall 1 is too narrow"));
        editor.canvas().setFocus();
        editor.drag({12, 6}, {17, 10});
        editor.click({14, 6});
        editor.keys("Ctrl+A");
        editor.type("Opening width", "2");
        editor.type("Thickness", "1");
        for (const std::size_t index : {0U, 1U}) {
            QCOMPARE(drawnWall(editor, index).thickness, 1.0);
            QCOMPARE(drawnWall(editor, index).openings.back().width, 2.0);
        }
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Z");
        QCOMPARE(drawnWall(editor).openings.back().width, 0.7);
    }

    void aCharacterWalksOverASlopeBetweenPlatforms() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("L", {0, 2}, {4, 2});
        editor.draw("L", {9, 5}, {16, 5});
        editor.keys("L");
        editor.find<QCheckBox>("Slope")->click();
        editor.canvas().setFocus();
        editor.drag({4.05, 2.05}, {8.95, 5.05});
        QCOMPARE(editor.object(2).bounds, (Aabb{{4, 1.5}, {9, 5}}));
        editor.keys("K");
        editor.click({1, 2.5});
        test::Run run(editor.map());
        const MapObject& character = editor.object(3);
        for (const auto& [input, height] : {std::pair{test::walkRight, 5.5}, {test::walkLeft, 2.5}}) {
            for (int frame = 0; frame < 135; ++frame) {
                const double x = run[character].position.x;
                run.step(1, input);
                QVERIFY(std::abs(run[character].position.x - x) > 0.04);
            }
            CAROM_COMPARE_NEAR(run[character].position.z, height, 0.01);
        }
    }
};

CAROM_TEST_SUITE(WallToolsTest)

} // namespace carom::editor

#include "wall_tools_test.moc"
