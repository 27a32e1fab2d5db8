#include "core/formats/map_reader.h"
#include "editor/base/text.h"
#include "tests/editor/editor_driver.h"

#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTextEdit>
#include <QToolButton>

namespace carom::editor {
namespace {

/// A window on a map with two walls 31 pixels apart and a falling ball, at 32 pixels to the metre from (0,
/// 15).
struct PixelSession : EditorDriver {
    PixelSession() { openText(contentsOf(CAROM_SOURCE_DIR "/tests/fixtures/map/pixels.json")); }

    QString shown(const QString& field) const {
        const auto* box = find<QLineEdit>(field);
        return box ? box->text() : "no field " + field;
    }
    QString pointerText() { return window().findChild<QLabel*>("pointer")->text(); }
    void clickUnits() const { QTest::mouseClick(find("Units"), Qt::LeftButton); }
    void answerWithText(const QString& text) {
        onDialog([text](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }
};

} // namespace

class PixelEditingTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsCountPixelsWithYDown() {
        PixelSession editor;
        editor.type("Gravity y", "1440");
        QCOMPARE(editor.map().settings.world.gravity, (Vec2{0, -45}));
        QCOMPARE(editor.shown("Start y"), "448");
        QCOMPARE(editor.shown("Player radius"), "16");
        QCOMPARE(editor.shown("Pixel origin (m) z"), "15");

        editor.click({3, 4.5});
        QCOMPARE(editor.shown("Position x"), "96");
        QCOMPARE(editor.shown("Position y"), "336");
        QCOMPARE(editor.shown("Size y"), "32");
        QCOMPARE(editor.shown("Height to"), "64");
        editor.type("Position y", "336+32");
        QCOMPARE(editor.object(0).bounds, (Aabb{{2, 3}, {4, 4}}));
        editor.type("Angle", "30");
        QCOMPARE(std::get<Box>(editor.object(0).shapes.at(0).shape).angle, -30);
        editor.type("Size x", "-5");
        QCOMPARE(editor.window().findChild<QLabel*>("complaint")->text(),
                 "-5 is out of range: it must be from 0.0032 to 32000000.");

        editor.click({3, 5.75});
        QCOMPARE(editor.shown("Velocity y"), "960");
    }

    void oneSwitchGoesBackToMetresAndLeavesTheMapAlone() {
        PixelSession editor;
        const std::string saved = editor.bytes();
        editor.click({3, 4.5});
        editor.move({3 + 1.0 / 64, 4.5 - 1.0 / 64});
        QVERIFY2(editor.pointerText().contains("   y 33"), qPrintable(editor.pointerText()));
        QVERIFY(editor.problems().endsWith("it is 31 px wide, and the player needs 32 px."));
        QVERIFY(editor.action("view.pixelStep.8")->isVisible() &&
                !editor.action("view.gridStep.0.25")->isVisible());

        editor.clickUnits();
        QCOMPARE(editor.find<QToolButton>("Units")->text(), "metres");
        QCOMPARE(editor.shown("Position z"), "4.5");
        QVERIFY(editor.problems().endsWith("it is 0.97 m wide, and the player needs 1 m."));
        QVERIFY(!editor.action("view.pixelStep.8")->isVisible() &&
                editor.action("view.gridStep.0.25")->isEnabled());
        QCOMPARE(editor.bytes(), saved);
        QCOMPARE(editor.document().history().count(), 0);

        editor.keys("Ctrl+Alt+P");
        QCOMPARE(editor.shown("Position y"), "336");
    }

    void eachTabHasItsOwnUnits() {
        PixelSession editor;
        editor.newMap();
        QCOMPARE(editor.shown("Player radius"), "0.5");
        editor.keys("Ctrl+Tab");
        QCOMPARE(editor.shown("Player radius"), "16");
        QCOMPARE(editor.find<QToolButton>("Units")->text(), "pixels");
    }

    void theSwitchAndTheInspectorGiveAMapPixels() {
        PixelSession editor;
        editor.clickUnits();
        editor.newMap();
        editor.draw("R", {-1, 12}, {2, 13});
        const std::string plain = editor.bytes();
        editor.clickUnits();
        QVERIFY((editor.map().settings.pixels == MapPixels{32, {-1, 13}}));
        QCOMPARE(editor.shown("Position y"), "16");
        QVERIFY(editor.statusMessage().contains("32 pixels to the metre"));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), plain);
        QCOMPARE(editor.shown("Position z"), "12.5");

        editor.keys("Esc");
        QTest::keyClick(editor.find("Count in pixels"), Qt::Key_Space);
        editor.type("Pixels to 1 m", "48");
        QCOMPARE(editor.shown("Player radius"), "24");
        QTest::keyClick(editor.find("Count in pixels"), Qt::Key_Space);
        QCOMPARE(editor.bytes(), plain);
    }

    void edgesStayOnWholePixels_data() {
        QTest::addColumn<int>("perMetre");
        for (const int perMetre : {24, 48, 128}) {
            QTest::addRow("%d", perMetre) << perMetre;
        }
    }

