#include "core/map/prefabs/prefab.h"
#include "editor/drawing/icons.h"
#include "editor/drawing/prefab_pictures.h"
#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace carom::editor {
namespace {

/// In the window.
QPoint thumbnailPlace(EditorDriver& editor, const QString& name) {
    editor.parts().showPanel(PanelId::Prefabs);
    auto* palette = editor.find<QListWidget>("Prefabs");
    const QListWidgetItem* entry = palette->findItems(name, Qt::MatchExactly).at(0);
    palette->scrollToItem(entry);
    return palette->viewport()->mapTo(&editor.window(), palette->visualItemRect(entry).center());
}

void clickThumbnail(EditorDriver& editor, const QString& name) {
    QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {}, thumbnailPlace(editor, name));
}

void answerWithName(EditorDriver& editor, const QString& name) {
    editor.onDialog([name](QWidget& dialog) {
        qobject_cast<QInputDialog*>(&dialog)->setTextValue(name);
        static_cast<QDialog&>(dialog).accept();
    });
}

double treeRadius(const EditorDriver& editor, std::size_t index) {
    return std::get<Circle>(editor.object(index).shapes.at(0).shape).radius;
}

QStringList markedLabels(EditorDriver& editor) {
    QStringList texts;
    for (const QLabel* label : editor.window().findChildren<QLabel*>()) {
        if (label->isVisible() && label->property("overridden").toBool()) {
            texts.append(label->text());
        }
    }
    return texts;
}

/// Follows the entries with these texts through the inspector's menu of overrides.
void chooseInOverrides(EditorDriver& editor, const QStringList& texts) {
    QMenu* menu = editor.find<QToolButton>("Overrides")->menu();
    menu->popup({});
    for (const QString& text : texts) {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(text));
        QMenu* inner = (*found)->menu();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        menu = inner;
        QTRY_VERIFY(menu == nullptr || menu->isVisible());
    }
}

/// Three of them along Z = 6, at X = 4, 8 and 12, and the Select tool.
void plantThreeTrees(EditorDriver& editor) {
    editor.newMap();
    clickThumbnail(editor, "Tree");
    for (const double x : {4, 8, 12}) {
        editor.click({x, 6});
    }
    editor.keys("S");
}

} // namespace

class PrefabEditingTest : public QObject {
    Q_OBJECT

private slots:
    void allStartersShowOnASmallScreen() {
        EditorDriver editor;
        editor.newMap();
        editor.clickButton("Prefabs");
        const auto* palette = editor.find<QListWidget>("Prefabs");
        QCOMPARE(palette->count(), 8);
        QVERIFY(palette->viewport()->rect().contains(palette->visualItemRect(palette->item(7))));
        const QRgb tree =
            editor.window().grab().toImage().pixel(thumbnailPlace(editor, "Tree") - QPoint(0, 12));
        QCOMPARE(tree, colourOf(makeObstacle("tree", {})));
        QVERIFY(editor.bytes().find("\"format\": 1") != std::string::npos);
    }

    void aMarkerDoesNotHideTheRestOfAThumbnail() {
        const auto spawn = std::make_shared<const MapObject>(makeMarker("spawn", {}));
        const auto floor = std::make_shared<const MapObject>(makeObstacle("floor", Aabb{}.grown(3)));
        const QImage picture = thumbnailOf(Prefab{"house", "House", {floor, spawn}}, {32, 32}, 1, darkTheme);
        QCOMPARE(picture.pixel(16, 16), colourOf(*spawn));
        QCOMPARE(picture.pixel(21, 16), colourOf(*floor));
    }

    void anIconOfNoSizeIsEmpty() {
        QTest::failOnWarning(QRegularExpression("QPainter"));
        QVERIFY(themedIcon("prefab").pixmap(QSize(0, 0)).isNull());
    }

