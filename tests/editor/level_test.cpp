#include "core/formats/map_reader.h"
#include "tests/editor/editor_driver.h"

#include <QComboBox>
#include <QLineEdit>

namespace carom::editor {

/// The main job, from a blank map to the server's file.
class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void drawsStepsExportsAndReopens() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("L", {1, 1}, {15, 1});
        editor.draw("R", {12, 1}, {14, 4});
        editor.draw("O", {3, 7}, {4, 7});
        editor.keys("B");
        editor.drag({0, 10}, {3, 10});
        editor.keys("G");
        editor.click({5, 2});
        editor.keys("Shift+G");
        editor.click({9, 2});
        QCOMPARE(editor.object(2).velocity, (Vec2{4, 0}));

        // The ball falls 5.5 m under 45 m/s², which takes 29.66 frames.
        const double landing = std::sqrt(2 * 5.5 / 45);
        const RunController& runController = editor.parts().tab().runController();
        for (int frame = 1; frame <= 30; ++frame) {
            editor.keys(".");
            editor.waitForFrame(frame);
            QCOMPARE(runController.frame()->state.frame, frame);
            QCOMPARE(runController.frame()->report.contacts.size(), frame == 30 ? 1U : 0U);
        }
        const Contact& bounce = runController.frame()->report.contacts.front();
        CAROM_COMPARE_NEAR(bounce.point.x, 3 + 4 * landing, 1e-6);
        CAROM_COMPARE_NEAR(bounce.point.z, 1, 1e-6);
        QCOMPARE(bounce.normal, (Vec2{0, 1}));
        QVERIFY(runController.frame()->state.bodies[0].velocity.z > 17);

        const Map drawn = editor.map();
        editor.chooseFile(editor.path("server.json"));
        editor.clickButton("Export…");
        editor.waitForFiles();
        QVERIFY(editor.notices().contains("Bodies left out"));
        QVERIFY(!contentsOf(editor.path("server.json")).contains("carom"));

        editor.chooseFile(editor.path("server.json"));
        editor.keys("Ctrl+O");
        editor.waitForFiles();
        QCOMPARE(editor.document().title(), "server.json");
        QCOMPARE(editor.map().objects.size(), 2U);
        QCOMPARE(editor.object(0).bounds, (Aabb{{1, 0.5}, {15, 1}}));
        QCOMPARE(editor.object(1).bounds, (Aabb{{12, 1}, {14, 4}}));
        QVERIFY(editor.object(1).height == (HeightRange{0, 2}));
        QVERIFY(*editor.map().terrain == *drawn.terrain);
        QVERIFY(editor.map().terrain->isBlocked({2, 10}));
        QCOMPARE(editor.map().settings.startPoint.onGround(), (Vec2{5, 2}));
        QCOMPARE(editor.map().settings.endPoint.onGround(), (Vec2{9, 2}));
    }

    void stopReturnsToTheMapAsDrawn() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("O", {5, 10}, {6, 10});
        editor.keys("Escape");
        const std::string drawn = editor.bytes();
        const QRgb ball = editor.colourAt({4.8, 10.2});

        editor.keys("F9");
        editor.waitForFrame(20);
        editor.keys("F9");
        QVERIFY(!editor.parts().tab().runController().isPlaying());
        QVERIFY(editor.colourAt({4.8, 10.2}) != ball);

        editor.keys("Shift+F9");
        QVERIFY(!editor.parts().tab().runController().frame());
        QCOMPARE(editor.colourAt({4.8, 10.2}), ball);
        QCOMPARE(editor.bytes(), drawn);
    }

    void keyboardDrivesTheCharacter() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("L", {1, 1}, {15, 1});
        editor.keys("K");
        editor.click({5, 1.5});
        editor.clickButton("Simulate");
        const auto body = [&] { return editor.parts().tab().runController().frame()->state.bodies[0]; };
        const auto stepTo = [&](int frame) {
            editor.keys(".");
            editor.waitForFrame(frame);
        };

        QTest::keyPress(editor.window().windowHandle(), Qt::Key_D);
        for (int frame = 1; frame <= 12; ++frame) {
            stepTo(frame);
        }
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_D);
        CAROM_COMPARE_NEAR(body().position.x, 6, 1e-9);
        QVERIFY(body().grounded);
        QCOMPARE(editor.find<QLineEdit>("Position x")->text(), "6");

        // A tap between two steps still jumps.
        editor.keys("Space");
        stepTo(13);
        QCOMPARE(body().velocity, (Vec2{0, 14.25}));
    }

    void sensorLightsUpWhileSomethingIsInIt() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {5, 5}, {10, 9});
        QTest::keyClick(editor.find("Sensor"), Qt::Key_Space);
        editor.draw("O", {6, 10}, {6, 10});
        const QRgb empty = editor.colourAt({9.1, 7.1});

        // The ball is in it from frame 9 to frame 29.
        int frame = 0;
        for (const auto& [until, isLit] : {std::pair(5, false), {15, true}, {35, false}}) {
            for (; frame < until; ++frame) {
                editor.keys(".");
            }
            editor.waitForFrame(until);
            QCOMPARE(editor.colourAt({9.1, 7.1}) != empty, isLit);
        }
    }

    void toolbarSetsMotionAndRunsToTheSameFrame() {
        EditorDriver editor;
        editor.open(samplePaths().front());
        editor.keys(".");
        editor.waitForFrame(1);
        const auto boxes = editor.window().findChild<QWidget*>("topBar")->findChildren<QComboBox*>();
        QTest::keyClick(boxes.at(1), Qt::Key_Home);
        QTest::keyClick(boxes.at(2), Qt::Key_End);
        const RunController& runController = editor.parts().tab().runController();
        QTRY_COMPARE(runController.frame()->world->settings().broadphase, Broadphase::Quadtree);
        QCOMPARE(runController.frame()->world->settings().motion, Motion::Discrete);
        QCOMPARE(runController.frame()->state.frame, 1);

        editor.keys("Ctrl+Z");
        QCOMPARE(boxes.at(2)->currentText(), "Grid");
    }

    void eachHitboxPartChangesThePicture() {
        EditorDriver editor;
        editor.open(samplePaths().front());
        for (int frame = 1; frame <= 5; ++frame) {
            editor.keys(".");
        }
        editor.waitForFrame(5);
        const QImage plain = editor.canvas().grab().toImage();
        editor.keys("F1");
        const QImage usual = editor.canvas().grab().toImage();
        QVERIFY(usual != plain);
        for (const char* part : {"Shapes", "Bounds", "Contacts", "Velocities", "Cells"}) {
            editor.trigger(QString("view.hit") + part);
            QVERIFY2(editor.canvas().grab().toImage() != usual, part);
            editor.trigger(QString("view.hit") + part);
        }
        editor.keys("F1");
        QCOMPARE(editor.canvas().grab().toImage(), plain);
    }

    void hitboxCanBeSwitchedForOneObject() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {5, 5}, {8, 8});
        editor.keys("Escape");
        const QImage plain = editor.canvas().grab().toImage();
        editor.keys("F1");
        QVERIFY(editor.canvas().grab().toImage() != plain);
        editor.click({6, 6});
        editor.keys("Shift+F1");
        editor.keys("Escape");
        QCOMPARE(editor.canvas().grab().toImage(), plain);
    }
};

CAROM_TEST_SUITE(LevelTest)

} // namespace carom::editor

#include "level_test.moc"
