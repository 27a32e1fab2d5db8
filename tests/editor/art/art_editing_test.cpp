#include "core/map/edit/edits.h"
#include "editor/canvas/art/art_outlines.h"
#include "editor/canvas/art/source_follower.h"
#include "tests/editor/art/art_rig.h"

#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace carom::editor {
namespace {

constexpr QRgb meadowCoinColour = 0xffffd84d;
constexpr QRgb meadowFurColour = 0xffe09a2b;
constexpr QRgb meadowDirtColour = 0xff8a5a3c;

/// The meadow, imported and open, at two pixels to each of its own.
class MeadowEditor : public EditorDriver {
public:
    explicit MeadowEditor(const ImportChoices& choices = {}) {
        copyMeadowTo(path("."));
        saveMapFile({toPath(path("map.json"))}, mapImportedFrom(path("meadow.tmx"), choices)).value();
        open(path("map.json"));
        waitForArt();
    }

    void waitForArt() const { QTRY_VERIFY(!canvas().source().isReading()); }

    /// How many of the window's pixels within half a tile of a place have this colour.
    int pixelsNear(Vec2 place, QRgb colour) {
        const QImage picture =
            window()
                .grab(QRect(inWindow(place + Vec2{-0.55, 0.55}), inWindow(place + Vec2{0.55, -0.55})))
                .toImage();
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4);
        return static_cast<int>(std::ranges::count(pixels, colour));
    }

    void changeSource(const QString& name, const QByteArray& before, const QByteArray& after) const {
        QVERIFY(contentsOf(path(name)).contains(before));
        replaceFile(path(name), contentsOf(path(name)).replace(before, after));
    }
};

/// The middle of the first coin, and a place inside the ground.
constexpr Vec2 meadowCoin{7, 9};
constexpr Vec2 meadowGround{4, 1};

} // namespace

class ArtEditingTest : public QObject {
    Q_OBJECT

private slots:
    void collidersAreOutlinesOverTheArtUntilItIsFaded() {
        MeadowEditor editor;
        QCOMPARE(editor.notices(), "");
        for (const char* theme : {"view.theme.light", "view.theme.dark"}) {
            editor.trigger(theme);
            QVERIFY(editor.pixelsNear(meadowGround, meadowDirtColour) > 700);
            QVERIFY(editor.pixelsNear({6, 3.5}, solidOverArt) >= 32);
            QVERIFY(editor.pixelsNear(meadowCoin, sensorOverArt) > 100);
        }
        auto* slider = editor.find<QSlider>("Art opacity");
        QTest::keyClick(slider, Qt::Key_PageDown);
        QCOMPARE(editor.pixelsNear(meadowGround, meadowDirtColour), 0);
        QVERIFY(editor.colourAt(meadowGround) != darkTheme.terrain);
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE(editor.colourAt(meadowGround), darkTheme.terrain);
        QVERIFY(!editor.document().isModified());
        editor.newMap();
        QVERIFY(!slider->isVisible());
    }

