#include "core/map/edit/edits.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/text_surface.h"

#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace carom::editor {
namespace {

int blockedCount(const Map& map) {
    int count = 0;
    map.terrain->forBlockedCells([&](Cell /*cell*/) { ++count; });
    return count;
}

/// 64 by 32 pixels: opaque red on the left half, and clear on the right.
QString writeHalfRedImage(const EditorDriver& editor) {
    QImage image(64, 32, QImage::Format_ARGB32);
    image.fill(0);
    QPainter(&image).fillRect(0, 0, 32, 32, Qt::red);
    image.save(editor.path("half.png"));
    return editor.path("half.png");
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void boxIsProperFromAnyCorner() {
        EditorDriver editor;
        editor.newMap();
        const Aabb box{{4, 4}, {7, 6}};
        for (const auto& [from, to] :
             {std::pair(Vec2{4, 4}, Vec2{7, 6}), {{7, 4}, {4, 6}}, {{7, 6}, {4, 4}}, {{4, 6}, {7, 4}}}) {
            editor.draw("R", from, to);
            QCOMPARE(editor.map().objects.back()->bounds, box);
        }
        QCOMPARE(editor.document().history().count(), 4);
    }

    void noToolMakesAnEmptyObject() {
        EditorDriver editor;
        editor.newMap();
        for (const char* tool : {"R", "C", "L"}) {
            editor.keys(tool);
            editor.click({5, 5});
            editor.press({5, 5});
            editor.move({8, 8});
            editor.release({5, 5});
        }
        editor.draw("R", {5, 5}, {9, 5});
        QVERIFY(editor.map().objects.empty());
        QCOMPARE(editor.document().history().count(), 0);
    }

    void shiftConstrains() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("R");
        editor.drag({5, 5}, {2, 6}, Qt::ShiftModifier);
        QCOMPARE(editor.object(0).bounds, (Aabb{{2, 5}, {5, 8}}));
        editor.keys("O");
        editor.drag({12, 3}, {14, 3.5}, Qt::ShiftModifier);
        QCOMPARE(editor.object(1).velocity, (Vec2{8, 0}));
    }

