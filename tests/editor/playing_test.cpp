#include "editor/canvas/layers/game_layers.h"
#include "tests/editor/editor_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace carom::editor {

struct GameSession : EditorDriver {
    RunController& run() const { return parts().tab().runController(); }
    const Frame& frame() const { return *run().frame(); }

    void settled() const { QTRY_VERIFY(!run().isPlaying() && !run().isBehind() && run().frame() != nullptr); }
    void goTo(std::int64_t wanted) const {
        parts().tab().ensureRun().goTo(wanted);
        settled();
    }
    /// Presses Down in a list of choices.
    void chooseLater(const QString& field, int places) const {
        for (int i = 0; i < places; ++i) {
            QTest::keyClick(find<QComboBox>(field), Qt::Key_Down);
        }
    }
    void push(const QString& name) const { QTest::mouseClick(find<QToolButton>(name), Qt::LeftButton); }
    void fill(std::initializer_list<std::pair<const char*, const char*>> fields) const {
        for (const auto& [name, text] : fields) {
            type(name, text);
        }
    }
};

class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void aFallOffAMapWithNoRulesIsAnnounced() {
        GameSession editor;
        editor.newMap();
        editor.keys("K");
        editor.click({5, 8});
        editor.keys("V");
        const Aabb inView = editor.canvas().camera().visibleArea();
        editor.goTo(5);
        QVERIFY(!hasFallenOff(editor.frame(), inView));
        editor.goTo(200);
        QVERIFY(hasFallenOff(editor.frame(), inView));
    }

    void aBlockedPlatformIsCaptionedAsWaiting() {
        GameSession editor;
        editor.openText(R"({"obstacles": [
            {"id": 1, "type": "wall", "bounds": {"min": {"x": 8, "y": 0, "z": 0}, "max": {"x": 9, "y": 2, "z": 4}}},
            {"id": 2, "type": "ram", "bounds": {"min": {"x": 2, "y": 0, "z": 0}, "max": {"x": 4, "y": 2, "z": 4}},
             "carom": {"path": {"points": [{"x": 4, "z": 0}], "speed": 2}}}],
            "carom": {"format": 1, "bodies": [
              {"id": 3, "type": "crate", "position": {"x": 6, "z": 2}, "shape": {"kind": "box", "size": {"x": 1, "z": 1}}}]}})");
        editor.trigger("view.grid");
        // The platform's top is at z = 4, and nothing else is drawn just above it.
        const auto hasCaptionAt = [&](double x) {
            editor.canvas().lookAt({6, 4}, 32);
            const QPoint top = editor.canvas().camera().toView({x, 4}).toPoint();
            const QImage above = editor.canvas().grab({top - QPoint(20, 20), QSize(40, 14)}).toImage();
            QImage blank = above;
            blank.fill(QColor(darkTheme.canvas));
            return above != blank;
        };
        editor.goTo(30);
        QVERIFY(waitingPlatforms(editor.frame()).empty());
        QVERIFY(!hasCaptionAt(4));
        editor.goTo(110);
        QVERIFY(waitingPlatforms(editor.frame()) == std::set{editor.object(1).key});
        QVERIFY(hasCaptionAt(6));
    }

    void theHintNamesOnlyKeysThatDoSomething() {
        GameSession editor;
        for (const auto& [sample, hint] :
             {std::pair{":/maps/tunnelling.json", "F9 pauses"},
              {":/maps/arena.json", "Arrows or WASD move the character · F9"},
              {":/maps/yard.json", "Arrows or WASD move the character · Space"}}) {
            editor.open(sample);
            editor.keys("F9");
            QTRY_VERIFY2(editor.statusMessage().startsWith(hint), sample);
        }
    }

    void aGameFreezesOnItsFatalFrameStepsBackAndRestarts() {
        GameSession editor;
        editor.open(":/maps/dodge.json");
        editor.goTo(100'000);
        const std::int64_t fatal = editor.frame().state.frame;
        QVERIFY(endingText(editor.frame()).startsWith("Game over: you survived"));
        editor.keys(",");
        editor.settled();
        QCOMPARE(editor.frame().state.frame, fatal - 1);
        QCOMPARE(endingText(editor.frame()), "");
        editor.keys("F9");
        QTRY_COMPARE(editor.frame().state.frame, fatal);
        editor.settled();
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{3, 4}));

        editor.keys("F5");
        QTRY_VERIFY(editor.frame().state.frame < fatal && editor.frame().state.frame > 0);
        QVERIFY(editor.run().overview().frames < fatal);
    }

    void aGameThatWasShownWholeStaysSo() {
        GameSession editor;
        editor.open(":/maps/dodge.json");
        editor.keys("Ctrl+/");
        editor.click({10, 8});
        editor.keys("F5");
        editor.keys("F9");
        editor.settled();
        QVERIFY(editor.canvas().camera().visibleArea().contains(editor.map().settings.game.area()));
    }

    void theMouseAndTheKeyShootAtThePointer() {
        GameSession editor;
        editor.open(":/maps/platformer.json");
        editor.goTo(40);
        QCOMPARE(scoreboardText(editor.frame()),
                 QString("Time 0.7 s  ·  Score 0  ·  Hit points 3  ·  Bodies 6"));
        editor.move({13.875, 4.75});
        editor.keys("F");
        editor.keys(".");
        editor.settled();
        const Vec2 velocity = editor.frame().state.bodies.back().velocity;
        CAROM_COMPARE_NEAR(length(velocity - Vec2{9, 6.75}), 0, 0.1);

        editor.keys("F5");
        QTRY_COMPARE(editor.frame().state.game.born, 0);
        editor.click({9.875, 9});
        QTRY_COMPARE(editor.frame().state.game.clocks.back().made, 1);
        QVERIFY(editor.run().isPlaying() && editor.selectedIds().empty());
    }

    void clicksThatComeTooLateToShootLeaveTheGameOver() {
        GameSession editor;
        editor.open(":/maps/platformer.json");
        editor.goTo(100'000);
        const std::string before = editor.bytes();
        editor.drag({6, 3.4}, {8, 6});
        editor.doubleClick({6, 3.4});
        editor.settled();
        QCOMPARE(editor.bytes(), before);
        QVERIFY(endingReason(editor.frame()).startsWith("player 7 lost its last hit point to"));
    }

    void aGameWithNoPlayAreaIsShownWholeAndSaysWhoLeftIt() {
        GameSession editor;
        editor.open(":/maps/arena.json");
        editor.keys("Ctrl+/");
        editor.keys("F5");
        editor.keys("F9");
        editor.settled();
        QVERIFY(editor.canvas().camera().visibleArea().contains(editor.map().extent()));
        editor.run().nudge(ObjectId{15}, {500, 0}, {});
        editor.keys(".");
        QTRY_COMPARE(endingReason(editor.frame()), "player 15 left the play area.");
    }

    void toolsThatOnlyLookKeepTheRunAndPlayIgnoresLetters() {
        GameSession editor;
        editor.open(":/maps/arena.json");
        editor.keys("F5");
        QTRY_VERIFY(editor.run().frame() != nullptr);
        for (const char* key : {"Q", "Shift+Q", "E"}) {
            editor.keys(key);
            QVERIFY(editor.run().isPlaying() && editor.parts().workspace.tool() == ToolId::Select);
        }
        editor.keys("F9");
        editor.settled();
        editor.keys("Q");
        QVERIFY(editor.run().isActive() && editor.parts().workspace.tool() == ToolId::Probe);
        editor.keys("Shift+Q");
        QVERIFY(editor.run().isActive() && editor.parts().workspace.tool() == ToolId::Walk);
        editor.keys("F5");
        QCOMPARE(editor.parts().workspace.tool(), ToolId::Select);
    }

    void aNewRuleIsInSightInASmallWindow() {
        GameSession editor;
        editor.window().resize(1280, 680);
        editor.open(":/maps/platformer.json");
        editor.push("Add rule");
        QTRY_VERIFY(!editor.find("The game")->visibleRegion().isEmpty());
        QVERIFY(!editor.find("Add rule")->visibleRegion().isEmpty());
    }

    void aCoinDrawnAsASensorIsCollectedAfterOneFix() {
        GameSession editor;
        editor.newMap();
        editor.draw("R", {0, 0}, {23, 1});
        editor.draw("C", {6, 1.5}, {6.25, 1.5});
        editor.type("Type", "coin");
        QTest::keyClick(editor.find("Sensor"), Qt::Key_Space);
        editor.canvas().setFocus();
        editor.keys("K");
        editor.click({2, 1.5});
        editor.keys("S");
        editor.keys("Ctrl+Shift+A");
        editor.push("Add rule");
        QCOMPARE(editor.find<QListWidget>("Rules")->item(0)->text(), "1. player touches coin: nothing");
        const auto topOf = [&](const QWidget* widget) {
            return widget->mapTo(&editor.window(), QPoint()).y();
        };
        // Or else the fields would jump as it comes and goes.
        QTRY_VERIFY(topOf(editor.window().findChild<QLabel*>("ruleWarning")) > topOf(editor.find("Score")));
        editor.type("Score", "10");
        editor.chooseLater("Remove", 2);

        QVERIFY(editor.problems().contains("cannot remove"));
        editor.clickProblem(0, 1);
        QTRY_VERIFY(editor.object(1).isBody());
        editor.goTo(30);
        QCOMPARE(editor.frame().state.find(editor.object(1).id)->position, (Vec2{6, 1.5}));
        editor.canvas().setFocus();
        editor.keys("Shift+F9");
        editor.canvas().lookAt({8.5, 3}, 32);
        editor.drag({2, 1.5}, {6, 3});
        editor.goTo(60);
        QCOMPARE(editor.frame().state.game.score, 10);
        QVERIFY(editor.frame().state.find(editor.object(1).id) == nullptr);
    }

    void aSpawnedBodyIsPickedAndMovedAtItsOwnSize() {
        GameSession editor;
        editor.open(":/maps/dodge.json");
        editor.canvas().lookAt({10, 12}, 24);
        editor.goTo(90);
        const Body ball = editor.frame().state.bodies.at(1);
        const Vec2 rim = ball.position +
                         Vec2{editor.frame().world->bodies()[ball.definition].collider.ballRadius() * 0.8, 0};
        QVERIFY(editor.colourAt(rim) != editor.colourAt(rim + Vec2{0, -1.3}));
        editor.drag(rim, rim + Vec2{0, 2});
        editor.settled();
        QCOMPARE(editor.selectedIds(), (std::vector<std::int64_t>{4}));
        CAROM_COMPARE_NEAR(editor.frame().state.find(ball.id)->position.z, ball.position.z + 2, 0.1);
    }

    void dodgeIsRebuiltFromAnEmptyMap() {
        GameSession editor;
        editor.newMap(Viewpoint::TopDown);
        editor.fill({{"Play area x", "20"}, {"Play area z", "15"}});
        for (const char* x : {"-0.5", "20.5"}) {
            editor.draw("R", {4, 4}, {5, 8});
            editor.fill({{"Size x", "1"}, {"Size z", "15"}, {"Position x", x}, {"Position z", "7.5"}});
        }
        editor.keys("K");
        editor.click({8, 5});
        QTest::keyClick(editor.find<QComboBox>("Controller"), Qt::Key_Up);
        editor.fill({{"Type", "paddle"},
                     {"Size x", "100/32"},
                     {"Size z", "20/32"},
                     {"Position x", "10"},
                     {"Position z", "30/32"},
                     {"Speed", "6*60/32"},
                     {"Jump speed", "0"}});
        editor.keys("O");
        editor.click({8, 8});
        editor.chooseLater("Response", 3);
        editor.chooseLater("Spawner", 1);
        editor.fill({{"Radius", "10/32"},
                     {"Position x", "10"},
                     {"Position z", "15+10/32"},
                     {"Spawn area x", "20"},
                     {"Scale to", "2.8"},
                     {"Speed from", "2*60/32"},
                     {"Speed to", "4.5*60/32"},
                     {"Hue range", "360"}});
        editor.keys("Ctrl+Shift+A");
        editor.push("Add rule");
        editor.chooseLater("The game", 2);
        QCOMPARE(editor.find<QListWidget>("Rules")->item(0)->text(), "1. paddle touches ball: lose");
        editor.goTo(100'000);
        const State rebuilt = editor.frame().state;

        editor.open(":/maps/dodge.json");
        editor.goTo(100'000);
        QVERIFY(rebuilt.game.isOver() && rebuilt == editor.frame().state);
    }

    void aRuleIsChangedWarnedAboutRemovedAndRestored() {
        GameSession editor;
        editor.open(":/maps/dodge.json");
        const std::string before = editor.bytes();
        editor.type("Touches type B", "bal");
        QVERIFY(editor.window().findChild<QLabel*>("ruleWarning")->text().contains("\"bal\""));
        QCOMPARE(editor.document().history().undoText(), "Set Touches type B in Rule 1");
        editor.push("Remove rule");
        QVERIFY(editor.map().settings.game.rules.empty() && !editor.find("Score"));
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
    }
};

CAROM_TEST_SUITE(PlayingTest)

} // namespace carom::editor

#include "playing_test.moc"
