#include "editor/panels/objects/object_list.h"
#include "editor/panels/objects/object_row.h"
#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace carom::editor {
namespace {

using ListedIds = std::vector<std::int64_t>;

/// The rows are Hut, door, roof, Obstacles, rock and tree, and the objects have the ids 1 to 4.
class ListSession : public EditorDriver {
public:
    ListSession() {
        openText(R"({"obstacles": [
            {"id": 1, "type": "door", "bounds": {"min": {"x": 2, "z": 4}, "max": {"x": 4, "y": 2, "z": 6}}, "carom": {"group": "Hut"}},
            {"id": 2, "type": "roof", "bounds": {"min": {"x": 2, "z": 7}, "max": {"x": 4, "y": 2, "z": 9}}, "carom": {"group": "Hut"}},
            {"id": 3, "type": "rock", "bounds": {"min": {"x": 8, "z": 4}, "max": {"x": 10, "y": 2, "z": 6}}},
            {"id": 4, "type": "tree", "bounds": {"min": {"x": 12, "z": 4}, "max": {"x": 14, "y": 2, "z": 6}}}]})");
    }

    ObjectList& list() const { return *find<ObjectList>("Objects"); }
    QRect rowArea(int row) const { return list().visualRect(list().model()->index(row, 0)); }
    QPoint placeOf(QPoint inList) { return list().viewport()->mapTo(&window(), inList); }
    QPoint placeOf(int row) { return placeOf(rowArea(row).topLeft() + QPoint(60, 12)); }
    GroupState hut() const { return map().settings.stateOfGroup("Hut"); }

    QString rows() const {
        QStringList texts;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            texts.append(list().model()->index(row, 0).data().toString());
        }
        return texts.join(' ');
    }

    void clickAt(QPoint place, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, place);
    }
    void doubleClickRow(int row) {
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, placeOf(row));
    }

    void chooseInMenu(int row, const QString& text) {
        QTest::mouseClick(window().windowHandle(), Qt::RightButton, {}, placeOf(row));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* entry : menu->actions()) {
            if (entry->text().remove('&') == text) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
                QApplication::processEvents();
                return;
            }
        }
        menu->close();
        QFAIL(qPrintable("The menu lacks " + text));
    }

    void typeName(const QString& name, Qt::Key last = Qt::Key_Return) const {
        QLineEdit* box = nullptr;
        for (QLineEdit* child : list().findChildren<QLineEdit*>()) {
            box = child->isVisible() ? child : box;
        }
        QVERIFY(box);
        QTest::keyClicks(box, name);
        QTest::keyClick(box, last);
        QApplication::processEvents();
    }
};

} // namespace

class ObjectListTest : public QObject {
    Q_OBJECT

private slots:
    void headingsFoldByArrowKeyAndDoubleClick() {
        ListSession editor;
        const QString whole = "Hut door roof Obstacles rock tree";
        QCOMPARE(editor.rows(), whole);
        editor.clickAt(editor.placeOf(ObjectRowDelegate::arrowArea(editor.rowArea(0)).center()));
        QCOMPARE(editor.rows(), "Hut Obstacles rock tree");
        QVERIFY(editor.selectedIds().empty());
        editor.keys("Right");
        QCOMPARE(editor.rows(), whole);
        editor.clickAt(editor.placeOf(5));
        editor.keys("Left");
        QCOMPARE(editor.rows(), "Hut door roof Obstacles");
        editor.doubleClickRow(3);
        QCOMPARE(editor.rows(), whole);
        QVERIFY(!editor.document().isModified());
    }

    void aGroupOfManyAlikeStartsAsOneRow() {
        ListSession editor;
        editor.open(":/maps/caves.json");
        QVERIFY2(editor.rows().startsWith("coins ") && !editor.rows().contains("coin coin"),
                 qPrintable(editor.rows()));
        editor.clickAt(editor.placeOf(ObjectRowDelegate::arrowArea(editor.rowArea(0)).center()));
        QCOMPARE(editor.rows().count("coin "), 23);
    }

