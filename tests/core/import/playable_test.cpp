#include "core/checks/reach/side_reach.h"
#include "core/import/play/view_guess.h"
#include "core/map/edit/edits.h"
#include "core/map/platforming/jump.h"
#include "core/sim/stepper.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

/// Rows from the top, with spaces between them: # is solid, H a ladder, P the hero's feet and E the exit.
QByteArray sketchedLevel(const QByteArray& sketch, int heroSide = 16) {
    const QByteArrayList rows = sketch.split(' ');
    QByteArray walls;
    QByteArray ladders;
    QByteArray objects;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const char cell = rows[row][column];
            walls += cell == '#' ? "1," : "0,";
            ladders += cell == 'H' ? "1," : "0,";
            if (cell == 'P') {
                objects += QString("<object id='7' type='hero' x='%1' y='%2' width='%3' height='%3'/>")
                               .arg(16 * column)
                               .arg(16 * row + 16 - heroSide)
                               .arg(heroSide)
                               .toUtf8();
            } else if (cell == 'E') {
                objects += QString("<object id='8' name='exit' x='%1' y='%2'><point/></object>")
                               .arg(16 * column + 8)
                               .arg(16 * row + 8)
                               .toUtf8();
            }
        }
    }
    return tmx(csvLayer(walls, "name='Collision'") + csvLayer(ladders, "name='Ladders'") +
                   tmxGroup("Things", objects),
               rows.front().size(), rows.size());
}

Imported importViewed(const QByteArray& level, std::optional<LevelView> view, const Map* current = nullptr) {
    return importSource(sourceOf(level).value(), {.view = view}, current).value();
}

const MapObject& characterOf(const Map& map) {
    return withId(map, toInteger(map.settings.import->play.value().character));
}

/// By running the simulation.
bool reachesTheEnd(const Map& map) {
    return SideReach::explore(map, sideViewCharacter(map)).value().goals().front().verdict ==
           Goal::Verdict::Reached;
}

Vec2 placeAfter(const Map& map, const Input& input, int frames) {
    const World world = compileWorld(map);
    State state = startState(world);
    Stepper stepper;
    for (int frame = 0; frame < frames; ++frame) {
        stepper.step(state, world, input);
    }
    return state.bodies.at(0).position;
}

} // namespace

class PlayableTest : public QObject {
    Q_OBJECT

private slots:
    void aViewGivesGravityPixelsAndTheHerosCharacter() {
        const QByteArray level = sketchedLevel("..... ..... .P... #####", 24);
        const Map map = importViewed(level, LevelView::Side).map;
        const MapObject& hero = withId(map, 7);
        QVERIFY(map.objects.size() == 1 && hero.type == "hero" &&
                hero.controller.kind == ControllerKind::Platformer);
        QCOMPARE(hero.bounds, (Aabb{{0.5, 0.5}, {2, 2}}));
        QVERIFY(map.settings.world.gravity.z < 0 && map.settings.pixels == (MapPixels{16, {-0.5, 3.5}}));
        QCOMPARE(map.settings.import->play->from, "7");
        QCOMPARE(writeMap(importAsRemembered(map, level)->map), writeMap(map));

        const Map above = importViewed(level, LevelView::Top).map;
        QVERIFY(above.settings.world.gravity == Vec2{} &&
                withId(above, 7).controller.kind == ControllerKind::TopDown);
        const Map plain = importText(level)->map;
        QVERIFY(!plain.settings.pixels && withId(plain, 7).isZone());
    }

    void theJumpClearsTheLevelsLedges_data() {
        QTest::addColumn<QByteArray>("sketch");
        QTest::addColumn<double>("highest");
        QTest::newRow("flat") << QByteArray("..... P...E #####") << 2.5;
        QTest::newRow("a ledge of 3") << QByteArray("..... ....E ...## ...## P..## #####") << 3.5;
        QTest::newRow("a ledge of 4") << QByteArray("..... ....E ...## ...## ...## P..## #####") << 4.5;
        QTest::newRow("steps") << QByteArray("...... .....E ....## ....## ..#### P.#### ######") << 2.5;
        QTest::newRow("a gap") << QByteArray("......... ......... ......... ......... P.......E ##.....##")
                               << 5.0;
    }

    void theJumpClearsTheLevelsLedges() {
        QFETCH(const QByteArray, sketch);
        QFETCH(const double, highest);
        for (const double scale : {16.0, 2.0, 100.0}) {
            const Map map = importSource(sourceOf(sketchedLevel(sketch)).value(),
                                         {.pixelsPerMetre = scale, .view = LevelView::Side})
                                ->map;
            QVERIFY(jumpOf(characterOf(map), map.settings.world)->height * scale / 16 <= highest);
            QVERIFY(scale != 16 || reachesTheEnd(map));
        }
    }