    void clicksPlaceWithAPreviewThatSnapsAndTurns() {
        EditorDriver editor;
        editor.newMap();
        const std::string blank = editor.bytes();
        const QRgb ground = editor.colourAt({6.1, 7.1});
        clickThumbnail(editor, "Lift");
        editor.move({6.05, 6.45});
        QCOMPARE(editor.colourAt({6.1, 7.1}), ground);
        editor.keys("Z");
        QVERIFY(editor.colourAt({6.1, 7.1}) != ground);
        editor.click({6.05, 6.45});
        QCOMPARE(editor.object(0).bounds, (Aabb{{5.75, 5.5}, {6.25, 7.5}}));
        QCOMPARE(editor.object(0).path.points.at(0), (Vec2{3, 0}));
        editor.keys("X");
        editor.click({12, 10});
        QCOMPARE(editor.object(1).path.points.at(0), (Vec2{-3, 0}));
        editor.keys("Shift+Z");
        editor.click({4, 11});
        QCOMPARE(editor.object(2).path.points.at(0), (Vec2{0, -3}));
        editor.keys("Y");
        editor.click({14, 4});
        QCOMPARE(editor.object(3).path.points.at(0), (Vec2{0, 3}));
        for (int i = 0; i < 4; ++i) {
            editor.keys("Ctrl+Z");
        }
        QCOMPARE(editor.bytes(), blank);
    }

    void aPlacedBoxIsFlushWithItsNeighbour() {
        EditorDriver editor;
        editor.openText(QByteArray("{`obstacles`: [{`id`: 1, `bounds`: {`min`: {`x`: 2, `z`: 2},"
                                   "`max`: {`x`: 9, `y`: 2, `z`: 4.3333333333}}}]}")
                            .replace('`', '\x22'));
        clickThumbnail(editor, "Crate");
        editor.click({5.5, 4.9});
        QVERIFY(editor.object(1).bounds.min.z == editor.object(0).bounds.max.z);
    }

    void aDragFromThePalettePlacesOne() {
        EditorDriver editor;
        editor.newMap();
        const auto pickUp = [&] {
            QTest::mousePress(editor.window().windowHandle(), Qt::LeftButton, {},
                              thumbnailPlace(editor, "Coin"));
            editor.move({3, 5});
            editor.move({7.1, 8.1});
        };
        const QRgb ground = editor.colourAt({7.1, 8.1});
        pickUp();
        QVERIFY(editor.colourAt({7.1, 8.1}) != ground);
        editor.keys("Esc");
        editor.release({7.1, 8.1});
        QVERIFY(editor.map().objects.empty());
        pickUp();
        editor.release({7.1, 8.1});
        QCOMPARE(editor.object(0).position, (Vec2{7, 8}));
        QCOMPARE(editor.map().settings.game.rules.size(), 1U);
        QVERIFY(editor.parts().workspace.tool() == ToolId::Select);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void enterInThePalettePlacesInTheMiddleOfTheView() {
        EditorDriver editor;
        editor.newMap();
        editor.parts().showPanel(PanelId::Prefabs).setFocus();
        editor.keys("Right");
        editor.keys("Return");
        QCOMPARE(editor.object(0).type, "tree");
        QCOMPARE(editor.object(0).position, (Vec2{8.5, 7}));
    }

    void editingThePrefabChangesEveryInstanceInOneStep() {
        EditorDriver editor;
        plantThreeTrees(editor);
        const std::string before = editor.bytes();
        editor.click({8, 6});
        editor.clickButton("Edit prefab");
        editor.type("Radius", "0.6");
        QCOMPARE(treeRadius(editor, 0), 0.6);
        QCOMPARE(markedLabels(editor), QStringList());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);

        // The corner handle lies a little outside the tree.
        editor.drag({8.7, 6.7}, {9.7, 7.7});
        QCOMPARE(treeRadius(editor, 2), 1.0);
        QCOMPARE(editor.object(2).position, (Vec2{12, 6}));
        QCOMPARE(editor.document().history().index(), 4);

        editor.click({2, 12});
        editor.click({4, 6});
        QVERIFY(!editor.find<QToolButton>("Edit prefab")->isChecked());
        editor.type("Radius", "2");
        QCOMPARE(treeRadius(editor, 2), 1.0);
    }

    void overridesAreMarkedRevertedAndApplied() {
        EditorDriver editor;
        plantThreeTrees(editor);
        editor.click({4, 6});
        QVERIFY(!editor.find("Overrides")->isEnabled());
        editor.type("Radius", "1");
        editor.type("Friction", "0.5");
        editor.type("New property", "age");
        QCOMPARE(markedLabels(editor), (QStringList{"Radius", "Friction", "age"}));
        chooseInOverrides(editor, {"Friction", "Apply to Prefab"});
        QCOMPARE(editor.object(2).friction, 0.5);
        chooseInOverrides(editor, {"age", "Revert"});
        QVERIFY(editor.object(0).custom.empty());
        QCOMPARE(markedLabels(editor), QStringList{"Radius"});
        chooseInOverrides(editor, {"Revert All"});
        QCOMPARE(treeRadius(editor, 0), 0.5);
    }