    void selectingOnTheCanvasUnfoldsTheObjectsHeading() {
        ListSession editor;
        editor.clickAt(editor.placeOf(ObjectRowDelegate::arrowArea(editor.rowArea(3)).center()));
        QCOMPARE(editor.rows(), "Hut door roof Obstacles");
        editor.click({13, 5});
        QCOMPARE(editor.list().currentIndex().data().toString(), "tree");
    }

    void manyOfOneTypeOrPrefabAreOneRow() {
        ListSession editor;
        editor.click({13, 5});
        for (int copy = 0; copy < 4; ++copy) {
            QCOMPARE(editor.rows(), "Hut door roof Obstacles rock" + QString(" tree").repeated(copy + 1));
            editor.keys("Ctrl+D");
        }
        QCOMPARE(editor.rows(), "Hut door roof Obstacles tree rock");
        editor.clickAt(editor.placeOf(4));
        QCOMPARE(editor.selectedIds(), (ListedIds{4, 5, 6, 7, 8}));
        editor.keys("Right");
        QCOMPARE(editor.rows(), "Hut door roof Obstacles tree tree tree tree tree tree rock");
        editor.clickAt(editor.placeOf(6));
        QCOMPARE(editor.selectedIds(), ListedIds{5});
        editor.keys("Left");
        QCOMPARE(editor.rows(), "Hut door roof Obstacles tree rock");

        // Only renaming opens it again.
        editor.canvas().setFocus();
        editor.trigger("object.rename");
        editor.typeName("Elm");
        QCOMPARE(editor.object(4).name, "Elm");
        editor.type("Type", "bush");
        QCOMPARE(editor.rows(), "Hut door roof Obstacles rock tree Elm tree tree tree");
    }

    void manyInstancesOfSeveralPartsAreOneRow() {
        ListSession editor;
        QString instances;
        for (int id = 1; id <= 6; ++id) {
            instances +=
                QString(
                    R"(%2{"id": %1, "type": "t%1", "bounds": {"min": {"x": %1}, "max": {"x": %1.5, "y": 2, "z": 1}}})")
                    .arg(id)
                    .arg(id > 1 ? "," : "");
        }
        editor.openText((R"({"name": "Farm", "obstacles": [)" + instances + "]}").toUtf8(), "farm.json");
        QCOMPARE(editor.rows(), "Obstacles t1 t2 t3 t4 t5 t6");
        editor.keys("Ctrl+A");
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Barn");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.keys("Ctrl+K");
        editor.waitForDialogs();
        editor.parts().showPanel(PanelId::Objects);
        for (int copy = 1; copy < 5; ++copy) {
            QCOMPARE(editor.list().model()->rowCount(), copy);
            editor.keys("Ctrl+D");
        }
        QCOMPARE(editor.rows(), "Barn");
        editor.clickAt(editor.placeOf(0));
        QCOMPARE(editor.selectedIds().size(), 30);
        editor.keys("Right");
        QCOMPARE(editor.rows(), "Barn Barn 1 Barn 2 Barn 3 Barn 4 Barn 5");
        editor.clickAt(editor.placeOf(ObjectRowDelegate::eyeArea(editor.rowArea(2)).center()));
        QVERIFY(editor.map().settings.stateOfGroup("Barn 2").hidden);
    }

