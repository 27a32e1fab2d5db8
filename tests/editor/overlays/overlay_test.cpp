#include "core/map/edit/edits.h"
#include "editor/drawing/picture_cache.h"
#include "tests/editor/text_surface.h"

#include <QRegularExpression>

namespace carom::editor {
namespace {

/// A character that jumps 2.375 m stands on a floor whose top is at Z = 2 and which ends at X = 6. The end is
/// on a ledge.
void showReachOfLedge(EditorDriver& editor, double left, double top) {
    editor.openText(
        QString(R"({"startPoint": {"x": 2, "z": 2.5}, "endPoint": {"x": 15, "z": %3}, "obstacles": [
        {"id": 1, "type": "wall", "bounds": {"min": {"x": 0, "z": 1}, "max": {"x": 6, "y": 2, "z": 2}}},
        {"id": 2, "type": "platform", "bounds": {"min": {"x": %1, "z": 1}, "max": {"x": 16, "y": 2, "z": %2}}}],
        "carom": {"world": {"gravity": {"z": -45}}, "bodies": [{"id": 3, "position": {"x": 2, "z": 2.5},
            "shape": {"kind": "box", "size": {"x": 1, "z": 1}}, "controller": {"kind": "platformer", "speed": 6}}]}})")
            .arg(left)
            .arg(top)
            .arg(top + 0.5)
            .toUtf8());
    editor.keys("Shift+F2");
    QTRY_VERIFY_WITH_TIMEOUT(editor.parts().tab().server().checker.isCurrent(), 30'000);
}

} // namespace

class OverlayTest : public QObject {
    Q_OBJECT

private slots:
    void aLedgeOutOfReachIsOutlinedAndMeasuredOnce() {
        EditorDriver editor;
        showReachOfLedge(editor, 6, 5);
        const QString text = textOnCanvas(editor);
        QVERIFY2(text.count("0.625 m too high") == 1, qPrintable(text));
        QVERIFY2(text.contains("No route to the end"), qPrintable(text));
        QCOMPARE(editor.colourAt({15.97, 3.3}), darkTheme.danger);
    }

    void aGapThatIsTooWideIsMeasured() {
        EditorDriver editor;
        // It is 39 frames in the air at 0.1 m each, and is 1 m wide.
        showReachOfLedge(editor, 11.1, 2);
        const QString text = textOnCanvas(editor);
        QVERIFY2(text.contains("0.2 m too far"), qPrintable(text));
    }

    void aLedgeWithinReachIsNotMarked() {
        EditorDriver editor;
        showReachOfLedge(editor, 6, 4);
        const QString text = textOnCanvas(editor);
        QVERIFY2(text.contains("Route: ") && !text.contains("too high"), qPrintable(text));
        QVERIFY(editor.colourAt({15.97, 3.3}) != darkTheme.danger);
    }

