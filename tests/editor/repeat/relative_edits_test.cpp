#include "core/map/edit/groups.h"
#include "editor/base/expression.h"
#include "tests/editor/editor_driver.h"

#include <QLabel>
#include <QLineEdit>

namespace carom::editor {
namespace {

void selectTwoUnlikeWalls(EditorDriver& editor) {
    editor.newMap();
    editor.draw("R", {2, 4}, {4, 5});
    editor.draw("R", {4, 4}, {8, 7});
    editor.keys("Ctrl+A");
}

} // namespace

class RelativeEditsTest : public QObject {
    Q_OBJECT

private slots:
    void entriesChangeTen() {
        for (const auto& [text, value] : {std::pair("*1.2", 12.0),
                                          {"/2", 5},
                                          {"+=0.5", 10.5},
                                          {"-=0,5", 9.5},
                                          {"*=2", 20},
                                          {"/= 4", 2.5},
                                          {"120%", 12},
                                          {"+20%", 12},
                                          {"-=10%", 9},
                                          {"*50%", 5},
                                          {"*2+1", 21},
                                          {"*=2+1", 30},
                                          {"-=1+2", 7},
                                          {"*-1", -10},
                                          {" * 3 ", 30},
                                          {"＊１。２", 12},
                                          {"＋＝１", 11},
                                          {"１２０％", 12},
                                          {"、2", 5},
                                          {"×2", 20},
                                          {"-2", -2},
                                          {"+2", 2},
                                          {"3*0.5", 1.5}}) {
            QVERIFY2(parseNumberEdit(text), text);
            QCOMPARE((*parseNumberEdit(text))(10), value);
        }
        for (const char* text :
             {"", "*", "/0", "/=0", "/0%", "+=", "=2", "%", "5%%", "5%2", "**2", "+=1)+(2", "*x", "*1e999"}) {
            QVERIFY2(!parseNumberEdit(text), text);
        }
    }

    void eachObjectChangesFromItsOwnValue() {
        EditorDriver editor;
        selectTwoUnlikeWalls(editor);
        editor.type("Size x", "*1.5");
        editor.type("Position z", "-=0.5");
        editor.type("Height to", "120%");
        QCOMPARE(editor.object(0).bounds, (Aabb{{1.5, 3.5}, {4.5, 4.5}}));
        QCOMPARE(editor.object(1).bounds, (Aabb{{3, 3.5}, {9, 6.5}}));
        QCOMPARE(editor.object(1).height.max, 2.4);
        QCOMPARE(editor.document().history().count(), 5);

        const std::string before = editor.bytes();
        for (const auto& [text, reason] : {std::pair("-=4", "out of range"), {"big", "120%"}}) {
            editor.type("Size x", text);
            QVERIFY(editor.window().findChild<QLabel*>("complaint")->text().contains(reason));
        }
        QCOMPARE(editor.bytes(), before);
    }

    void ctrlEnterChangesBothAxes() {
        EditorDriver editor;
        selectTwoUnlikeWalls(editor);
        editor.find("Size z")->setFocus();
        QTest::keyClicks(editor.find("Size z"), "/2");
        editor.keys("Ctrl+Return");
        QCOMPARE(editor.object(0).bounds, (Aabb{{2.5, 4.25}, {3.5, 4.75}}));
        QCOMPARE(editor.object(1).bounds.size(), (Vec2{2, 1.5}));
        editor.type("Size z", "*2");
        QCOMPARE(editor.object(1).bounds.size(), (Vec2{2, 3}));
    }

    void wholeNumbersAreRoundedAndIdsStayExact() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("O", {4, 4}, {5, 4});
        editor.type("Hit points", "7");
        editor.type("Hit points", "/2");
        QCOMPARE(editor.object(0).hitPoints, 4);
        editor.type("Id", "9007199254740993");
        editor.type("Id", "+=2");
        editor.type("Id", "*1e9");
        QVERIFY(editor.window().findChild<QLabel*>("complaint")->text().contains("64 bits"));
        QCOMPARE(toInteger(editor.object(0).id), 9007199254740995);
    }

    void customNumbersChangeAndTextStaysText() {
        EditorDriver editor;
        editor.openText(R"({"obstacles": [{"id": 1, "carom": {"properties": {"loot": "none", "odds": ""}}},)"
                        R"({"id": 2, "carom": {"properties": {"loot": 0.1}}}, {"id": 3},)"
                        R"({"id": 4, "carom": {"properties": {"loot": 1e-9}}}]})");
        editor.keys("Ctrl+A");
        editor.type("loot", "*3");
        QVERIFY(editor.object(0).custom.at(0).value == CustomValue(std::string("none")));
        QVERIFY(editor.object(1).custom.at(0).value == CustomValue(0.3));
        QVERIFY(editor.object(2).custom.empty());
        QVERIFY(editor.object(3).custom.at(0).value == CustomValue(3e-9));
        editor.type("odds", "50%");
        QVERIFY(editor.object(2).custom.at(0).value == CustomValue(std::string("50%")));

        editor.type("loot", "5");
        editor.type("loot", "-=1");
        QVERIFY(editor.object(2).custom.at(1).value == CustomValue(4.0));
        const std::string before = editor.bytes();
        editor.type("loot", "*1e308");
        QCOMPARE(editor.bytes(), before);
    }

    void aMapsNumberThatWouldOverflowIsRefused() {
        EditorDriver editor;
        editor.openText(R"({"carom": {"properties": {"loot": 4}}, "obstacles": []})");
        editor.type("loot", "*1e308");
        QVERIFY(editor.window().findChild<QLabel*>("complaint")->text().contains("out of range"));
        QVERIFY(editor.map().settings.custom.at(0).value == CustomValue(4.0));
    }

    void aTypedPositionMovesAGroupInOnePiece() {
        EditorDriver editor;
        selectTwoUnlikeWalls(editor);
        editor.document().editSelection(
            {}, [](const Map& map, auto keys) { return groupObjects(map, keys, "pair"); });
        QCOMPARE(editor.find<QLineEdit>("Position x")->text(), "5");
        editor.type("Position x", "10");
        editor.type("Position z", "+=1");
        QCOMPARE(editor.object(0).bounds, (Aabb{{7, 5}, {9, 6}}));
        QCOMPARE(editor.object(1).bounds, (Aabb{{9, 5}, {13, 8}}));
    }

    void aTypedEdgeLeavesTheOtherEndFlush() {
        EditorDriver editor;
        selectTwoUnlikeWalls(editor);
        editor.click({6, 6});
        editor.type("Upper right x", "+=3");
        QCOMPARE(editor.object(1).bounds, (Aabb{{4, 4}, {11, 7}}));
        editor.type("Size z", "1");
        QCOMPARE(editor.find<QLineEdit>("Position z")->text(), "5.5");
        QCOMPARE(editor.find<QLineEdit>("Lower left z")->text(), "5");
    }
};

CAROM_TEST_SUITE(RelativeEditsTest)

} // namespace carom::editor

#include "relative_edits_test.moc"
