#include "editor/canvas/view/framing.h"
#include "editor/canvas/view/minimap.h"
#include "tests/editor/playtest/playtest_session.h"

#include <random>

namespace carom::editor {

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void aLongLevelIsPlayedAndRewoundWithoutTouchingTheView() {
        PlaytestSession editor;
        QVERIFY(editor.camera().scale() < 12);
        editor.run().setSpeed(5);
        editor.keys("F5");
        editor.waitForFrame(2);
        QCOMPARE(editor.camera().scale(), Camera::normalScale);
        QVERIFY(editor.find("Following player"));
        int framesOutOfView = 0;
        const auto watch = connect(&editor.run(), &RunController::frameChanged, this, [&] {
            framesOutOfView += editor.shows(editor.placeOf(PlaytestSession::player)) ? 0 : 1;
        });
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(editor.placeOf(PlaytestSession::player).x > 55, 30000);
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Right);
        editor.keys("F9");
        editor.settle();
        for (const std::int64_t frame : {200, 20, 300, 0}) {
            editor.goTo(frame);
        }
        disconnect(watch);
        QCOMPARE(framesOutOfView, 0);
        // It comes to rest, with little in view beyond the level's edge.
        QTRY_VERIFY(editor.shows({0, 1}));
        QVERIFY(!editor.shows({-3, 1}));
    }

    void aSingleScreenNeitherDriftsNorZoomsIn() {
        PlaytestSession editor;
        for (const char* sample : {":/maps/dodge.json", ":/maps/platformer.json", ":/maps/arena.json"}) {
            editor.openUntouched(sample);
            editor.click(editor.map().extent().centre() + Vec2{0, 3});
            editor.playBriefly("F5");
            QVERIFY2(editor.camera().visibleArea().contains(editor.map().extent()), sample);
            const Aabb before = editor.camera().visibleArea();
            editor.keys("Right");
            editor.keys(".");
            editor.goTo(90);
            editor.playBriefly("F5");
            QCOMPARE(editor.camera().visibleArea(), before);
        }
    }

    void aRunKeepsTheChosenZoomAndTheSelection() {
        PlaytestSession editor;
        editor.click({40, 0});
        editor.keys("Ctrl+=");
        const double scale = editor.camera().scale();
        editor.playBriefly("F5");
        QCOMPARE(editor.camera().scale(), scale);
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{1});
        QVERIFY(editor.shows(editor.placeOf(PlaytestSession::player)));
    }

    void panningLetsGoAndOneKeyTakesHoldEvenInPlay() {
        PlaytestSession editor;
        editor.playBriefly("F5");
        editor.press({8, 4}, {}, Qt::MiddleButton);
        editor.move({1, 4});
        editor.release({8, 4}, {}, Qt::MiddleButton);
        QVERIFY(editor.find("Shift+F follows player") && !editor.action("view.follow")->isChecked());
        const Vec2 panned = editor.camera().centre();
        editor.keys("F9");
        editor.waitForFrame(editor.frame().state.frame + 5);
        QCOMPARE(editor.camera().centre(), panned);
        editor.keys("Shift+F");
        QVERIFY(editor.run().isPlaying() && editor.action("view.follow")->isChecked());
        QVERIFY(editor.shows(editor.placeOf(PlaytestSession::player)));
        editor.keys("Ctrl+=");
        QVERIFY(editor.find("Following player"));

        // Switched off, it stays off for the next run.
        QTest::mouseClick(editor.find("Following player"), Qt::LeftButton);
        editor.playBriefly("F5");
        QVERIFY(editor.find("Shift+F follows player"));
    }

    void aSelectedBodyIsFollowedAndFittedWhereItIs() {
        PlaytestSession editor;
        editor.click({60, 7});
        editor.goTo(200);
        editor.keys("Ctrl+Shift+F");
        CAROM_COMPARE_NEAR(length(editor.camera().centre() - editor.placeOf(PlaytestSession::ball)), 0, 0.3);
        editor.keys("Shift+F");
        QVERIFY(editor.find("Following ball"));
        for (const std::int64_t frame : {10, 130, 131}) {
            editor.goTo(frame);
            QVERIFY(editor.shows(editor.placeOf(PlaytestSession::ball)));
        }
        editor.keys("Escape");
        editor.keys("Shift+F");
        QVERIFY(editor.find("Following player") && editor.shows(editor.placeOf(PlaytestSession::player)));
    }

    void steppingFarFromTheCharacterLeavesTheCameraAlone() {
        PlaytestSession editor;
        editor.canvas().lookAt({60, 4}, 40);
        editor.keys(".");
        editor.goTo(20);
        QVERIFY(editor.shows({60, 1}));
    }

    void aContactAndABreakpointAreBroughtIntoView() {
        PlaytestSession editor;
        editor.click({60, 7});
        editor.canvas().lookAt({5, 4}, 40);
        editor.keys("F8");
        editor.settle();
        QCOMPARE(editor.frame().state.frame, 30);
        QTRY_VERIFY(editor.shows({62, 1}));

        editor.keys("Ctrl+B");
        editor.keys("F9");
        QTRY_VERIFY(editor.shows({3, 1.5}));
        editor.settle();
        QVERIFY(editor.frame().hit);
        QTRY_VERIFY(editor.shows(editor.placeOf(PlaytestSession::ball)));
        // The breakpoint selected the ball and the ground, and the next run undoes that.
        QCOMPARE(editor.selectedIds().size(), 2U);
        editor.playBriefly("F5");
        QCOMPARE(editor.selectedIds(), std::vector<std::int64_t>{5});
    }

    void steppingByContactPassesOverEmptyFrames() {
        PlaytestSession editor;
        editor.click({3.4, 1.9});
        editor.keys("Del");
        editor.goTo(0);
        std::vector<std::int64_t> bounces;
        const World& world = *editor.frame().world;
        Stepper stepper;
        for (State state = startState(world); bounces.size() < 3;) {
            if (!stepper.step(state, world).contacts.empty()) {
                bounces.push_back(state.frame);
            }
        }
        const auto frameAfterKey = [&](const char* key) {
            editor.keys(key);
            editor.settle();
            return editor.parts().tab().explanationModel().contact() ? editor.frame().state.frame : -1;
        };
        for (const std::int64_t bounce : bounces) {
            QCOMPARE(frameAfterKey("F7"), bounce);
        }
        QCOMPARE(frameAfterKey("Shift+F7"), bounces[1]);
        QCOMPARE(frameAfterKey("Shift+F7"), bounces[0]);
        QCOMPARE(frameAfterKey("Shift+F7"), bounces[0]);
        QVERIFY(editor.statusMessage().startsWith("No contact"));
        editor.keys("F9");
        QVERIFY(frameAfterKey("F7") >= bounces[1]);
    }

    void theMinimapShowsWhenNeededAndGoesThere() {
        PlaytestSession editor;
        QVERIFY(!editor.find("Minimap"));
        editor.keys("Ctrl+0");
        auto* minimap = editor.find<Minimap>("Minimap");
        QVERIFY(minimap);
        const auto colourAt = [&](Vec2 place) {
            return minimap->grab().toImage().pixel(minimap->placeOf(place).toPoint());
        };
        QCOMPARE(colourAt({10, 0}), colourOf(editor.object(0)));
        QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->placeOf({70, 4}).toPoint());
        CAROM_COMPARE_NEAR(length(editor.camera().centre() - Vec2{70, 4}), 0, 0.5);
        QCOMPARE(editor.camera().scale(), Camera::normalScale);

        editor.draw("R", {65, 3}, {69, 7});
        editor.canvas().lookAt({10, 4}, Camera::normalScale);
        QTRY_COMPARE(colourAt({67, 5}), colourOf(editor.object(5)));
        editor.trigger("view.minimap");
        QVERIFY(!editor.find("Minimap"));
    }

    void framingShowsTheSubjectAndThenRests() {
        std::mt19937 random(7);
        const auto between = [&](double low, double high) {
            return std::uniform_real_distribution(low, high)(random);
        };
        const auto box = [&](double spread, double largest) {
            return Aabb::around({between(-spread, spread), between(-spread, spread)},
                                {between(largest / 4, largest), between(largest / 4, largest)});
        };
        for (int i = 0; i < 5000; ++i) {
            const Aabb view = box(30, 30);
            const Aabb level = box(10, 40);
            const Aabb subject = box(40, 0.5);
            const Vec2 move = moveToFrame(view, subject, level, {0.2, 0.3});
            QVERIFY(view.moved(move).contains(subject));
            CAROM_COMPARE_NEAR(length(moveToFrame(view.moved(move), subject, level, {0.2, 0.3})), 0, 1e-9);
            QVERIFY(!view.contains(level.merged(subject)) || move == Vec2{});
        }
    }
};

CAROM_TEST_SUITE(CameraTest)

} // namespace carom::editor

#include "camera_test.moc"