    void theServerViewSaysWhatTheExportChanges() {
        EditorDriver editor;
        editor.openText(R"({"obstacles": [
            {"id": 1, "bounds": {"min": {"x": 1, "z": 10}, "max": {"x": 4, "y": 2, "z": 11}}},
            {"id": 2, "bounds": {"min": {"x": 6, "z": 10}, "max": {"x": 9, "y": 2, "z": 11}},
             "carom": {"oneWay": true, "path": {"points": [{"x": 2}]}}},
            {"id": 3, "bounds": {"min": {"x": 1, "z": 5}, "max": {"x": 4, "y": 2, "z": 7}}, "carom": {"sensor": true}},
            {"id": 4, "bounds": {"min": {"x": 7, "z": 5}, "max": {"x": 9, "y": 2, "z": 7}},
             "carom": {"position": {"x": 8, "z": 6}, "shape": {"kind": "circle", "radius": 1}}}],
            "carom": {"bodies": [{"id": 5, "position": {"x": 13, "z": 6}, "shape": {"kind": "circle", "radius": 1}},
                {"id": 6, "position": {"x": 16, "z": 6}, "shape": {"kind": "circle", "radius": 1}, "controller": {"kind": "top-down"}}]}})");
        editor.keys("F2");
        LiveExport& exported = editor.parts().tab().server().exported;
        QTRY_VERIFY(exported.latest() && exported.isCurrent());
        QVERIFY2(!textOnCanvas(editor).contains(QRegularExpression("left out|sees|stands")),
                 "nothing is chosen");
        editor.move({8, 6});
        QCOMPARE(textOnCanvas(editor).count("server sees"), 1);
        QVERIFY(!textOnCanvas(editor).contains("left out"));
        editor.keys("Ctrl+A");
        const QString text = textOnCanvas(editor);
        QCOMPARE(text.count("left out"), 2);
        QVERIFY2(text.contains("solid from every side, stands still"), qPrintable(text));
        QCOMPARE(text.count("server sees"), 1);
        const std::size_t ofCircle = exported.latest()->boxes.size() - 2;
        QVERIFY2(text.contains(QString("server sees %1 boxes").arg(ofCircle)), qPrintable(text));
    }

    void manySelectedObjectsShareOneRemark() {
        EditorDriver editor;
        editor.newMap();
        for (int i = 0; i < 13; ++i) {
            editor.draw("R", {3.0 + i, 5}, {3.5 + i, 6});
        }
        editor.keys("F2");
        LiveExport& exported = editor.parts().tab().server().exported;
        QTRY_VERIFY(exported.latest() && exported.isCurrent());
        editor.keys("Ctrl+A");
        CAROM_VERIFY_SAYS(textOnCanvas(editor), "13 selected in view: server sees 13 boxes");
    }

    void theLegendIsFramedByTheVerdict() {
        for (const auto& [top, isReached] : {std::pair{5.0, false}, {4.0, true}}) {
            EditorDriver editor;
            showReachOfLedge(editor, 6, top);
            TextSurface surface(*editor.canvas().viewport());
            editor.canvas().viewport()->render(&surface);
            const auto legend = std::ranges::find_if(
                surface.places(), [](const auto& entry) { return entry.first.contains("reachable ground"); });
            QVERIFY(legend != surface.places().end());
            const QImage picture = editor.canvas().viewport()->grab().toImage();
            int greenness = 0;
            for (int above = 3; above < 9; ++above) {
                const QRgb pixel = picture.pixel(legend->second.topLeft().toPoint() + QPoint(20, -above));
                greenness += qGreen(pixel) - qRed(pixel);
            }
            QCOMPARE(greenness > 0, isReached);
        }
    }

    void noTextLiesUnderAnotherOrUnderABarOrTheMinimap() {
        EditorDriver editor;
        editor.open(":/maps/village.json");
        editor.keys("F2");
        editor.keys("Shift+F2");
        QTRY_VERIFY_WITH_TIMEOUT(editor.parts().tab().server().checker.isCurrent() &&
                                     editor.parts().tab().server().exported.latest(),
                                 30000);
        editor.keys("O");
        int spawnsNamed = 0;
        for (int i = 0; i < 40; ++i) {
            editor.canvas().lookAt({4 + 0.6 * i, 2 + std::fmod(7.3 * i, 36)}, 24);
            std::vector<QRectF> taken;
            for (const QWidget* cover :
                 {editor.find("Minimap"), editor.window().findChild<QWidget*>("toolSettings")}) {
                QVERIFY(cover && cover->isVisible());
                taken.emplace_back(editor.canvas().mapFromGlobal(cover->mapToGlobal(QPoint())),
                                   cover->size());
            }
            QVERIFY(!taken[0].intersects(taken[1]));
            TextSurface surface(*editor.canvas().viewport());
            editor.canvas().viewport()->render(&surface);
            for (const auto& [text, place] : surface.places()) {
                // The rulers have only numbers and a unit.
                if (text.size() > 1 && text.front().isLetter()) {
                    const QRectF ink = place.adjusted(1, 1, -1, -1);
                    QVERIFY2(std::ranges::none_of(taken,
                                                  [&](const QRectF& other) { return other.intersects(ink); }),
                             qPrintable(text));
                    taken.push_back(ink);
                }
            }
            spawnsNamed += static_cast<int>(surface.places().count("spawn"));
        }
        QVERIFY(spawnsNamed > 40);
    }

    void aCaptionMovesOffHandlesAndArrows() {
        EditorDriver editor;
        editor.openText(R"({"carom": {"bodies": [{"id": 1, "type": "hero", "position": {"x": 8, "z": 6},
            "velocity": {"z": 10}, "shape": {"kind": "box", "size": {"x": 1, "z": 1}}, "controller": {"kind": "top-down"}}]}})");
        for (const char* key : {"Escape", "Ctrl+A"}) {
            editor.keys(key);
            TextSurface surface(*editor.canvas().viewport());
            editor.canvas().viewport()->render(&surface);
            QCOMPARE(surface.places().count("hero"), 1U);
            // The arrow and the rotating handle both rise from its middle.
            const Camera& camera = editor.canvas().camera();
            const QRectF column(camera.toView({7.9, 8.5}), camera.toView({8.1, 6}));
            QVERIFY(!surface.places().find("hero")->second.intersects(column));
        }
    }

    void aZoneThatHarmsIsNotFaint() {
        // The colours escape their hash sign, which moc would read as a directive.
        EditorDriver editor;
        editor.openText(R"({"obstacles": [
            {"id": 1, "type": "lava", "bounds": {"min": {"x": 2, "z": 4}, "max": {"x": 6, "y": 2, "z": 8}},
             "carom": {"sensor": true, "colour": "\u0023ff0000"}},
            {"id": 2, "type": "music", "bounds": {"min": {"x": 8, "z": 4}, "max": {"x": 12, "y": 2, "z": 8}},
             "carom": {"sensor": true, "colour": "\u0023ff0000"}}]})");
        editor.document().edit(
            "Rule", [](const Map& map) { return addRule(map, {"player", "Lava", {.damage = 1}}); });
        QVERIFY(qRed(editor.colourAt({4.1, 5.1})) > 180);
        QVERIFY(qRed(editor.colourAt({10.1, 5.1})) < 90);
    }

    void thousandsOfSmallBallsAreDrawnRoundAndInPlace() {
        QByteArrayList balls;
        for (int i = 0; i < 1600; ++i) {
            balls.append(QString(R"({"id": %1, "position": {"x": %2, "z": %3}, "colour": "%4",
                                     "shape": {"kind": "circle", "radius": 0.4}})")
                             .arg(i + 1)
                             .arg(i % 50)
                             .arg(i / 50)
                             .arg(QColor(Qt::red).name())
                             .toUtf8());
        }
        EditorDriver editor;
        editor.openText(R"({"carom": {"bodies": [)" + balls.join(',') + "]}}");
        editor.canvas().lookAt({25, 16}, 14);
        const auto isRed = [&](Vec2 at) {
            const QRgb colour = editor.colourAt(at);
            return qRed(colour) > qBlue(colour) + 40;
        };
        QVERIFY(isRed({20, 10}) && isRed({20.2, 10}) && isRed({20, 9.8}));
        QVERIFY(!isRed({20.42, 10.42}) && !isRed({19.58, 9.58}));
    }

    void aShrunkImageIsAveragedAndNeverNarrowerThanAsked() {
        const QTemporaryDir folder;
        QImage stripes(64, 16, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 16; ++i) {
            stripes.setPixelColor(i % 64, i / 64, i % 2 == 0 ? Qt::black : Qt::white);
        }
        QVERIFY(stripes.save(folder.filePath("stripes.png")));
        const std::string path = folder.filePath("stripes.png").toStdString();
        PictureCache cache;
        QCOMPARE(cache.imageAtWidth(path, 10).size(), QSize(16, 4));
        CAROM_COMPARE_NEAR(qGray(cache.imageAtWidth(path, 10).pixel(5, 2)), 127, 2);
        QCOMPARE(cache.imageAtWidth(path, 33).size(), QSize(64, 16));
        QCOMPARE(cache.imageAtWidth(path, 0).size(), QSize(4, 1));
    }
};

CAROM_TEST_SUITE(OverlayTest)

} // namespace carom::editor

#include "overlay_test.moc"