    void headingsDragsAndKeysSelect() {
        ListSession editor;
        editor.clickAt(editor.placeOf(3));
        QCOMPARE(editor.selectedIds(), (ListedIds{3, 4}));
        editor.clickAt(editor.placeOf(4), Qt::ControlModifier);
        QCOMPARE(editor.selectedIds(), ListedIds{4});
        editor.clickAt(editor.placeOf(editor.rowArea(5).center() + QPoint(0, ObjectRowDelegate::height)));
        QCOMPARE(editor.selectedIds(), ListedIds{});

        QWindow* window = editor.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, editor.placeOf(2));
        QTest::mouseMove(window, editor.placeOf(4));
        QTest::mouseRelease(window, Qt::LeftButton, {}, editor.placeOf(4));
        QCOMPARE(editor.selectedIds(), (ListedIds{2, 3}));
        editor.keys("Down");
        QCOMPARE(editor.selectedIds(), ListedIds{4});
        editor.keys("Shift+Up");
        QCOMPARE(editor.selectedIds(), (ListedIds{3, 4}));
    }

    void addingAHeadingSelectsEachObjectOnce() {
        ListSession editor;
        editor.clickAt(editor.placeOf(4));
        editor.clickAt(editor.placeOf(3), Qt::ControlModifier);
        QCOMPARE(editor.selectedIds(), (ListedIds{3, 4}));
    }

    void theMenuHidesAndLocksAGroup() {
        ListSession editor;
        const std::string before = editor.bytes();
        const QRgb shown = editor.colourAt({3.3, 4.4});
        editor.chooseInMenu(0, "Hide Group");
        QVERIFY(editor.hut().hidden);
        QVERIFY(editor.colourAt({3.3, 4.4}) != shown);
        // A member that cannot be selected offers its group's menu.
        editor.chooseInMenu(1, "Show Group");
        QCOMPARE(editor.colourAt({3.3, 4.4}), shown);

        editor.chooseInMenu(0, "Lock Group");
        editor.click({3, 5});
        editor.doubleClickRow(1);
        QCOMPARE(editor.selectedIds(), ListedIds{});
        QVERIFY(!editor.list().findChild<QLineEdit*>());
        editor.chooseInMenu(2, "Unlock Group");
        editor.click({3, 5});
        QCOMPARE(editor.selectedIds(), ListedIds{1});
        QCOMPARE(editor.bytes(), before);
    }

    void aRenamedGroupKeepsItsMembersAndItsLock() {
        ListSession editor;
        editor.chooseInMenu(0, "Lock Group");
        const std::string before = editor.bytes();
        editor.chooseInMenu(0, "Rename Group");
        editor.typeName(" Barn ");
        QCOMPARE(editor.rows(), "Barn door roof Obstacles rock tree");
        QVERIFY(editor.map().settings.stateOfGroup("Barn").locked);
        QVERIFY(!editor.hut().locked);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
    }

    void ungroupingAHiddenGroupShowsItsMembers() {
        ListSession editor;
        editor.chooseInMenu(0, "Hide Group");
        editor.chooseInMenu(0, "Ungroup");
        QCOMPARE(editor.rows(), "Obstacles door roof rock tree");
        QVERIFY(editor.map().settings.groups.empty());
        editor.click({3, 5});
        QCOMPARE(editor.selectedIds(), ListedIds{1});
    }

    void aDoubleClickOrEnterRenamesAndEscapeDoesNot() {
        ListSession editor;
        editor.doubleClickRow(4);
        editor.typeName("Flint", Qt::Key_Escape);
        QVERIFY(!editor.document().isModified());
        editor.keys("Return");
        editor.typeName("Granite");
        QCOMPARE(editor.object(2).name, "Granite");
        QCOMPARE(editor.document().history().count(), 1);
    }

    void anObjectsMenuActsOnTheSelectionOnlyIfItIsInIt() {
        ListSession editor;
        editor.clickAt(editor.placeOf(1));
        editor.chooseInMenu(5, "Delete");
        QCOMPARE(editor.rows(), "Hut door roof Obstacles rock");
        editor.clickAt(editor.placeOf(1));
        editor.clickAt(editor.placeOf(4), Qt::ControlModifier);
        editor.chooseInMenu(4, "Delete");
        QCOMPARE(editor.rows(), "Hut roof");
    }

    void findGoesToTheFilter() {
        ListSession editor;
        editor.keys("Ctrl+F");
        editor.keys("T, R, Return");
        QCOMPARE(editor.rows(), "Obstacles tree");
        QCOMPARE(editor.selectedIds(), ListedIds{4});
    }

    void invertingTheSelectionLeavesOutALockedGroup() {
        ListSession editor;
        editor.click({9, 5});
        editor.keys("Ctrl+I");
        QCOMPARE(editor.selectedIds(), (ListedIds{1, 2, 4}));
        editor.chooseInMenu(0, "Lock Group");
        editor.keys("Ctrl+I");
        QCOMPARE(editor.selectedIds(), ListedIds{3});
    }
};

CAROM_TEST_SUITE(ObjectListTest)

} // namespace carom::editor

#include "object_list_test.moc"
