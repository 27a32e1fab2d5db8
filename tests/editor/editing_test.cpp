#include "tests/editor/editor_driver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace carom::editor {
namespace {

using Ids = std::vector<std::int64_t>;

/// Handles stand six pixels off the selection.
constexpr double handleGap = 6.0 / 32;

/// A box with the float noise of a Unity export.
constexpr auto noisyBox = R"({"obstacles": [{"id": 1, "type": "wall", "bounds":
    {"min": {"x": 2.0999999046325684, "y": 0, "z": 4.099999904632568}, "max": {"x": 5.099999904632568, "y": 2, "z": 6.099999904632568}}}]})";

void drawThreeBoxes(EditorDriver& editor) {
    editor.newMap();
    editor.draw("R", {3, 4}, {5, 6});
    editor.draw("R", {6, 7}, {7, 9});
    editor.draw("R", {13, 5}, {16, 8});
    editor.keys("Escape");
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAndBandsSelect() {
        EditorDriver editor;
        drawThreeBoxes(editor);
        editor.click({4, 5});
        editor.click({14, 6}, Qt::ShiftModifier);
        QCOMPARE(editor.selectedIds(), (Ids{1, 3}));
        editor.click({4, 5}, Qt::ShiftModifier);
        QCOMPARE(editor.selectedIds(), Ids{3});
        editor.drag({9, 11}, {4, 5.5});
        QCOMPARE(editor.selectedIds(), (Ids{1, 2}));
        editor.drag({17, 11}, {15, 7}, Qt::ShiftModifier);
        QCOMPARE(editor.selectedIds(), (Ids{1, 2, 3}));
        editor.click({10, 12});
        QVERIFY(editor.selectedIds().empty());
        QCOMPARE(editor.document().history().count(), 3);
    }

    void ctrlOrAltClickGoesThroughAStack() {
        EditorDriver editor;
        editor.newMap();
        for (const double size : {8, 7, 6}) {
            editor.draw("R", {4, 4}, {size, size});
        }
        editor.click({5, 5});
        for (const Qt::KeyboardModifier modifier : {Qt::ControlModifier, Qt::AltModifier}) {
            for (const std::int64_t id : {2, 1, 3}) {
                editor.click({5, 5}, modifier);
                QCOMPARE(editor.selectedIds(), Ids{id});
            }
        }
    }

    void aClickPrefersWhatIsSolidToARoof() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        editor.draw("R", {3, 3}, {9, 9});
        editor.type("Height to", "6");
        editor.type("Height from", "5");
        editor.click({5, 5});
        QCOMPARE(editor.selectedIds(), Ids{1});
        editor.click({5, 5}, Qt::ControlModifier);
        QCOMPARE(editor.selectedIds(), Ids{2});
    }

    void aRotatedBoxResizesAlongItsOwnAxes() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 5}, {8, 7});
        editor.type("Angle", "30");
        const Vec2 along = directionAt(30);
        const Vec2 handle = Vec2{6, 6} + along * (2 + 6.0 / 32);
        editor.drag(handle, handle + along * 3 + perpendicular(along));
        QVERIFY((std::get<Box>(editor.object(0).shapes.at(0).shape) == Box{{7, 2}, 30}));
        QCOMPARE(editor.object(0).position, roundEdited(Vec2{6, 6} + along * 1.5));
    }

    void typingReplacesTheTerrainsFirstField() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "200");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("map.terrain");
        QCOMPARE(editor.map().terrain->width, 200);
    }

    void movesOnTheGridUnlessTold() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        editor.drag({5, 5}, {8.06, 6.94});
        QCOMPARE(editor.object(0).bounds, (Aabb{{7, 6}, {9, 8}}));
        editor.drag({8, 7}, {11, 8}, Qt::ShiftModifier);
        QCOMPARE(editor.object(0).bounds, (Aabb{{10, 6}, {12, 8}}));
        editor.drag({11, 7}, {12 + 3.0 / 32, 7}, Qt::ControlModifier);
        QCOMPARE(editor.object(0).bounds.min, (Vec2{11.09, 6}));
    }

    void snappedEdgesAreExactlyFlush() {
        EditorDriver editor;
        editor.openText(noisyBox);
        const Aabb target = editor.object(0).bounds;
        editor.draw("R", {5.15, 6.15}, {8, 2});
        QVERIFY(editor.object(1).bounds.min.x == target.max.x &&
                editor.object(1).bounds.max.z == target.max.z);

        editor.draw("R", {12, 10}, {13, 11});
        editor.drag({12.5, 10.5}, {1.55, 6.65});
        QVERIFY(editor.object(2).bounds.max.x == target.min.x &&
                editor.object(2).bounds.min.z == target.max.z);

        editor.draw("R", {3, 10}, {4, 12});
        editor.drag({3.5, 10 - handleGap}, {3.5, 6.2 - handleGap});
        QVERIFY(editor.object(3).bounds.min.z == target.max.z);
        QCOMPARE(editor.object(0).bounds, target);
    }

    void resizesManyAndKeepsTheirSeam() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {3, 4}, {4, 6});
        editor.draw("R", {4, 4}, {6, 6});
        editor.keys("Ctrl+A");
        editor.drag({6 + handleGap, 6 + handleGap}, {10 + handleGap, 8 + handleGap});
        QCOMPARE(editor.object(0).bounds, (Aabb{{3, 4}, {5.333333, 8}}));
        QCOMPARE(editor.object(1).bounds, (Aabb{{5.333333, 4}, {10, 8}}));
    }

    void eachHandleMovesItsOwnEdges() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {6, 4}, {10, 8});
        for (const Vec2 side : {Vec2{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            const Vec2 handle = Vec2{8, 6} + side * (2 + handleGap);
            editor.drag(handle, handle + side);
            QCOMPARE(editor.object(0).bounds, (Aabb{{6, 4}, {10, 8}}.merged(Vec2{8, 6} + side * 3)));
            editor.keys("Ctrl+Z");
        }
    }

    void circleStaysRoundWhenResized() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("C", {6, 6}, {7, 6});
        editor.drag({7 + handleGap, 6}, {9 + handleGap, 6});
        QCOMPARE(editor.object(0).bounds, (Aabb{{5, 4}, {9, 8}}));
    }

    void rotatesByHandleAndBack() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 5}, {10, 7});
        const Vec2 handle{7, 7 + 28.0 / 32};
        editor.drag(handle, {5, 9.4}, Qt::ShiftModifier);
        QCOMPARE(std::get<Box>(editor.object(0).shapes.at(0).shape).angle, 30);
        editor.type("Angle", "0");
        QVERIFY(editor.object(0).shapes.empty());
        editor.keys("Z");
        QCOMPARE(editor.object(0).bounds, (Aabb{{6, 3}, {8, 9}}));
    }

    void flipsAlignsAndDistributes() {
        EditorDriver editor;
        drawThreeBoxes(editor);
        editor.keys("Ctrl+A");
        editor.keys("X");
        QCOMPARE(editor.object(0).bounds, (Aabb{{14, 4}, {16, 6}}));
        editor.trigger("object.alignTop");
        QCOMPARE(editor.object(2).bounds, (Aabb{{3, 6}, {6, 9}}));
        editor.trigger("object.distributeX");
        QCOMPARE(editor.object(1).bounds, (Aabb{{9.5, 7}, {10.5, 9}}));
    }

    void velocityAndMarkersAreDraggedWithTheSelectTool() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("O", {8, 8}, {10, 8});
        editor.drag({10, 8}, {8, 11});
        QCOMPARE(editor.object(0).velocity, (Vec2{0, 12}));
        editor.drag({2, 2}, {4, 3});
        QCOMPARE(editor.map().settings.startPoint.onGround(), (Vec2{4, 3}));
    }

    void nudgesLeaveNoNoiseAndChangeOneLine() {
        EditorDriver editor;
        drawThreeBoxes(editor);
        editor.draw("R", {0, 10}, {1, 11});
        editor.trigger("view.gridStep.0.1");
        const QStringList before = QString::fromStdString(editor.bytes()).split('\n');
        for (int i = 0; i < 3; ++i) {
            editor.keys("Right");
        }
        QStringList changed = QString::fromStdString(editor.bytes()).split('\n');
        changed.removeIf([&](const QString& line) { return before.contains(line); });
        QCOMPARE(changed.size(), 1);
        QVERIFY(changed[0].contains(R"("min": {"x": 0.3, )"));
    }

    void deletedIdIsNotReused() {
        EditorDriver editor;
        drawThreeBoxes(editor);
        editor.click({14, 6});
        editor.keys("Del");
        editor.saveAs("ids.json");
        editor.keys("Ctrl+W");
        editor.open(editor.path("ids.json"));
        editor.click({4, 5});
        editor.keys("Ctrl+D");
        QCOMPARE(editor.selectedIds(), Ids{4});
    }

    void copiesAcrossTabsAsJson() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {3, 4}, {5, 6});
        editor.draw("O", {4, 5}, {6, 5});
        editor.keys("Ctrl+A");
        editor.keys("Ctrl+X");
        QVERIFY(editor.map().objects.empty());
        QVERIFY(QGuiApplication::clipboard()->text().contains(R"("type": "ball")"));

        editor.newMap(Viewpoint::TopDown);
        editor.move({10, 10});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.object(0).bounds, (Aabb{{9, 9}, {11, 11}}));
        QCOMPARE(editor.object(1).velocity, (Vec2{8, 0}));
        editor.keys("Ctrl+Shift+V");
        QCOMPARE(editor.object(2).bounds, (Aabb{{3, 4}, {5, 6}}));
        QCOMPARE(editor.selectedIds(), (Ids{3, 4}));

        QGuiApplication::clipboard()->setText("a shopping list");
        editor.keys("Ctrl+V");
        QCOMPARE(editor.map().objects.size(), 4U);
        QVERIFY(editor.statusMessage().contains("no objects"));
    }

    void shapesCombineSplitAndBecomeBodies() {
        EditorDriver editor;
        drawThreeBoxes(editor);
        editor.keys("Ctrl+A");
        for (const char* pointless : {"object.split", "object.makeObstacle", "object.ungroup"}) {
            QVERIFY2(!editor.action(pointless)->isEnabled(), pointless);
        }
        editor.trigger("object.combine");
        QCOMPARE(editor.map().objects.size(), 1U);
        editor.trigger("object.makeBody");
        QVERIFY(editor.object(0).isBody());
        editor.trigger("object.makeObstacle");
        editor.trigger("object.split");
        QCOMPARE(editor.object(2).bounds, (Aabb{{13, 5}, {16, 8}}));
        QVERIFY(editor.object(2).shapes.empty());
    }
};

CAROM_TEST_SUITE(EditingTest)

} // namespace carom::editor

#include "editing_test.moc"