    void aWideHeroIsNarrowedForItsLadders() {
        const Imported imported =
            importViewed(sketchedLevel("#...# #...# #E..# ##H## ##H## ##H## ##H## #.H.# #PH.# #####", 24),
                         LevelView::Side);
        QCOMPARE(characterOf(imported.map).bounds.size(), (Vec2{0.625, 1.5}));
        CAROM_VERIFY_SAYS(reportOf(imported.notes), "The hero is 1.5 m wide, and was made narrower");
        QVERIFY(reachesTheEnd(imported.map));
    }

    void withoutAHeroTheCharacterCanStand() {
        const Map map =
            importViewed(sketchedLevel("######### #.#.....# ###.....# ###.....# ###.....# #########"),
                         LevelView::Side)
                .map;
        const Vec2 place = characterOf(map).position;
        QVERIFY(place.x > 2.5 && place == map.settings.startPoint.onGround());
        CAROM_COMPARE_POINT(placeAfter(map, {}, 30), place.x, place.z, 1e-3);
    }

    void aSunkenHeroIsLifted() {
        const Map map =
            importViewed(sketchedLevel("... .P. ###").replace("y='16'", "y='20'"), LevelView::Side).map;
        QCOMPARE(characterOf(map).position, (Vec2{1, 1}));
    }

    void aTopDownHeroEntersACorridorOfItsOwnWidth() {
        const Map map =
            importViewed(sketchedLevel("####### #..#### #P....# #..#### #######").replace("y='32'", "y='29'"),
                         LevelView::Top)
                .map;
        QVERIFY(placeAfter(map, {{1, 0}}, 120).x > 4.9);
    }

    void importingAgainKeepsTheUsersChanges() {
        const QByteArray low = sketchedLevel("..... ..... ..... ..... P.... #####");
        const QByteArray high = sketchedLevel("..... ...## ...## ...## .P.## #####");
        Map map = importViewed(low, LevelView::Side).map;
        const Map followed = importAsRemembered(map, high)->map;
        QVERIFY(characterOf(followed) == characterOf(importViewed(high, LevelView::Side).map));
        QVERIFY(characterOf(followed).controller.jumpSpeed > characterOf(map).controller.jumpSpeed);

        applyPatch(changeObjects(map, std::array{characterOf(map).key},
                                 [](MapObject& hero) {
                                     hero.controller.speed = 9;
                                     hero.controller.stepHeight = 1;
                                     hero.shapes = {{Circle{0.25}}};
                                     translate(hero, {0, 2});
                                 })
                       .value(),
                   map);
        map.settings.world.gravity = {0, -10};
        map.settings.pixels->perMetre = 64;
        const Map kept = importAsRemembered(map, high)->map;
        QVERIFY(characterOf(kept) == characterOf(map));
        QVERIFY(kept.settings.world == map.settings.world && kept.settings.pixels == map.settings.pixels);

        applyPatch(removeObjects(map, std::array{characterOf(map).key}), map);
        QVERIFY(importAsRemembered(map, high)->map.objects.empty());
    }

    void theViewCanBeAddedChangedAndTakenAway() {
        const QByteArray level = sketchedLevel("... .P. ###");
        const Map plain = importText(level)->map;
        const Map side = importViewed(level, LevelView::Side, &plain).map;
        QVERIFY(side.objects.size() == 1 && withId(side, 7).isBody() && side.settings.world.gravity.z < 0);
        const Map top = importViewed(level, LevelView::Top, &side).map;
        QVERIFY(top.settings.world.gravity == Vec2{} &&
                withId(top, 7).controller.kind == ControllerKind::TopDown);
        const Map none = importViewed(level, std::nullopt, &side).map;
        QVERIFY(none.objects.size() == 1 && withId(none, 7).isZone());
        QVERIFY(none.settings.world.gravity == Vec2{} && !none.settings.pixels);
    }

    void theViewIsGuessed() {
        const auto isSide = [](const QByteArray& level) {
            return guessView(std::get<SourceLevel>(sourceOf(level).value())) == LevelView::Side;
        };
        QVERIFY(isSide(sketchedLevel("... ... ###")) && isSide(sketchedLevel("### #P# ###")) &&
                isSide(sketchedLevel("### #H# ###")));
        QVERIFY(!isSide(sketchedLevel("### #P# #.# ###")) && !isSide(sketchedLevel("### #.# ###")));
        QVERIFY(!isSide(
            sketchedLevel("### #P# ###")
                .replace("<objectgroup", csvLayer("1,1,1,1,1,1,1,1,1", "name='Floor'") + "<objectgroup")));
    }
};

CAROM_TEST_SUITE(PlayableTest)

} // namespace carom::test

#include "playable_test.moc"