    void edgesStayOnWholePixels() {
        QFETCH(const int, perMetre);
        PixelSession editor;
        editor.type("Pixels to 1 m", QString::number(perMetre));
        editor.type("Pixel origin (m) x", "0.1");
        editor.trigger("view.snapToObjects");
        editor.answerWithText("7");
        editor.trigger("view.gridStep");
        editor.waitForDialogs();
        // Whether each edge in the saved file is what a map stores for a multiple of this many pixels.
        const auto isOnPixels = [&](int step) {
            const Aabb box =
                readMap(editor.bytes()).value().map.objects.at(editor.map().objects.size() - 2)->bounds;
            const auto nearest = [&](double metres) {
                return std::round(metres * perMetre / step) * step / perMetre;
            };
            return std::ranges::all_of(std::array{box.min, box.max}, [&](Vec2 corner) {
                return corner == roundEdited({0.1 + nearest(corner.x - 0.1), 15 - nearest(15 - corner.z)});
            });
        };

        editor.draw("R", {10.1, 8.2}, {13.3, 10.7});
        QVERIFY(isOnPixels(7));
        for (int i = 0; i < 4; ++i) {
            const Vec2 centre = editor.document().selectionBounds().centre();
            editor.drag(centre, centre + Vec2{-1.3, 0.4});
            QVERIFY(isOnPixels(7));
            editor.keys("Left");
            editor.keys("Ctrl+D");
            QVERIFY(isOnPixels(7));
        }
        const double before = editor.shown("Position y").toDouble();
        for (int i = 0; i < 20; ++i) {
            editor.keys("Alt+Down");
        }
        QCOMPARE(editor.shown("Position y").toDouble(), before + 20);
        QVERIFY(isOnPixels(1));

        const Vec2 centre = editor.document().selectionBounds().centre();
        editor.drag(centre, centre + Vec2{0.77, -0.61}, Qt::ControlModifier);
        QVERIFY(isOnPixels(1));
        editor.type("Size x", "16");
        editor.type("Position x", "101");
        QCOMPARE(editor.shown("Size x"), "16");
        QCOMPARE(editor.shown("Position x"), "101");
        QVERIFY(isOnPixels(1));
    }

    void sizesOfTheSamePixelsAreNotMixed() {
        EditorDriver editor;
        editor.openText(R"({"carom": {"pixels": {"perMetre": 24}}, "obstacles": [
        {"id": 1, "bounds": {"min": {"x": 0}, "max": {"x": 0.333333, "y": 2, "z": 1}}},
        {"id": 2, "bounds": {"min": {"x": 0.333333}, "max": {"x": 0.666667, "y": 2, "z": 2}}}]})");
        editor.keys("Ctrl+A");
        QCOMPARE(editor.find<QLineEdit>("Size x")->text(), "8");
        QCOMPARE(editor.find<QLineEdit>("Size y")->placeholderText(), "mixed");
    }

    void aRunIsExplainedInPixelsAndOutlivesAChangeOfScale() {
        PixelSession editor;
        editor.keys(".");
        editor.waitForFrame(1);
        const auto explanation = [&] { return editor.find<QTextEdit>("Explanation")->toPlainText(); };
        QTRY_VERIFY2(explanation().contains("velocity  (0, 960) px/s"), qPrintable(explanation()));
        QVERIFY(explanation().contains("nearest point  (96, 320) px"));
        QVERIFY(explanation().contains("normal    (0, -1)"));

        const RunController& run = editor.parts().tab().runController();
        const auto world = run.frame()->world;
        editor.type("Pixels to 1 m", "16");
        QTRY_VERIFY(explanation().contains("velocity  (0, 480) px/s"));
        QTRY_COMPARE(run.frame()->map->settings.pixels->perMetre, 16);
        QVERIFY(run.frame()->world == world);
        editor.keys("Ctrl+Alt+P");
        QVERIFY(explanation().contains("velocity  (0, -30)\n"));
    }

    void dialogsTakePixels() {
        PixelSession editor;
        editor.answerWithText("8");
        editor.trigger("break.overlap");
        editor.waitForDialogs();
        QCOMPARE(editor.parts().tab().runController().breakpoints().at(0).depth, 0.25);

        editor.onDialog([](QWidget& dialog) {
            auto* cellSize = dialog.findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
            QCOMPARE(cellSize->text(), "32");
            cellSize->setText("16");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("map.terrain");
        editor.waitForDialogs();
        QCOMPARE(editor.map().terrain->cellSize, 0.5);

        editor.answerWithText("2.5");
        editor.trigger("view.gridStep");
        editor.waitForDialogs();
        QVERIFY(editor.statusMessage().contains("whole number of pixels"));
        QCOMPARE(editor.parts().preferences.options().pixelGridStep, 8);
    }

    void toolSettingsAndArraysCountPixels() {
        PixelSession editor;
        editor.keys("H");
        QCOMPARE(editor.shown("Wall thickness"), "16");
        editor.clickUnits();
        QCOMPARE(editor.shown("Wall thickness"), "0.5");
        editor.clickUnits();

        editor.keys("S");
        editor.click({3, 4.5});
        editor.keys("Ctrl+Shift+D");
        editor.type("Spacing y", "64");
        editor.keys("Return");
        QCOMPARE(editor.map().objects.back()->origin(), (Vec2{11, -3.5}));
    }

    void badgesNameTheShownAxes() {
        const PixelSession editor;
        QCOMPARE(axesText(asOffset({1, -2})), "Δx 32   Δy 64 px");
        QCOMPARE(axesText(asDirection({0, 1})), "x 0   y -1");
        editor.clickUnits();
        QCOMPARE(axesText(asVelocity({1, -2})), "x 1   z -2 m/s");
    }
};

CAROM_TEST_SUITE(PixelEditingTest)

} // namespace carom::editor

#include "pixel_editing_test.moc"