    void aHiddenLayerStaysHidden() {
        MeadowEditor editor;
        QMenu* menu = editor.find<QToolButton>("Art layers")->menu();
        menu->popup({});
        const QList<QAction*> layers = menu->actions();
        QCOMPARE(layers.front()->text(), "Pond");
        QCOMPARE(layers.at(3)->text(), "Ground");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(layers.at(3)).center());
        QCOMPARE(editor.pixelsNear(meadowGround, meadowDirtColour), 0);
        editor.restart();
        editor.open(editor.path("map.json"));
        editor.waitForArt();
        QCOMPARE(editor.pixelsNear(meadowGround, meadowDirtColour), 0);
        QVERIFY(editor.pixelsNear(meadowCoin, meadowCoinColour) > 100);
    }

    void aPictureMovesWithItsObjectButIsNotReshaped() {
        MeadowEditor editor;
        const int whole = editor.pixelsNear(meadowCoin, meadowCoinColour);
        const Vec2 there = meadowCoin + Vec2{-3, 3};
        editor.drag(meadowCoin, there);
        const Selection coin = editor.document().selection();
        editor.document().select({});
        QCOMPARE(editor.pixelsNear(there, meadowCoinColour), whole);
        QCOMPARE(editor.pixelsNear(meadowCoin, meadowCoinColour), 0);
        editor.keys("Ctrl+Z");
        editor.document().edit("Widen", [&](const Map& map) {
            return changeObjects(map, coin, [](MapObject& object) { object.bounds.max += Vec2{3, 2}; });
        });
        editor.document().select({});
        QCOMPARE(editor.pixelsNear(meadowCoin, meadowCoinColour), whole);
        QCOMPARE(editor.pixelsNear(there, meadowCoinColour), 0);
    }

    void theCharacterCarriesTheHerosPicture() {
        ImportChoices choices;
        choices.view = LevelView::Side;
        MeadowEditor editor(choices);
        const Vec2 home{2, 4};
        editor.document().select({editor.map().objects.back()->key});
        editor.document().editSelection("Throw", [](const Map& map, auto keys) {
            return changeObjects(map, keys, [](MapObject& object) { object.velocity = {0, 18}; });
        });
        editor.document().select({});
        QVERIFY(editor.pixelsNear(home, meadowFurColour) > 20);
        for (int frame = 1; frame <= 10; ++frame) {
            editor.keys(".");
            editor.waitForFrame(frame);
        }
        const Vec2 now = editor.parts().tab().runController().frame()->state.bodies.at(0).position;
        editor.canvas().lookAt(home, 32);
        QVERIFY(now.z > home.z + 1.2);
        QVERIFY(editor.pixelsNear(now, meadowFurColour) > 20);
        QCOMPARE(editor.pixelsNear(home, meadowFurColour), 0);
    }

    void theArtStaysWhenTheMapIsSavedElsewhereAndRenderDrawsIt() {
        ImportChoices choices;
        choices.pixelsPerMetre = 8;
        MeadowEditor editor(choices);
        QVERIFY(QDir(editor.path(".")).mkdir("far"));
        editor.saveAs("far/map.json");
        editor.restart();
        editor.open(editor.path("far/map.json"));
        editor.waitForArt();
        QVERIFY(editor.pixelsNear(meadowGround * 2, meadowDirtColour) > 700);
        QCOMPARE(QDir(editor.path("far")).entryList(QDir::Files), QStringList{"map.json"});

        QVERIFY(QFile::remove(editor.path("tree.png")));
        QString undrawn;
        const QImage picture = renderMap(editor.map(), std::nullopt, false,
                                         [&](const Error& error) { undrawn += error.file.c_str(); });
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4);
        QVERIFY(std::ranges::count(pixels, meadowDirtColour) > 100'000);
        QCOMPARE(undrawn, editor.path("tree.png"));
        QVERIFY(!checkOutput(
            {.path = toPath(editor.path("sky.png")), .kind = OutputKind::Picture, .replace = true},
            editor.map()));
    }

    void aMissingImageOrSourceIsNamedUntilItIsBack() {
        MeadowEditor editor;
        for (const QString name : {"tiles.png", "meadow.tsx", "meadow.tmx"}) {
            QVERIFY(QFile::rename(editor.path(name), editor.path("away")));
            QTRY_VERIFY(editor.notices().contains(name));
            QVERIFY(!editor.notices().contains("differs"));
            QVERIFY(QFile::rename(editor.path("away"), editor.path(name)));
            QTRY_COMPARE(editor.notices(), "");
        }
        QVERIFY(editor.pixelsNear(meadowGround, meadowDirtColour) > 700);
    }

    void oneClickImportsAChangedSourceAgain() {
        MeadowEditor editor;
        editor.draw("R", {14, 12}, {16, 13});
        editor.document().select({});
        const std::string before = editor.bytes();
        editor.changeSource("meadow.tmx", R"(x="112" y="128")", R"(x="48" y="112")");
        QTRY_VERIFY(editor.notices().contains("meadow.tmx now differs"));
        const Vec2 there{3, 10};
        // The art is the source's already, and the collider is still the map's.
        QVERIFY(editor.pixelsNear(there, meadowCoinColour) > 100);
        QCOMPARE(editor.pixelsNear(there, sensorOverArt), 0);
        editor.clickButton("Import Again");
        editor.waitForArt();
        QVERIFY(!editor.notices().contains("differs"));
        QVERIFY(editor.pixelsNear(there, meadowCoinColour) > 100 &&
                editor.pixelsNear(there, sensorOverArt) > 100);
        QVERIFY(editor.pixelsNear({15, 13}, solidOverArt) >= 32);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), before);
        QTRY_VERIFY(editor.notices().contains("differs"));
    }

    void aChangedTilesetIsOfferedAndChangedSceneryJustShows() {
        MeadowEditor editor;
        editor.changeSource("meadow.tmx", R"(name="Ground")", R"(name="Ground" opacity="0")");
        QTRY_COMPARE(editor.pixelsNear(meadowGround, meadowDirtColour), 0);
        QCOMPARE(editor.notices(), "");
        editor.changeSource("meadow.tsx", R"(height="4")", R"(height="6")");
        QTRY_VERIFY(editor.notices().contains("differs"));
        editor.restart();
        editor.open(editor.path("map.json"));
        QTRY_VERIFY(editor.notices().contains("differs"));
    }

    void aChangedExternalLevelIsOffered() {
        EditorDriver editor;
        QVERIFY(QDir(editor.path(".")).mkdir("caves"));
        for (const QString name : {"caves.ldtk", "caves/Hall.ldtkl"}) {
            replaceFile(editor.path(name), contentsOf(CAROM_SOURCE_DIR "/tests/fixtures/ldtk/" + name));
        }
        QVERIFY(saveMapFile({toPath(editor.path("map.json"))}, mapImportedFrom(editor.path("caves.ldtk"))));
        editor.open(editor.path("map.json"));
        QTRY_VERIFY(editor.canvas().source().reading() != nullptr);
        QVERIFY(!editor.notices().contains("differs"));
        const QString level = editor.path("caves/Hall.ldtkl");
        replaceFile(level, contentsOf(level).replace(R"("Player")", R"("Ghost")"));
        QTRY_VERIFY(editor.notices().contains("caves.ldtk now differs"));
    }
};

CAROM_TEST_SUITE(ArtEditingTest)

} // namespace carom::editor

#include "art_editing_test.moc"
