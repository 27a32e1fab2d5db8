#include "editor/canvas/view/minimap.h"
#include "tests/editor/captures/capture_driver.h"

namespace carom::editor {
namespace {

/// In 200 frames, a hero runs 4,000 px along a floor. A coin lies on the floor at X = 3,000 from frame 50 on.
QByteArray longRunFrames() {
    QString lines;
    for (int frame = 0; frame < 200; ++frame) {
        lines += QString(R"({"frame": %1, "objects": [{"id": "hero", "rect": [%2, 320, 32, 32]}%3%4]})")
                     .arg(frame)
                     .arg(40 + 20 * frame)
                     .arg(frame == 0 ? R"(,{"id": "floor", "rect": [0, 360, 4200, 40], "static": true})" : "",
                          frame >= 50 ? R"(,{"id": "coin", "rect": [3000, 356, 4, 4]})" : "") +
                 '\n';
    }
    return lines.toUtf8();
}

} // namespace

class CaptureCameraTest : public QObject {
    Q_OBJECT

private slots:
    void theCameraFollowsAMoverInPlayAndInRewinding() {
        CaptureDriver editor;
        editor.openCapture(longRunFrames());
        editor.zoomInOn(56, 336);
        editor.click(CaptureDriver::at(56, 336));
        editor.keys("Shift+F");
        QVERIFY(editor.find("Following hero"));
        int framesOutOfView = 0;
        const QObject watch;
        connect(&editor.run(), &RunController::frameChanged, &watch, [&] {
            const auto frame = static_cast<double>(editor.run().frame()->state.frame);
            framesOutOfView += editor.shows(56 + 20 * frame, 336) ? 0 : 1;
        });
        editor.run().setSpeed(5);
        editor.keys("F9");
        QTRY_VERIFY(!editor.run().isPlaying() && editor.number() == 199);
        for (const std::int64_t frame : {20, 150, 149, 80}) {
            editor.goTo(frame);
        }
        QCOMPARE(framesOutOfView, 0);
        // It comes to rest with room on each side, wherever the other movers are.
        QTRY_VERIFY(editor.shows(1656 - 300, 336) && editor.shows(1656 + 300, 336));
    }

    void theMinimapAppearsDuringPlayAndLeadsAlongTheLevel() {
        CaptureDriver editor;
        editor.openCapture(longRunFrames());
        editor.zoomInOn(56, 336);
        editor.run().setSpeed(0.25);
        editor.keys("F9");
        QTRY_VERIFY(editor.find("Minimap"));
        QVERIFY(editor.run().isPlaying());
        auto* minimap = editor.find<Minimap>("Minimap");
        const QPointF place = minimap->placeOf(CaptureDriver::at(3500, 380));
        editor.goTo(199);
        QCOMPARE(minimap->placeOf(CaptureDriver::at(3500, 380)), place);
        QTest::mouseClick(minimap, Qt::LeftButton, {}, place.toPoint());
        QVERIFY(editor.shows(3500, 380) && !editor.shows(56, 336));
    }

    void steppingOneContactFindsItAndBringsItIntoView() {
        CaptureDriver editor;
        editor.openCapture(longRunFrames());
        editor.zoomInOn(56, 336);
        editor.keys("F7");
        QTRY_COMPARE(editor.number(), 50);
        QTRY_VERIFY(editor.shows(3002, 360));
        QVERIFY2(editor.explained().contains("coin"), qPrintable(editor.explained()));
        editor.keys("F7");
        QTRY_COMPARE(editor.number(), 51);
        editor.keys("Shift+F7");
        QTRY_COMPARE(editor.number(), 50);
    }

    void aFindingComesIntoViewAndFollowingResumesAfterIt() {
        CaptureDriver editor;
        editor.openCapture(rangeFrames(0, 20));
        editor.click(CaptureDriver::at(56, 344));
        editor.keys("Shift+F");
        editor.canvas().zoomBy(20);
        editor.clickFinding(0);
        QTRY_VERIFY(editor.shows(420, 300) && editor.shows(380, 300));
        editor.keys("F9");
        QTRY_VERIFY(!editor.run().isPlaying() && editor.number() == 119);
        QVERIFY(editor.find("Following hero") && editor.shows(94, 344));
    }
};

CAROM_TEST_SUITE(CaptureCameraTest)

} // namespace carom::editor

#include "capture_camera_test.moc"
