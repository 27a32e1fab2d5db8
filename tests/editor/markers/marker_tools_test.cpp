#include "core/formats/map_reader.h"
#include "core/map/edit/edits.h"
#include "editor/canvas/map_scene.h"
#include "editor/panels/objects/object_list.h"
#include "tests/editor/editor_driver.h"

#include <QAction>
#include <QComboBox>

namespace carom::editor {
namespace {

using IdsOfSelection = std::vector<std::int64_t>;

void placeMarkerAt(EditorDriver& editor, Vec2 at) {
    editor.keys("N");
    editor.click(at);
    editor.keys("S");
}

QStringList rowsOfObjectList(const EditorDriver& editor) {
    const QAbstractItemModel* model = editor.find<ObjectList>("Objects")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows.append(model->index(row, 0).data().toString());
    }
    return rows;
}

int pixelsColoured(const QImage& picture, QRgb colour) {
    int count = 0;
    for (int row = 0; row < picture.height(); ++row) {
        const auto* line = reinterpret_cast<const QRgb*>(picture.constScanLine(row));
        count += static_cast<int>(std::count(line, line + picture.width(), colour));
    }
    return count;
}

} // namespace

/// Markers, zones and the map's custom properties in the window.
class MarkerToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickPlacesAMarkerAndADragAimsIt() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        const std::string empty = editor.bytes();
        editor.keys("N");
        editor.click({4.1, 5.9});
        editor.drag({8, 6}, {8.1, 9});
        QCOMPARE(editor.map().objects.size(), 2U);
        QVERIFY(editor.object(0).isMarker() && editor.object(0).type == "spawn");
        QCOMPARE(editor.object(0).origin(), (Vec2{4, 6}));
        QCOMPARE(editor.object(1).origin(), (Vec2{8, 6}));
        QCOMPARE(editor.object(1).angle, 90.0);
        QCOMPARE(rowsOfObjectList(editor), (QStringList{"Markers", "spawn", "spawn"}));
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), empty);

        editor.type("Type", "camera");
        editor.click({4, 6});
        QCOMPARE(editor.object(0).type, "camera");
    }

    void aMarkerIsPickedMovedTurnedAndCopied() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        placeMarkerAt(editor, {6, 6});
        editor.draw("R", {4, 4}, {8, 8});
        editor.click({6.2, 6.1});
        QCOMPARE(editor.selectedIds(), IdsOfSelection{1});
        editor.drag({6.1, 6}, {12.15, 7.05});
        QCOMPARE(editor.object(0).origin(), (Vec2{12, 7}));
        // The round handle lies 36 pixels ahead of it.
        editor.drag({12 + 36.0 / 32, 7}, {10, 9});
        QCOMPARE(editor.object(0).angle, 135.0);
        editor.keys("X");
        editor.keys("Z");
        QCOMPARE(editor.object(0).angle, -45.0);
        editor.type("Facing", "30");
        editor.keys("Ctrl+C");
        editor.move({15, 3});
        editor.keys("Ctrl+V");
        QVERIFY(editor.object(2).isMarker());
        QCOMPARE(editor.object(2).angle, 30.0);
    }

    void aRowOfMarkersIsSpreadByItsHandle() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        for (const double x : {4, 6, 8}) {
            placeMarkerAt(editor, {x, 6});
        }
        editor.drag({3, 5}, {9, 7});
        QCOMPARE(editor.selectedIds(), (IdsOfSelection{1, 2, 3}));
        editor.drag({8 + 6.0 / 32, 6}, {12 + 6.0 / 32, 6});
        QCOMPARE(editor.object(1).origin(), (Vec2{8, 6}));
        QCOMPARE(editor.object(2).origin(), (Vec2{12, 6}));
    }

    void commandsForCollidersPassAMarkerBy() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("O", {10, 10}, {11, 10});
        placeMarkerAt(editor, {6, 6});
        for (const char* name :
             {"object.makeBody", "object.makeObstacle", "object.combine", "break.selection"}) {
            QVERIFY2(!editor.action(name)->isEnabled(), name);
        }
        const MapObject marker = editor.object(1);
        editor.keys("W");
        editor.click({6, 6});
        QVERIFY(editor.statusMessage().contains("Click the obstacle"));
        editor.keys("S");
        editor.keys("Ctrl+A");
        editor.keys("Shift+F1");
        QVERIFY(!editor.object(0).showsHitbox);
        editor.keys(".");
        editor.waitForFrame(1);
        editor.keys("Ctrl+B");
        QVERIFY(editor.object(1) == marker);
    }

    void aMarkerKeepsItsSizeAndShowsItsFacing() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("N", {6, 6}, {6, 9});
        editor.keys("Ctrl+Shift+A");
        const QRgb colour = colourOf(editor.object(0));
        for (const double scale : {8.0, 200.0}) {
            editor.canvas().lookAt({6, 6}, scale);
            QCOMPARE(editor.colourAt({6, 6 + 9 / scale}), colour);
            QVERIFY(editor.colourAt({6 + 9 / scale, 6}) != colour);
        }
        QVERIFY(pixelsColoured(renderMap(editor.map(), std::nullopt, true), colour) > 60);
    }

    void thousandsOfMarkersHaveNoLabels() {
        const auto pictureOf = [](int count, const std::string& name) {
            std::vector<MapObject> markers;
            for (int i = 0; i < count; ++i) {
                markers.push_back(makeMarker("spawn", {1.0 * (i % 60), std::floor(i / 60.0)}));
                markers.back().name = name;
            }
            Map map;
            applyPatch(addObjects(map, std::move(markers)).value(), map);
            return renderMap(map, std::nullopt, false);
        };
        QVERIFY(pictureOf(5, "red") != pictureOf(5, "blue"));
        QVERIFY(pictureOf(3000, "red") == pictureOf(3000, "blue"));
    }

    void noLabelHidesAMarkerOfACluster() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        const std::array places{Vec2{6, 6}, Vec2{7, 6}, Vec2{8, 6}, Vec2{7, 6.75}};
        for (const Vec2 place : places) {
            placeMarkerAt(editor, place);
        }
        editor.keys("S");
        editor.keys("Ctrl+Shift+A");
        for (const Vec2 place : places) {
            QCOMPARE(editor.colourAt(place + Vec2{9.0 / 32, 0}), colourOf(editor.object(0)));
        }
    }

    void aBlockedMarkerIsListedAndFixed() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("R", {6, 6}, {10, 10});
        placeMarkerAt(editor, {6.5, 8});
        QVERIFY(editor.problems().contains("cannot stand at spawn 2: wall 1"));
        editor.clickProblem(0, 1);
        QTRY_COMPARE(editor.object(1).origin(), (Vec2{5.49, 8}));
    }

    void theZoneToolDrawsSensorsOfItsTypeAndShape() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.keys("Shift+N");
        editor.drag({3, 3}, {9, 7});
        QVERIFY(editor.object(0).isZone() && editor.object(0).type == "zone");
        QCOMPARE(editor.object(0).bounds, (Aabb{{3, 3}, {9, 7}}));
        editor.keys("Ctrl+Shift+A");
        editor.type("Type", "lava");
        QTest::keyClick(editor.find<QComboBox>("Shape"), Qt::Key_Down);
        editor.drag({8, 6}, {10, 6});
        QVERIFY(editor.object(1).isZone() && editor.object(1).shapes.at(0).shape == Shape(Circle{2}));
        QCOMPARE(rowsOfObjectList(editor), (QStringList{"Zones", "zone", "lava"}));
        QCOMPARE(editor.problems(), "");
        editor.document().undo();
        QCOMPARE(editor.map().objects.size(), 1U);
    }

    void aZoneLeavesClicksAndDragsToWhatIsUnderIt() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.draw("R", {6, 6}, {7, 7});
        editor.draw("Shift+N", {10, 5}, {12, 7});
        editor.draw("Shift+N", {3, 3}, {15, 11});
        // The large zone is still selected.
        editor.drag({6.5, 6.5}, {6.5, 7.5});
        QCOMPARE(editor.object(0).bounds, (Aabb{{6, 7}, {7, 8}}));
        editor.click({11, 6});
        QCOMPARE(editor.selectedIds(), IdsOfSelection{2});
        editor.drag({5, 5}, {8, 9});
        QCOMPARE(editor.selectedIds(), IdsOfSelection{1});
        QCOMPARE(editor.object(2).bounds, (Aabb{{3, 3}, {15, 11}}));
        editor.drag({3.25, 5}, {4.25, 5});
        QCOMPARE(editor.object(2).bounds, (Aabb{{4, 3}, {16, 11}}));
        editor.keys("Ctrl+Shift+A");
        editor.click({9, 9});
        QCOMPARE(editor.selectedIds(), IdsOfSelection{3});
        editor.drag({9, 9}, {9, 10});
        QCOMPARE(editor.object(2).bounds, (Aabb{{4, 4}, {16, 12}}));
    }

    void theInsertMenuAddsBoth() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        editor.trigger("map.insertMarker");
        editor.trigger("map.insertZone");
        QVERIFY(editor.object(0).isMarker() && editor.object(1).isZone());
    }

    void theMapHasCustomPropertiesWhenNothingIsSelected() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("O", {13, 10}, {14, 10});
        editor.keys("Ctrl+Shift+A");
        const std::string before = editor.bytes();
        editor.type("New property", "timeLimit");
        editor.type("timeLimit", "90");
        QVERIFY(readMap(editor.bytes())->map.settings.custom ==
                (std::vector<CustomProperty>{{"timeLimit", 90.0}}));
        QVERIFY(editor.object(0).custom.empty());
        editor.clickButton("Remove timeLimit");
        QCOMPARE(editor.bytes(), before);
        editor.document().undo();
        QCOMPARE(editor.map().settings.custom.size(), 1U);
    }
};

CAROM_TEST_SUITE(MarkerToolsTest)

} // namespace carom::editor

#include "marker_tools_test.moc"