    void circleGrowsFromItsCentre() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("C", {6, 6}, {7.5, 8});
        QCOMPARE(editor.object(0).position, (Vec2{6, 6}));
        QCOMPARE(std::get<Circle>(editor.object(0).shapes[0].shape).radius, 2.5);
    }

    void polygonRefusesToCrossItself() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("P");
        for (const Vec2 corner : {Vec2{4, 4}, {10, 4}, {10, 8}, {7, 2}}) {
            editor.click(corner);
        }
        QVERIFY(editor.statusMessage().contains("cross"));
        editor.click({6, 10});
        editor.keys("Backspace");
        editor.click({4, 8});
        editor.click({4, 4});
        QCOMPARE(editor.map().objects.size(), 1U);
        const std::vector<Vec2> corners{{0, 0}, {6, 0}, {6, 4}, {0, 4}};
        QCOMPARE(std::get<Polygon>(editor.object(0).shapes[0].shape).points, corners);

        // A closing edge that would cross is refused too, and the corners stay to be corrected.
        for (const Vec2 corner : {Vec2{12, 2}, {16, 2}, {12, 6}, {16, 6}}) {
            editor.click(corner);
        }
        editor.keys("Return");
        QCOMPARE(editor.map().objects.size(), 1U);
        editor.keys("Backspace");
        editor.keys("Return");
        QCOMPARE(editor.map().objects.size(), 2U);
    }

    void verticesMoveAppearAndGo() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("P");
        editor.click({4, 4});
        editor.click({10, 4});
        editor.doubleClick({10, 10});
        editor.keys("S");
        editor.doubleClick({9, 5});
        QCOMPARE(editor.parts().workspace.tool(), ToolId::Vertices);
        const auto corners = [&] { return std::get<Polygon>(editor.object(0).shapes[0].shape).points; };

        editor.drag({7, 7}, {4, 10});
        QCOMPARE(corners(), (std::vector<Vec2>{{0, 6}, {0, 0}, {6, 0}, {6, 6}}));
        editor.drag({10, 10}, {12, 11});
        QCOMPARE(corners()[3], (Vec2{8, 7}));

        editor.press({12, 11});
        editor.move({12, 9});
        editor.release({1, 6});
        QCOMPARE(corners()[3], (Vec2{8, 5}));

        editor.doubleClick({12, 9});
        QCOMPARE(corners().size(), 3U);
        editor.click({4, 4});
        editor.keys("Del");
        QCOMPARE(corners().size(), 3U);
        QVERIFY(editor.statusMessage().contains("three points"));
    }

    void pathMakesAPlatformMove() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 5});
        editor.keys("W");
        editor.click({4.5, 4.5});
        editor.click({11, 4.5});
        editor.doubleClick({11, 8.5});
        QCOMPARE(editor.object(0).path.points, (std::vector<Vec2>{{6, 0}, {6, 4}}));

        editor.type("Path speed", "240");
        editor.keys(".");
        editor.waitForFrame(1);
        editor.click({1, 12});
        editor.click({9, 4.5});
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
    }

    void terrainToolsPaintCells() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("Shift+B", {8, 8}, {2, 2});
        QCOMPARE(blockedCount(editor.map()), 49);
        editor.keys("Shift+B");
        editor.drag({3, 3}, {7, 7}, Qt::ControlModifier);
        QCOMPARE(blockedCount(editor.map()), 24);
        editor.keys("F");
        editor.click({5, 5});
        QCOMPARE(blockedCount(editor.map()), 49);
        editor.keys("E");
        editor.keys("]");
        editor.keys("]");
        editor.click({5, 5});
        QCOMPARE(blockedCount(editor.map()), 40);
        QCOMPARE(editor.document().history().count(), 4);
    }

    void fastBrushStrokeLeavesNoDiagonalGap() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("B", {2, 2}, {12, 10});
        QCOMPARE(blockedCount(editor.map()), 1 + 10 + 8);
    }

    void terrainIsResized() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("B", {2, 2}, {12, 2});
        editor.onDialog([](QWidget& dialog) {
            dialog.findChildren<QSpinBox*>().at(0)->setValue(6);
            dialog.findChildren<QSpinBox*>().at(1)->setValue(40);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("map.terrain");
        QCOMPARE(editor.map().terrain->width, 6);
        QCOMPARE(editor.map().terrain->rows.size(), 40U);
        QCOMPARE(blockedCount(editor.map()), 4);
    }

    void maskComesFromAnImage() {
        EditorDriver editor;
        editor.newMap();
        editor.move({8, 8});
        editor.chooseFile(writeHalfRedImage(editor));
        editor.trigger("map.insertMask");
        QCOMPARE(editor.object(0).bounds, (Aabb{{7, 7.5}, {9, 8.5}}));
        QCOMPARE(editor.colourAt({7.5, 8}), qRgb(255, 0, 0));
        editor.click({8.6, 8});
        QVERIFY(editor.selectedIds().empty());

        editor.click({7.5, 8});
        editor.keys("X");
        QVERIFY(std::get<Mask>(editor.object(0).shapes[0].shape).pixels->isSolid(63, 0));
        QCOMPARE(editor.colourAt({8.5, 8}), qRgb(255, 0, 0));
    }

    void spriteIsDrawnInPlaceOfTheShapeAndSavedRelatively() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {6, 6}, {8, 8});
        editor.chooseFile(writeHalfRedImage(editor));
        editor.clickButton("Sprite");
        QCOMPARE(editor.object(0).sprite.size, (Vec2{4, 2}));
        QCOMPARE(editor.colourAt({5.4, 7.4}), qRgb(255, 0, 0));

        QDir(editor.path({})).mkdir("levels");
        editor.saveAs("levels/a.json");
        QVERIFY(contentsOf(editor.path("levels/a.json")).contains(R"("sprite": "../half.png")"));
        editor.keys("Ctrl+W");
        editor.open(editor.path("levels/a.json"));
        QCOMPARE(editor.colourAt({5.4, 7.4}), qRgb(255, 0, 0));
    }

    void referenceImageLiesUnderTheMap() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {1, 1}, {3, 3});
        editor.chooseFile(writeHalfRedImage(editor));
        editor.trigger("map.reference");
        editor.type("Pixels per metre", "4");
        editor.type("Image opacity", "1");
        QCOMPARE(editor.colourAt({6, 6}), qRgb(255, 0, 0));
        QCOMPARE(editor.colourAt({2.6, 2.6}), colourOf(editor.object(0)));
        editor.trigger("view.reference");
        QVERIFY(editor.colourAt({6, 6}) != qRgb(255, 0, 0));
    }

    void measuringShowsAndChangesNothing() {
        EditorDriver editor;
        editor.newMap();
        editor.keys("M");
        editor.drag({4, 5}, {12, 5});
        QCOMPARE(editor.colourAt({8, 5}), darkTheme.accent);
        QCOMPARE(editor.document().history().count(), 0);
    }

    void castStopsAtTheFirstThingThatItMeets() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {10, 3}, {11, 9});
        editor.draw("O", {4, 7}, {4, 7});
        editor.keys("T");
        editor.press({4, 5});
        editor.move({15, 5});
        QTRY_COMPARE(editor.colourAt({8, 5}), darkTheme.accent);
        QTRY_COMPARE(editor.colourAt({10, 5}), darkTheme.danger);
        QVERIFY(editor.colourAt({12, 5}) != darkTheme.accent);
        CAROM_VERIFY_SAYS(textOnCanvas(editor), "wall 1 after 6 m");
        editor.release({15, 5});

        // The ball stops at the wall, unless it ignores the wall's layer.
        editor.press({4, 7});
        editor.move({15, 7});
        QTRY_COMPARE(editor.colourAt({8.5, 7}), darkTheme.accent);
        QTRY_COMPARE(editor.colourAt({10, 7}), darkTheme.danger);
        editor.release({15, 7});
        editor.document().editSelection({}, [](const Map& map, auto keys) {
            return changeObjects(
                map, keys, [](MapObject& ball) { ball.collidesWith = std::vector<std::string>{"bodies"}; });
        });
        editor.press({4, 7});
        editor.move({15, 7});
        QTRY_COMPARE(editor.colourAt({11.6, 7}), darkTheme.accent);
        editor.release({15, 7});
        QCOMPARE(editor.document().history().count(), 3);
    }

    void aCastFollowsThePointerAndTheMap() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {10, 3}, {11, 9});
        editor.draw("R", {7, 4}, {8, 6});
        editor.keys("T");
        // It ends before its answer comes.
        editor.drag({4, 5}, {15, 5});
        editor.press({4, 5});
        for (const Vec2 to : {Vec2{4, 12}, Vec2{5, 1}, Vec2{15, 5}}) {
            editor.move(to);
        }
        QTRY_COMPARE(editor.colourAt({7, 5}), darkTheme.danger);
        editor.release({15, 5});

        editor.keys("Ctrl+Z");
        editor.press({4, 5});
        editor.move({15, 5});
        QTRY_COMPARE(editor.colourAt({10, 5}), darkTheme.danger);
        QCOMPARE(editor.colourAt({7, 5}), darkTheme.accent);
        editor.release({15, 5});
    }

    void keyboardAloneMakesAndPlacesAnObject() {
        EditorDriver editor;
        editor.newMap();
        editor.trigger("map.insertBox");
        const Aabb first = editor.object(0).bounds;
        editor.keys("Shift+Right");
        QCOMPARE(editor.object(0).bounds, first.moved({1, 0}));
    }
};

CAROM_TEST_SUITE(DrawingTest)

} // namespace carom::editor

#include "drawing_test.moc"
