#include "editor/base/language.h"
#include "tests/editor/comparing/versions.h"

#include <QAction>
#include <QApplication>

namespace carom::editor {
namespace {

/// Once the list describes the map as it is.
QTableView& currentChanges(EditorDriver& editor) {
    const Comparison& comparison = editor.parts().tab().comparison();
    QTest::qVerify(QTest::qWaitFor([&] { return comparison.isCurrent(); }, 30'000), "the list came", "",
                   __FILE__, __LINE__);
    return dynamic_cast<QTableView&>(editor.parts().showPanel(PanelId::Changes));
}

int countOfChanges(EditorDriver& editor) {
    return currentChanges(editor).model()->rowCount();
}

void compareWithText(EditorDriver& editor, const QByteArray& json) {
    replaceFile(editor.path("other.json"), json);
    editor.chooseFile(editor.path("other.json"));
    editor.trigger("file.compareWithFile");
    editor.waitForFiles();
}

/// Since the other file, crate 1 has moved, 2 was removed and 3 was added.
void compareThreeCrates(EditorDriver& editor) {
    editor.openText(versionWith({crateAt(1, 7, 8), crateAt(3, 14, 8)}));
    compareWithText(editor, versionWith({crateAt(1, 3, 8), crateAt(2, 10, 8)}));
}

} // namespace

/// File ▸ Compare With.
class ComparingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void theOtherFileShowsAsGhostsUntilItIsClosed() {
        EditorDriver editor;
        compareThreeCrates(editor);
        QVERIFY(editor.find("List of changes"));
        QCOMPARE(countOfChanges(editor), 3);
        QVERIFY(!editor.document().isModified());
        const QRgb moved = editor.colourAt({3.3, 8.3});
        const QRgb removed = editor.colourAt({10.3, 8.3});
        QVERIFY(qRed(moved) > qGreen(moved) && qGreen(moved) > qBlue(moved));
        QVERIFY(qRed(removed) > qBlue(removed) && qBlue(removed) > qGreen(removed));
        QCOMPARE(editor.colourAt({14.02, 9}), darkTheme.start);

        editor.clickButton("Close the comparison");
        QVERIFY(!editor.find("List of changes"));
        QCOMPARE(editor.colourAt({10.3, 8.3}), darkTheme.canvas);
    }

    void eachChangeIsTakenBackAloneAndUndone() {
        EditorDriver editor;
        compareThreeCrates(editor);
        const std::string mine = editor.bytes();
        clickCellOfRow(editor, currentChanges(editor), "crate 1", 1);
        QCOMPARE(objectWithId(editor.map(), 1)->bounds.min, (Vec2{3, 8}));
        QVERIFY(!objectWithId(editor.map(), 2) && objectWithId(editor.map(), 3));
        QCOMPARE(countOfChanges(editor), 2);
        clickCellOfRow(editor, currentChanges(editor), "crate 2", 1);
        QCOMPARE(objectWithId(editor.map(), 2)->bounds.min, (Vec2{10, 8}));
        QCOMPARE(countOfChanges(editor), 1);
        editor.keys("Return");
        QVERIFY(!objectWithId(editor.map(), 3));
        QCOMPARE(countOfChanges(editor), 0);
        for (int step = 0; step < 3; ++step) {
            editor.keys("Ctrl+Z");
        }
        QCOMPARE(editor.bytes(), mine);
        QCOMPARE(countOfChanges(editor), 3);
    }

    void aListThatLagsNeverEditsTheWrongMap() {
        EditorDriver editor;
        compareThreeCrates(editor);
        const int removal = rowSaying(currentChanges(editor), "crate 2");
        const int move = rowSaying(currentChanges(editor), "crate 1");
        // No event is handled between these, so the list cannot catch up.
        Comparison& comparison = editor.parts().tab().comparison();
        comparison.takeBack(removal);
        comparison.takeBack(removal);
        QCOMPARE(editor.map().objects.size(), 3U);
        editor.document().undo();
        comparison.takeBack(move);
        QCOMPARE(objectWithId(editor.map(), 1)->bounds.min, (Vec2{7, 8}));
        CAROM_VERIFY_SAYS(editor.statusMessage(), "catching up");
    }

