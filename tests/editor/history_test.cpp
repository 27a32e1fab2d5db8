#include "core/base/random.h"
#include "core/formats/map_writer.h"
#include "editor/panels/objects/object_list_model.h"
#include "tests/editor/editor_driver.h"

#include <QLineEdit>
#include <QUndoView>

namespace carom::editor {
namespace {

/// Does what an aimless user might, with the real mouse and keys.
class Monkey {
public:
    Monkey(EditorDriver& editor, std::uint64_t seed) : editor_(editor), random_(seed) {}

    void act() {
        // Every point that it presses is then on the canvas, and clear of the tool's settings.
        editor_.canvas().lookAt({9, 8}, pixelsPerMetre);
        const int choice = random_.below(20);
        if (choice < 5) {
            editor_.keys(pick({"L", "R", "C",       "O", "K",       "B",      "Shift+B", "F",
                               "E", "G", "Shift+G", "M", "T",       "V",      "Shift+R", "Shift+C",
                               "D", "I", "Shift+I", "N", "Shift+N", "Shift+S"}));
            drag(anywhere());
        } else if (choice < 7) {
            chain(pick({"P", "W", "H"}));
        } else if (choice < 13) {
            editor_.keys(pick({"S", "S", "V"}));
            drag(choice < 10 ? onSelection() : anywhere());
        } else if (choice < 17) {
            editor_.keys(pick({"Del", "Del", "X", "Y", "Z", "Shift+Z", "Left", "Shift+Up", "Ctrl+C", "Ctrl+X",
                               "Ctrl+Z", "Ctrl+Shift+Z", "Shift+F1",
                               editor_.document().selection().size() < 5 ? "Ctrl+D" : "Del",
                               editor_.map().objects.size() < 30 ? "Ctrl+V" : "Ctrl+A"}));
        } else if (choice < 19) {
            editor_
                .action("object." + pick({"alignLeft", "alignMiddle", "distributeX", "combine", "split",
                                          "makeBody", "makeObstacle", "union", "subtract", "ungroup"}))
                ->trigger();
        } else if (const QString field = pick({"Position x", "Size z", "Angle", "Radius", "Group", "Friction",
                                               "Gravity z", "Thickness", "Opening width"});
                   editor_.find(field)) {
            editor_.type(field, QString::number(random_.between(-1, 9)));
        }
    }

private:
    static constexpr double pixelsPerMetre = 18;

    QString pick(const QStringList& choices) {
        return choices[random_.below(static_cast<int>(choices.size()))];
    }
    Vec2 anywhere() { return {random_.between(0, 18), random_.between(-1, 14)}; }

    /// Its middle, or where a handle is.
    Vec2 onSelection() {
        const Aabb frame = editor_.document().selectionBounds().grown(6 / pixelsPerMetre);
        const Vec2 side{random_.below(3) - 1.0, random_.below(3) - 1.0};
        Vec2 point = frame.centre() + Vec2{side.x * frame.size().x, side.z * frame.size().z} / 2;
        point.z += side == Vec2{0, 1} ? random_.below(2) * 22 / pixelsPerMetre : 0;
        return Aabb{{0, -1}, {18, 14}}.contains(point) ? point : anywhere();
    }

    void drag(Vec2 from) {
        constexpr std::array held{Qt::NoModifier,    Qt::NoModifier,      Qt::NoModifier,
                                  Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        const Qt::KeyboardModifier modifier = held[random_.below(held.size())];
        const Vec2 to =
            random_.below(5) == 0 ? from : from + Vec2{random_.between(-3, 3), random_.between(-3, 3)};
        editor_.press(from, modifier);
        editor_.move((from + to) / 2, modifier);
        if (random_.below(10) == 0) {
            editor_.keys(pick({"Escape", "Ctrl+Z", "Del", "R", "X"}));
        }
        editor_.release(to, modifier);
    }

    void chain(const QString& tool) {
        editor_.keys(tool);
        editor_.click(onSelection());
        for (int more = random_.below(4); more >= 0; --more) {
            editor_.click(anywhere());
        }
        editor_.keys("Return");
        editor_.keys("Escape");
    }

    EditorDriver& editor_;
    Random random_;
};

/// Whether an index and a list that have followed each patch are the same as new ones.
bool followsItsMap(Document& document, const ObjectListModel& list) {
    ObjectIndex freshIndex;
    freshIndex.rebuild(document.map());
    const auto traitsOf = [](const IndexedObject& entry) {
        return std::tuple(entry.object, entry.extent, entry.asOne, entry.dimmed, entry.hidden);
    };
    ObjectListModel freshList;
    freshList.setDocument(&document);
    const auto rowsOf = [](const ObjectListModel& model) {
        std::vector<Selection> rows;
        for (int row = 0; row < model.rowCount({}); ++row) {
            const ObjectListModel::Row shown = model.at(row);
            rows.push_back(shown.object ? Selection{shown.object->key} : shown.branch->keys);
        }
        return rows;
    };
    return std::ranges::equal(document.index().entries(), freshIndex.entries(), {}, traitsOf, traitsOf) &&
           rowsOf(list) == rowsOf(freshList);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void interruptedDragLeavesNoTrace_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("interruption");
        for (const char* tool : {"S", "R", "O", "B", "G"}) {
            for (const char* interruption : {"Ctrl+Z", "Escape", "focus"}) {
                QTest::addRow("%s %s", tool, interruption) << tool << interruption;
            }
        }
    }

