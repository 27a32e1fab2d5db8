#include "core/map/edit/edits.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/window/window_scenes.h"

namespace carom::editor {
namespace {

/// Asks for a problem's first fix. It cannot arrive before the test returns to the event loop.
void askForFix(const EditorDriver& editor, std::size_t index) {
    Checker& checker = editor.parts().tab().server().checker;
    const Problem& problem = checker.problems()[index];
    checker.fix({problem, problem.fixes.front().label});
}

void editObjectAt(const EditorDriver& editor, std::size_t index,
                  const std::function<void(MapObject&)>& change) {
    editor.document().edit("Edit", [&](const Map& map) {
        return changeObjects(map, std::array{map.objects[index]->key}, change);
    });
}

} // namespace

/// A fix is computed on another thread, while the user goes on editing.
class LateFixTest : public QObject {
    Q_OBJECT

private slots:
    void anUnrelatedEditAndTheFixAreBothKept() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(1, 0));
        editor.problems();
        askForFix(editor, 0);
        editObjectAt(editor, 2, [](MapObject& object) { object.name = "far"; });
        const std::string edited = editor.bytes();
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.object(1).bounds.min.x, 1.0);
        QCOMPARE(editor.object(2).name, "far");
        editor.document().undo();
        QCOMPARE(editor.bytes(), edited);
    }

    void aFixGoesByItsObjectsAsTheyAreNow() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(1, 0));
        editor.problems();
        askForFix(editor, 0);
        editObjectAt(editor, 1, [](MapObject& object) {
            object.name = "longer";
            object.bounds.max.x = 3;
        });
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.object(0).bounds.max.x, editor.object(1).bounds.min.x);
        QCOMPARE(editor.object(1).bounds.max.x, 3.0);
        QCOMPARE(editor.object(1).name, "longer");
    }

    void aFixWaitsForADrag() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(1, 0));
        editor.problems();
        editor.press({12.5, 10.5});
        askForFix(editor, 0);
        editor.move({14.5, 10.5});
        QTest::qWait(200);
        QVERIFY(editor.document().inGesture());
        editor.release({14.5, 10.5});
        QCOMPARE(editor.problems(), "");
        QCOMPARE(editor.object(2).bounds.min.x, 14.0);
        QCOMPARE(editor.document().history().count(), 2);
    }

    void quickClicksOnAStaleListEachCountOnce() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(3, 0));
        editor.problems();
        editObjectAt(editor, 6, [](MapObject& object) { object.name = "far"; });
        for (const std::size_t index : {0U, 2U, 2U}) {
            askForFix(editor, index);
        }
        QVERIFY(editor.problems().endsWith("between wall 3 and wall 4."));
        QCOMPARE(editor.problems().count("gap"), 1);
        QCOMPARE(editor.document().history().count(), 3);
    }

    void aProblemThatHasGoneIsLeftAlone() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(0, 2));
        editor.problems();
        askForFix(editor, 0);
        editor.document().edit(
            "Remove", [](const Map& map) { return removeObjects(map, std::array{map.objects[0]->key}); });
        QCOMPARE(editor.problems().count("same shape"), 1);
        QCOMPARE(editor.map().objects.size(), 4U);
        QVERIFY(editor.statusMessage().contains("changed or gone"));
    }

    void anUndoCallsTheFixOffAndCanBeRedone() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(1, 0));
        editObjectAt(editor, 2, [](MapObject& object) { object.name = "far"; });
        editor.problems();
        askForFix(editor, 0);
        editor.document().undo();
        QVERIFY(editor.problems().contains("gap"));
        QVERIFY(editor.document().history().canRedo());
        QVERIFY(editor.statusMessage().contains("you undid"));
    }
};

CAROM_TEST_SUITE(LateFixTest)

} // namespace carom::editor

#include "late_fix_test.moc"
