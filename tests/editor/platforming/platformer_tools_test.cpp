#include "core/map/platforming/jump.h"
#include "tests/editor/editor_driver.h"

namespace carom::editor {
namespace {

/// A floor whose top is at Z = 1, and a selected character that stands on it at X = 5.
void drawFloorAndCharacter(EditorDriver& editor) {
    editor.draw("R", {0, 0}, {18, 1});
    editor.keys("K");
    editor.click({5, 1.5});
    editor.keys("S");
}

} // namespace

/// Ladders, the jump's fields and its arc, and the keys of a platformer in the window.
class PlatformerToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aLineDrawsALadderWithRungs() {
        EditorDriver editor;
        editor.newMap();
        const std::string empty = editor.bytes();
        editor.draw("Shift+L", {5, 1}, {5, 5});
        QVERIFY(editor.object(0).isLadder());
        QCOMPARE(editor.object(0).extent(), (Aabb{{4.5, 1}, {5.5, 5}}));
        editor.keys("Escape");
        QVERIFY(qRed(editor.colourAt({5.2, 2.2})) + 60 < qRed(editor.colourAt({5.2, 2.4})));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), empty);
    }

    void aNewCharacterHasAllThatAPlatformerNeeds() {
        EditorDriver editor;
        editor.newMap();
        drawFloorAndCharacter(editor);
        const Controller& controller = editor.object(1).controller;
        QCOMPARE(controller.stepHeight, 0.3);
        QCOMPARE(controller.jumpSpeed, 15);
        QVERIFY(controller.dropThrough && controller.jumpBuffer > 0 && controller.coyoteTime > 0 &&
                controller.jumpCut < 1);
    }

    void aTypedJumpMovesTheArcAndUndoesInOneStep() {
        EditorDriver editor;
        editor.newMap();
        drawFloorAndCharacter(editor);
        editor.type("Time to apex", "0.5");
        const std::string before = editor.bytes();
        const auto isArcAt = [&](double z) {
            const QRgb plain = editor.colourAt({13.4, 9.3});
            return std::ranges::any_of(std::array{-1.0 / 32, 0.0, 1.0 / 32}, [&](double up) {
                return qBlue(editor.colourAt({7.4, z + up})) > qBlue(plain) + 60;
            });
        };
        QVERIFY(!isArcAt(5.25));
        editor.type("Jump height", "4.25");
        const Jump jump = jumpOf(editor.object(1), editor.map().settings.world).value();
        QCOMPARE(Vec2(jump.height, jump.time), Vec2(4.25, 0.5));
        QVERIFY(isArcAt(5.25));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
    }

    void upClimbsWhereThereAreLaddersAndJumpsElsewhere() {
        for (const bool hasLadder : {true, false}) {
            EditorDriver editor;
            editor.newMap();
            drawFloorAndCharacter(editor);
            if (hasLadder) {
                editor.draw("Shift+L", {5, 1}, {5, 5});
            }
            editor.keys(".");
            editor.waitForFrame(1);
            QTest::keyPress(&editor.canvas(), Qt::Key_Up);
            editor.keys(".");
            editor.waitForFrame(2);
            QTest::keyRelease(&editor.canvas(), Qt::Key_Up);
            QCOMPARE(editor.parts().tab().runController().frame()->state.bodies.front().velocity.z,
                     hasLadder ? 5 : 14.25);
        }
    }

    void gravityOffersToMakeATopDownCharacterAPlatformer() {
        EditorDriver editor;
        editor.newMap(Viewpoint::TopDown);
        drawFloorAndCharacter(editor);
        editor.keys("Escape");
        editor.type("Gravity z", "-20");
        CAROM_VERIFY_SAYS(editor.notices(), "top-down character ignores");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.notices(), "");
        editor.keys("Ctrl+Y");
        const std::string before = editor.bytes();
        editor.clickButton("Make It a Platformer");
        QCOMPARE(editor.notices(), "");
        QCOMPARE(editor.object(1).controller.kind, ControllerKind::Platformer);
        QCOMPARE(editor.object(1).controller.jumpSpeed, 10);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
    }
};

CAROM_TEST_SUITE(PlatformerToolsTest)

} // namespace carom::editor

#include "platformer_tools_test.moc"
