#include "editor/canvas/map_scene.h"
#include "editor/drawing/theme.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/window/window_scenes.h"

#include <QApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSettings>

#include <cmath>

namespace carom::editor {
namespace {

/// As WCAG 2 defines it, from 1 to 21. It asks for 4.5 for text, and 3 for lines and icons.
double contrastRatio(QRgb a, QRgb b) {
    const auto luminance = [](QRgb colour) {
        const auto linear = [](int channel) {
            const double value = channel / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(qRed(colour)) + 0.7152 * linear(qGreen(colour)) +
               0.0722 * linear(qBlue(colour)) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/// The pairs that fall short.
QString illegibleOf(std::initializer_list<QRgb> inks, std::initializer_list<QRgb> grounds, double least) {
    QString pairs;
    for (const QRgb ink : inks) {
        for (const QRgb ground : grounds) {
            if (const double ratio = contrastRatio(ink, ground); ratio < least) {
                pairs += QString::asprintf("%x on %x: %.2f. ", ink, ground, ratio);
            }
        }
    }
    return pairs;
}

/// The strongest contrast with a colour in the pixels around a point of the map.
double contrastNear(EditorDriver& editor, Vec2 point, QRgb ground) {
    const QImage picture =
        editor.window().grab({editor.inWindow(point) - QPoint(2, 2), QSize(5, 5)}).toImage();
    double best = 1;
    for (int i = 0; i < picture.width() * picture.height(); ++i) {
        best = std::max(best, contrastRatio(picture.pixel(i % picture.width(), i / picture.width()), ground));
    }
    return best;
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void everyColourIsLegible_data() {
        QTest::addColumn<bool>("isLight");
        QTest::newRow("light") << true;
        QTest::newRow("dark") << false;
    }

    void everyColourIsLegible() {
        QFETCH(const bool, isLight);
        const Theme& t = themeFor(isLight);
        const std::initializer_list<QRgb> inks{t.text,   t.mutedText, t.accent, t.warning,  t.danger,
                                               t.hitbox, t.guide,     t.start,  t.selection};
        QCOMPARE(illegibleOf(inks, {t.panel, t.field, t.canvas, t.majorGrid}, 4.5), "");
        QCOMPARE(illegibleOf(inks, {t.hover, t.accentWash, t.terrain}, 3), "");
        QCOMPARE(illegibleOf({t.text, t.accent}, {t.hover, t.accentWash}, 4.5), "");
        QCOMPARE(illegibleOf({t.onAccent}, {t.accent}, 4.5), "");
        for (const QRgb tone : {t.hitbox, t.warning, t.danger}) {
            QCOMPARE(illegibleOf({t.text, tone}, {blended(t.panel, tone, 0.14)}, 4.3), "");
        }
        // The style sheet's icons have one colour for both themes.
        const QRegularExpression stroke("#[0-9a-f]{6}");
        for (QDirIterator icons(":/controls"); icons.hasNext();) {
            QFile icon(icons.next());
            QVERIFY(icon.open(QFile::ReadOnly));
            const QRgb colour = QColor(stroke.match(QString::fromUtf8(icon.readAll())).captured()).rgb();
            QCOMPARE(illegibleOf({colour}, {t.panel, t.field}, 3), "");
        }
    }

    void objectsAndOverlaysStandOutOnTheLightCanvas() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(0, 0).replace(
            R"("obstacles": [)",
            R"("obstacles": [)" + scenes::block(9, {5, 10}).replace("wall", "coin") + ','));
        editor.trigger("view.theme.light");
        QVERIFY(contrastRatio(editor.colourAt({5.5, 10.5}), lightTheme.canvas) < 2);
        QVERIFY(contrastNear(editor, {5, 10.5}, lightTheme.canvas) >= 3);
        QCOMPARE(illegibleOf({lineColourOf(qRgb(255, 255, 255), lightTheme)}, {lightTheme.canvas}, 3), "");
        editor.keys("F1");
        QVERIFY(contrastRatio(lightTheme.hitbox, editor.colourAt({12.5, 10.5})) >= 3);
    }

    void theChoiceActsAtOnceAndIsRemembered() {
        EditorDriver editor;
        editor.openText(scenes::withProblems(0, 0));
        const QImage rendered = renderMap(editor.map(), {}, true);
        editor.trigger("view.theme.light");
        QCOMPARE(editor.colourAt({4.25, 4.25}), lightTheme.canvas);
        QCOMPARE(editor.window().grab().toImage().pixel(900, 10), lightTheme.panel);
        QCOMPARE(renderMap(editor.map(), {}, true), rendered);
        editor.restart();
        QVERIFY(editor.action("view.theme.light")->isChecked());
        QCOMPARE(QApplication::palette().window().color().rgb(), lightTheme.panel);
        editor.trigger("view.theme.dark");
        QCOMPARE(editor.window().grab().toImage().pixel(900, 10), darkTheme.panel);
    }

    void theSwitchOfAnEarlierReleaseIsKeptIfItWasOn() {
        QSettings().clear();
        QSettings().setValue("view/lightTheme", false);
        QVERIFY(Preferences().theme() == ThemeChoice::System);
        QSettings().setValue("view/lightTheme", true);
        QVERIFY(Preferences().theme() == ThemeChoice::Light);
        Preferences().setTheme(ThemeChoice::System);
        QVERIFY(Preferences().theme() == ThemeChoice::System);
    }
};

CAROM_TEST_SUITE(ThemeTest)

} // namespace carom::editor

#include "theme_test.moc"