    void clickingAChangeShowsItBeforeAndAfter() {
        EditorDriver editor;
        editor.openText(versionWith({crateAt(1, 300, 8)}));
        compareWithText(editor, versionWith({crateAt(1, 200, 90)}, R"("name": "Old",)"));
        const Aabb view = editor.canvas().camera().visibleArea();
        clickCellOfRow(editor, currentChanges(editor), "Old", 0);
        QCOMPARE(editor.canvas().camera().visibleArea(), view);
        clickCellOfRow(editor, currentChanges(editor), "crate 1", 0);
        QVERIFY(editor.canvas().camera().visibleArea().contains(Aabb{{200, 8}, {302, 92}}));
        editor.canvas().lookAt({250, 50}, 0.2);
        clickCellOfRow(editor, currentChanges(editor), "crate 1", 0);
        QVERIFY(editor.canvas().camera().scale() > 1);
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
        clickCellOfRow(editor, currentChanges(editor), "Old", 1);
        QCOMPARE(editor.map().settings.name, "Old");
    }

    void theListFollowsEditsAndSaving() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        QVERIFY(!editor.action("file.compareWithDisk")->isEnabled());
        editor.saveAs("level.json");
        editor.waitForFiles();
        editor.trigger("file.compareWithDisk");
        editor.waitForFiles();
        QCOMPARE(countOfChanges(editor), 0);
        editor.draw("R", {4, 8}, {6, 10});
        QCOMPARE(countOfChanges(editor), 1);
        editor.draw("Shift+B", {10, 9}, {13, 9});
        QCOMPARE(countOfChanges(editor), 2);
        const QRgb cell = editor.colourAt({11.2, 9.2});
        QVERIFY(qGreen(cell) > qBlue(cell));
        clickCellOfRow(editor, currentChanges(editor), "4 ", 1);
        QVERIFY(!editor.map().terrain->isBlocked({11, 9}));
        QCOMPARE(countOfChanges(editor), 1);
        editor.keys("Ctrl+S");
        QTRY_COMPARE_WITH_TIMEOUT(countOfChanges(editor), 0, 30'000);
    }

    void theNoticeOfAChangedFileOffersToCompare() {
        EditorDriver editor;
        editor.openText(versionWith({crateAt(1, 3, 8)}));
        editor.drag({4, 9}, {8, 9});
        replaceFile(editor.path("level.json"), versionWith({crateAt(1, 3, 8), crateAt(2, 12, 8)}));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("Another program"), 30'000);
        editor.clickButton("Compare");
        QVERIFY(editor.find("List of changes"));
        clickCellOfRow(editor, currentChanges(editor), "crate 2", 1);
        QCOMPARE(objectWithId(editor.map(), 1)->bounds.min, (Vec2{7, 8}));
        QCOMPARE(objectWithId(editor.map(), 2)->bounds.min, (Vec2{12, 8}));
        editor.clickButton("Keep Mine");
        QVERIFY(editor.canvas().hasFocus());
    }

    void aComparisonBelongsToItsTabAndOutlastsALanguage() {
        EditorDriver editor;
        compareThreeCrates(editor);
        editor.newMap();
        QVERIFY(!editor.find("List of changes"));
        editor.keys("Ctrl+W");
        QCOMPARE(countOfChanges(editor), 3);
        editor.trigger("view.language.chinese");
        QApplication::processEvents();
        QCOMPARE(currentChanges(editor).model()->index(2, 1).data().toString(), "撤回");
    }

    void aFileThatIsNoMapLeavesTheComparisonAsItWas() {
        EditorDriver editor;
        compareThreeCrates(editor);
        replaceFile(editor.path("broken.json"), "{\n\"obstacles\": [,]}");
        editor.chooseFile(editor.path("broken.json"));
        editor.answer("OK");
        editor.trigger("file.compareWithFile");
        editor.waitForDialogs();
        CAROM_VERIFY_SAYS(editor.told(), "broken.json: line 2");
        QCOMPARE(countOfChanges(editor), 3);
    }
};

CAROM_TEST_SUITE(ComparingTest)

} // namespace carom::editor

#include "comparing_test.moc"