    void interruptedDragLeavesNoTrace() {
        QFETCH(const QString, tool);
        QFETCH(const QString, interruption);
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        const std::string before = editor.bytes();
        editor.keys(tool);
        editor.press({5, 5});
        editor.move({9, 9});
        QVERIFY(editor.bytes() != before);
        if (interruption == "focus") {
            editor.find("Filter objects")->setFocus();
        } else {
            editor.keys(interruption);
        }
        editor.move({10, 10});
        editor.release({10, 10});
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.document().history().count(), 1);
        QCOMPARE(editor.document().history().index(), 1);
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
    }

    void undoTakesBackOnlyTheLastEdit() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("C", {12, 8}, {13, 8});
        editor.type("Radius", "2");
        const std::string withRadius = editor.bytes();
        editor.draw("R", {4, 4}, {6, 6});
        editor.click({5, 5});
        const std::string withWall = editor.bytes();
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), withRadius);
        editor.keys("Ctrl+Shift+Z");
        QCOMPARE(editor.bytes(), withWall);
    }

    void undoReachesTheMapFromAField() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("C", {12, 8}, {13, 8});
        editor.type("Radius", "2");
        editor.find("Radius")->setFocus();
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.find<QLineEdit>("Radius")->text(), "1");
    }

    void savedMarkFollowsTheContent() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        editor.saveAs("a.json");
        QVERIFY(!editor.window().isWindowModified());
        editor.keys("Ctrl+Z");
        QVERIFY(editor.window().isWindowModified());
        editor.keys("Ctrl+Y");
        QVERIFY(!editor.window().isWindowModified());
        editor.keys("Ctrl+Z");
        editor.draw("R", {8, 8}, {9, 9});
        QVERIFY(editor.window().isWindowModified());
    }

    void historyPanelGoesToAnyStep() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        editor.draw("C", {12, 8}, {13, 8});
        editor.keys("Del");
        editor.trigger("view.history");
        auto* panel = editor.find<QUndoView>("History");
        const QModelIndex first = panel->model()->index(1, 0);
        QCOMPARE(first.data().toString(), "Draw Box");
        QTest::mouseClick(panel->viewport(), Qt::LeftButton, {}, panel->visualRect(first).center());
        QCOMPARE(editor.document().history().index(), 1);
        QCOMPARE(editor.map().objects.size(), 1U);
    }

    void thousandsOfGesturesUndoAndRedoToTheByte() {
        EditorDriver editor;
        editor.open(samplePaths().front());
        // Painting would take most of the time, so it happens only now and then.
        editor.window().setUpdatesEnabled(false);
        const std::string original = editor.bytes();
        ObjectListModel list;
        list.setDocument(&editor.document());
        Monkey monkey(editor, 1);
        for (int gesture = 0; gesture < 3000; ++gesture) {
            monkey.act();
            QVERIFY(!editor.document().inGesture());
            if (gesture % 25 == 0) {
                QVERIFY(followsItsMap(editor.document(), list));
                editor.window().setUpdatesEnabled(true);
                editor.window().repaint();
                editor.window().setUpdatesEnabled(false);
                const Result<LoadedMap> reread = readMap(editor.bytes());
                QVERIFY2(reread, describe(reread ? Error{Message(Phrase{})} : reread.error()).c_str());
                QCOMPARE(writeMap(reread->map), editor.bytes());
            }
        }
        const std::string last = editor.bytes();
        const int steps = editor.document().history().index();
        QVERIFY2(steps > 1000, qPrintable(QString::number(steps)));
        for (int i = 0; i < steps; ++i) {
            editor.keys("Ctrl+Z");
        }
        QCOMPARE(editor.bytes(), original);
        QVERIFY(!editor.document().isModified());
        for (int i = 0; i < steps; ++i) {
            editor.keys("Ctrl+Shift+Z");
        }
        QCOMPARE(editor.bytes(), last);
    }
};

CAROM_TEST_SUITE(HistoryTest)

} // namespace carom::editor

#include "history_test.moc"