    void instancesAreSelectedAndUnlinked() {
        EditorDriver editor;
        plantThreeTrees(editor);
        editor.click({8, 6});
        editor.clickButton("Unlink");
        QVERIFY(!editor.find("Unlink"));
        editor.click({4, 6});
        editor.clickButton("Select all");
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{1, 3}));
    }

    void aSelectionBecomesAPrefabThatGrowsAndTravels() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {2, 4}, {4, 5});
        editor.draw("C", {5, 5}, {6, 5});
        editor.keys("Ctrl+A");
        answerWithName(editor, "<b>Cart");
        editor.keys("Ctrl+K");
        editor.keys("I");
        editor.click({12, 10});
        QCOMPARE(editor.object(2).bounds, (Aabb{{10, 9}, {12, 10}}));
        QCOMPARE(editor.object(3).position, (Vec2{13, 10}));

        editor.draw("R", {2, 7}, {3, 8});
        editor.drag({1, 3}, {7, 9});
        editor.trigger("prefab.addParts");
        QCOMPARE(editor.object(5).bounds, (Aabb{{10, 12}, {11, 13}}));
        QCOMPARE(editor.document().selection().size(), 3U);

        editor.keys("Ctrl+C");
        editor.newMap();
        editor.keys("Ctrl+V");
        clickThumbnail(editor, "<b>Cart");
        answerWithName(editor, "Wagon");
        editor.trigger("prefab.rename");
        QCOMPARE(editor.find<QListWidget>("Prefabs")->item(0)->text(), "Wagon");
        editor.trigger("prefab.delete");
        QCOMPARE(editor.find<QListWidget>("Prefabs")->count(), 8);
        QCOMPARE(editor.map().objects.size(), 3U);
    }

    void prefabsComeFromAnotherMapAndFollowIt() {
        EditorDriver editor;
        plantThreeTrees(editor);
        editor.saveAs("library.json");
        editor.newMap();
        editor.chooseFile(editor.path("library.json"));
        editor.trigger("prefab.bringIn");
        editor.waitForFiles();
        clickThumbnail(editor, "Tree");
        editor.click({5, 5});
        editor.saveAs("level.json");
        QVERIFY(contentsOf(editor.path("level.json")).contains("\"source\": \"library.json\""));

        replaceFile(editor.path("library.json"),
                    contentsOf(editor.path("library.json")).replace("\"radius\": 0.5", "\"radius\": 0.25"));
        editor.trigger("prefab.update");
        editor.waitForFiles();
        QCOMPARE(treeRadius(editor, 0), 0.25);

        replaceFile(editor.path("library.json"), "{");
        editor.answer("OK");
        editor.trigger("prefab.update");
        editor.waitForDialogs();
        QVERIFY(editor.told().contains("library.json"));
        editor.keys("Ctrl+Z");
        QCOMPARE(treeRadius(editor, 0), 0.5);
    }

    void aStrokeOfTheBrushIsOneStep() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        const std::string blank = editor.bytes();
        editor.keys("Shift+I");
        clickThumbnail(editor, "Tree");
        editor.press({2, 5});
        editor.move({16, 5});
        editor.keys("Esc");
        editor.release({16, 5});
        QCOMPARE(editor.bytes(), blank);

        editor.drag({2, 5}, {16, 5});
        const std::size_t dense = editor.map().objects.size();
        QVERIFY(dense >= 25);
        QCOMPARE(editor.object(0).type, "tree");
        QCOMPARE(editor.problems(), "");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), blank);
        editor.type("Spacing", "5");
        editor.drag({2, 5}, {16, 5});
        QVERIFY(!editor.map().objects.empty() && editor.map().objects.size() < dense / 2);
    }
};

CAROM_TEST_SUITE(PrefabEditingTest)

} // namespace carom::editor

#include "prefab_editing_test.moc"
