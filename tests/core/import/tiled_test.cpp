#include "core/base/random.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

/// Where a pixel of a map that is 10 tiles high lies.
Vec2 atPixel(double x, double y) {
    return {x / 16 - 0.5, (160 - y) / 16 - 0.5};
}

Aabb betweenPixels(double left, double top, double right, double bottom) {
    return Aabb::between(atPixel(left, top), atPixel(right, bottom));
}

/// An object of 32 × 16 pixels at 64, 64, whose tile is half that size.
Aabb tileObjectWith(const QByteArray& tilesetAttributes, const QByteArray& size = "width='32' height='16'") {
    return importText(tmx("<tileset firstgid='1' tilewidth='16' tileheight='8' " + tilesetAttributes +
                          "/><objectgroup name='Walls'><object gid='1' x='64' y='64' " + size +
                          "/></objectgroup>"))
        .value()
        .map.objects.at(0)
        ->bounds;
}

bool crossesOddly(std::span<const Vec2> outline, Vec2 point) {
    bool isInside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        if ((a.z > point.z) != (b.z > point.z) &&
            point.x < a.x + (b.x - a.x) * (point.z - a.z) / (b.z - a.z)) {
            isInside = !isInside;
        }
    }
    return isInside;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeLandsWhereTiledDrawsIt() {
        const Map map = importFixture("tiled/shapes.tmx").map;
        QCOMPARE(withId(map, 1).bounds, betweenPixels(16, 16, 48, 32));
        QCOMPARE(withId(map, 2).bounds, betweenPixels(64, 16, 80, 48));
        QVERIFY(withId(map, 2).shapes.empty());
        QCOMPARE(std::get<Box>(withId(map, 3).shapes.at(0).shape), (Box{{2, 1}, -30}));
        CAROM_COMPARE_POINT(withId(map, 3).position, atPixel(108 + 8 * std::sqrt(3), 0).x,
                            atPixel(0, 24 + 4 * std::sqrt(3)).z, 1e-6);
        QCOMPARE(std::get<Circle>(withId(map, 4).shapes.at(0).shape).radius, 1);
        QCOMPARE(withId(map, 4).position, atPixel(176, 32));
        QCOMPARE(withId(map, 5).bounds, betweenPixels(208, 8, 240, 72));
        QCOMPARE(withId(map, 6).bounds, betweenPixels(24, 64, 56, 96));
        QCOMPARE(withId(map, 12).bounds, betweenPixels(16, 128, 32, 144));
        for (const Vec2 inside :
             {atPixel(224, 10), atPixel(30, 90), atPixel(84, 80), atPixel(108, 80), atPixel(176, 80)}) {
            QVERIFY(isSolidAt(map, inside));
        }
        // An ellipse's corner, a concave notch, a bow tie's waist, and the open side of a polyline.
        for (const Vec2 outside : {atPixel(210, 10), atPixel(50, 90), atPixel(96, 68), atPixel(160, 85)}) {
            QVERIFY(!isSolidAt(map, outside));
        }
        QCOMPARE(map.settings.startPoint.onGround(), atPixel(120, 136));
    }

    void objectsKeepTheirClassNameAndProperties() {
        const Map map = importFixture("tiled/shapes.tmx").map;
        const MapObject& wall = withId(map, 1);
        QCOMPARE(wall.label() + " " + wall.type + " " + wall.group, "北の壁 1 wall Walls");
        QVERIFY(wall.custom ==
                (std::vector<CustomProperty>{
                    {"breakable", true}, {"hardness", 2.5}, {"note", "two\nlines"}, {"opens", 2.0}}));
        QCOMPARE(withId(map, 12).group, "Cellar/Deep/Things");
        QVERIFY(withId(map, 13).sensor && withId(map, 12).sensor && withId(map, 9).isMarker());
    }

    void theReportNamesAllThatWasLeftOutOrChanged() {
        const QString report = reportOf(importFixture("tiled/shapes.tmx").notes);
        for (const char* words :
             {"no area: sign 10.", "Markers: Walls (2).", "only pictures: Sky.", "made polygons: Walls 5.",
              "thick: Walls 8.", "pieces: Walls 7.", "all the same: Cellar/Deep/Things.", "those of: shapes.",
              "Cellar/Deep/Things/coin (1)."}) {
            CAROM_VERIFY_SAYS(report, words);
        }
        CAROM_VERIFY_SAYS(reportOf(importFixture("tiled/tiles.tmx").notes),
                          "Left out: Level/water (1), Level (1).");
        const Source far =
            sourceOf(tmx("<group name='Far' parallaxx='0.5'>" + tmxGroup("Hills", tmxBox(1)) + "</group>"))
                .value();
        CAROM_VERIFY_SAYS(reportOf(importNamed(far, {"Hills"})->notes), "parallax: Far/Hills.");
    }

    /// The JSON fixtures are what Tiled 1.8.2 exports from the XML ones.
    void xmlAndJsonGiveTheSameMap() {
        for (const auto& [xml, json] : {std::pair{"tiled/shapes.tmx", "tiled/shapes.tmj"},
                                        {"tiled/tiles.tmx", "tiled/tiles.tmj"},
                                        {"tiled/infinite.tmx", "tiled/infinite.tmj"}}) {
            QCOMPARE(writeMap(importFixture(json).map), writeMap(importFixture(xml).map));
        }
    }

    void everyEncodingGivesTheSameCells() {
        for (const char* name : {"tiled/encodings.tmx", "tiled/encodings.tmj"}) {
            const Source source = loadSource(fixturePath(name)).value();
            QVERIFY(std::get<SourceLevel>(source).parts.size() >= 5);
            for (const Part& part : std::get<SourceLevel>(source).parts) {
                QCOMPARE(pictureOf(*importNamed(source, {part.name.layer})->map.terrain), "X..X .... XX..");
            }
        }
    }

    void anInfiniteMapIsAsLargeAsItsTiles() {
        const Map map = importFixture("tiled/infinite.tmx").map;
        QCOMPARE(pictureOf(*map.terrain), "XXX.. ..... ...XX");
        QCOMPARE(withId(map, 1).bounds, map.terrain->boundsOf({0, 0}));
    }

    void flipsTurnATilesCollisionShape() {
        const Map map = importFixture("tiled/tiles.tmx").map;
        // The ramp's thick end is at 14, 12 in its tile. Diagonally first, then across, then down.
        const std::array<Vec2, 8> thickEnds{
            {{14, 12}, {2, 12}, {14, 4}, {2, 4}, {12, 14}, {4, 14}, {12, 2}, {4, 2}}};
        for (std::size_t tile = 0; tile < thickEnds.size(); ++tile) {
            const double left = 32.0 * static_cast<double>(tile);
            const Vec2 end = thickEnds.at(tile);
            QVERIFY(isSolidAt(map, atPixel(left + end.x, end.z)));
            QVERIFY(!isSolidAt(map, atPixel(left + 16 - end.x, end.z)) &&
                    !isSolidAt(map, atPixel(left + end.x, 16 - end.z)));
        }
    }

    void wholeTilesBecomeTerrainAndTheRestObstacles() {
        const Map map = importFixture("tiled/tiles.tmx").map;
        QCOMPARE(map.terrain->rows.front(), std::vector<std::int64_t>(16, 1));
        QVERIFY(map.terrain->isBlocked({4, 7}) && !map.terrain->isBlocked({6, 7}) &&
                !map.terrain->isBlocked({0, 7}));
        QCOMPARE(ofType(map, "ledge").at(0)->bounds, betweenPixels(0, 32, 48, 36));
        // Twice a cell's height, with the tileset's offset; then on its side.
        QCOMPARE(ofType(map, "tree").at(1)->bounds, betweenPixels(178, 28, 190, 60));
        QCOMPARE(ofType(map, "tree").at(2)->bounds, betweenPixels(210, 44, 242, 56));
    }

    void tileObjectsAreScaledFlippedAndTurnedAboutTheirAnchor() {
        const Map map = importFixture("tiled/tiles.tmx").map;
        QCOMPARE(withId(map, 1).bounds, betweenPixels(16, 80, 48, 96));
        QCOMPARE(withId(map, 2).bounds, betweenPixels(64, 64, 72, 96));
        QVERIFY(isSolidAt(map, atPixel(70, 66)) && !isSolidAt(map, atPixel(70, 94)));
        QCOMPARE(withId(map, 3).bounds, betweenPixels(106, 76, 118, 108));

        QCOMPARE(tileObjectWith(""), betweenPixels(64, 48, 96, 64));
        QCOMPARE(tileObjectWith("", ""), betweenPixels(64, 56, 80, 64));
        QCOMPARE(tileObjectWith("objectalignment='topleft'"), betweenPixels(64, 64, 96, 80));
        QCOMPARE(tileObjectWith("objectalignment='right'"), betweenPixels(32, 56, 64, 72));
        QCOMPARE(tileObjectWith("objectalignment='bottom'"), betweenPixels(48, 48, 80, 64));
        QCOMPARE(tileObjectWith("fillmode='preserve-aspect-fit'", "width='32' height='32'"),
                 betweenPixels(64, 40, 96, 56));
    }

    void anObjectOverridesItsTemplateWhichOverridesItsTile() {
        const Map map = importFixture("tiled/tiles.tmx").map;
        QCOMPARE(withId(map, 4).label() + " " + withId(map, 4).type, "supplies 4 crate");
        QCOMPARE(withId(map, 4).bounds, betweenPixels(146, 84, 178, 100));
        QCOMPARE(withId(map, 5).name, "heavy");
        QVERIFY(withId(map, 5).custom ==
                (std::vector<CustomProperty>{{"locked", true}, {"loot", "nails"}, {"weight", 9.0}}));
        QCOMPARE(withId(map, 6).bounds, betweenPixels(32, 128, 48, 144));
    }

    void whatCameAfterTiled18IsRead() {
        const Map map =
            importText(
                tmx("<tileset firstgid='1' tilewidth='32' tileheight='32' tilerendersize='grid'><tile id='0' "
                    "class='step'>"
                    "<objectgroup><object y='16' width='16' height='16'/></objectgroup></tile></tileset>" +
                        csvLayer("0,0,0,0,0,0,0,0,0,1") +
                        "<objectgroup name='Walls'><object id='1' class='log' x='16' y='16' width='64' "
                        "height='16'><capsule/>"
                        "<properties><property name='loot' type='class'><properties><property name='gold' "
                        "type='int' value='3'/>"
                        "</properties></property><property name='tags' type='list'><item "
                        "value='wet'/></property>"
                        "</properties></object></objectgroup>",
                    1, 10))
                .value()
                .map;
        QCOMPARE(ofType(map, "step").at(0)->bounds, betweenPixels(0, 152, 8, 160));
        QCOMPARE(ofType(map, "log").at(0)->bounds, betweenPixels(16, 16, 80, 32));
        QVERIFY(isSolidAt(map, atPixel(17, 24)) && isSolidAt(map, atPixel(48, 17)) &&
                !isSolidAt(map, atPixel(17, 17)));
        QVERIFY(withId(map, 1).custom ==
                (std::vector<CustomProperty>{{"loot.gold", 3.0}, {"tags.0", "wet"}}));
    }

    void oldJsonIsRead() {
        const auto imported = importText(
            R"({"version": 1, "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1,)"
            R"("tilewidth": 16, "tileheight": 16, "tiles": {"2": {"type": "post"}}}], "layers": [{"type": "objectgroup",)"
            R"("name": "Walls", "objects": [{"gid": 3, "x": 0, "y": 16, "properties": {"tall": true}}]}]})");
        CAROM_VERIFY_RESULT(imported);
        QVERIFY(ofType(imported->map, "post").at(0)->custom == (std::vector<CustomProperty>{{"tall", true}}));
    }

    void anyOutlineIsSolidWhereItIsCrossedAnOddNumberOfTimes() {
        Random random(5);
        const auto pixel = [&] { return static_cast<double>(random.next() % 9 * 16); };
        for (int round = 0; round < 40; ++round) {
            std::vector<Vec2> outline;
            QByteArray points;
            while (outline.size() < 9) {
                const Vec2 point{pixel(), pixel()};
                outline.push_back(atPixel(point.x, point.z));
                points += QByteArray::number(point.x) + ',' + QByteArray::number(point.z) + ' ';
            }
            const World world = compileWorld(
                importText(tmxObjects("<object><polygon points='" + points + "'/></object>")).value().map);
            const Queries queries(world);
            for (int sample = 0; sample < 50; ++sample) {
                const Vec2 point = atPixel(pixel() + 3.31662, pixel() + 7.38906);
                QVERIFY2(queries.atPoint(point).empty() != crossesOddly(outline, point), points);
            }
        }
    }

    void aLongPolylineBecomesSeveralObstacles() {
        QByteArray points;
        for (int i = 0; i < 600; ++i) {
            points += QByteArray::number(i * 8) + (i % 2 == 0 ? ",0 " : ",8 ");
        }
        const Map map =
            importText(tmxObjects("<object id='4'><polyline points='" + points + "'/></object>")).value().map;
        QCOMPARE(map.objects.size(), 3U);
        CAROM_VERIFY_RESULT(readMap(writeMap(map)));
        QVERIFY(isSolidAt(map, atPixel(598.5 * 8, 4)));
    }

    void cellsPastTheServersLimitBecomeMergedBoxes() {
        const auto levelOfWidth = [](int width) {
            QByteArray csv;
            for (int cell = 0; cell < width * 100; ++cell) {
                csv += cell / width == 99 || cell % width == 0 ? "1," : "0,";
            }
            return importText(tmx(csvLayer(csv), width, 100)).value();
        };
        QCOMPARE(levelOfWidth(100).map.terrain->width, 100);
        const Imported boxed = levelOfWidth(101);
        QVERIFY(boxed.map.terrain->isAbsent());
        QCOMPARE(boxed.map.objects.size(), 2U);
        QCOMPARE(boxed.map.objects[0]->bounds, (Aabb{{-0.5, 0.5}, {0.5, 99.5}}));
        QCOMPARE(boxed.map.objects[1]->bounds, (Aabb{{-0.5, -0.5}, {100.5, 0.5}}));
        CAROM_VERIFY_SAYS(reportOf(boxed.notes), "101 × 100 cells");
    }

    void mergedBoxesHoldEachSolidCellOnce() {
        Random random(9);
        QByteArray csv;
        std::vector<int> expected;
        for (int cell = 0; cell < 12 * 10; ++cell) {
            expected.push_back(random.next() % 4 == 0 ? 0 : 1);
            csv += QByteArray::number(expected.back()) + ',';
        }
        const Imported imported = importText(tmx(csvLayer(csv, "name='Walls' offsetx='4'"), 12)).value();
        CAROM_VERIFY_SAYS(reportOf(imported.notes), "off the terrain's grid: Walls.");
        for (int cell = 0; cell < 12 * 10; ++cell) {
            const int row = cell / 12;
            const Vec2 middle = atPixel(cell % 12 * 16 + 12, row * 16 + 8);
            QCOMPARE(
                std::ranges::count_if(imported.map.objects,
                                      [&](const ObjectPtr& box) { return box->bounds.contains(middle); }),
                expected.at(cell));
        }
    }

    void layersMovedByWholeTilesStayTerrainAndOblongTilesDoNot() {
        const Map moved = importText(tmx(csvLayer("1,0,1", "name='Walls' offsetx='16'"), 3, 1)).value().map;
        QCOMPARE(pictureOf(*moved.terrain), ".X.");
        QCOMPARE(moved.objects.at(0)->bounds, moved.terrain->boundsOf({3, 0}));
        const Map oblong =
            importText(tmx(csvLayer("1,1,0"), 3, 1).replace("tileheight='16'", "tileheight='8'")).value().map;
        QCOMPARE(oblong.objects.at(0)->bounds, (Aabb{{-0.5, -0.25}, {1.5, 0.25}}));
    }

    void theScaleKeepsObjectsAndCellsTogether() {
        const Map map =
            importSource(loadSource(fixturePath("tiled/infinite.tmx")).value(), {.pixelsPerMetre = 64})->map;
        QCOMPARE(map.terrain->cellSize, 0.25);
        QCOMPARE(withId(map, 1).bounds, map.terrain->boundsOf({0, 0}));
    }

    void namesPickLayersGroupsAndClasses() {
        const Source source = loadSource(fixturePath("tiled/shapes.tmx")).value();
        QCOMPARE(importNamed(source, {"cellar"})->map.objects.size(), 2U);
        QCOMPARE(importNamed(source, {"Things/barrel", " wall"})->map.objects.size(), 2U);
        QCOMPARE(importNamed(source, {"Sky"})->map.objects.size(), 0U);
        const Map mixed = importNamed(source, {"Things"}, {"coin"})->map;
        QVERIFY(withId(mixed, 13).sensor && !withId(mixed, 12).sensor);
        CAROM_VERIFY_SAYS(refusalOf(importNamed(source, {"Wals"})),
                          "called \"Wals\". It has: Walls/wall, Walls,");
    }

    void guessesGoByNames_data() {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("solid");
        const auto layer = [](const QByteArray& name, const char* csv) {
            return csvLayer(csv, "name='" + name + "'");
        };
        QTest::newRow("top-down") << layer("Ground", "1,1,0") + layer("Collision", "1,0,0") << "X..";
        QTest::newRow("side view") << layer("Background", "1,1,0") + layer("Ground", "0,1,0") +
                                          layer("Trees", "0,0,1")
                                   << ".X.";
        QTest::newRow("shadows") << layer("WallShadows", "1,0,0") + layer("innerWalls2", "0,0,1") << "..X";
        QTest::newRow("foreground") << layer("Level", "1,0,0") + layer("Foreground", "0,1,0") << "X..";
        QTest::newRow("only a foreground")
            << layer("BackGround", "1,0,0") + layer("Foreground", "0,1,0") << ".X.";
        QTest::newRow("details") << layer("Ground", "1,0,0") + layer("Ground details", "0,1,0") << "X..";
        QTest::newRow("no hint") << layer("层 1", "1,1,1") + layer("层 2", "0,1,0") << ".X.";
    }

    void guessesGoByNames() {
        QFETCH(const QByteArray, layers);
        QTEST(pictureOf(*importText(tmx(layers, 3, 1)).value().map.terrain), "solid");
    }

    void aFalseFlagCountsOnTilesLayersAndGroups() {
        const QByteArray tiles = tilesetOf("<tile id='0'>" + collides(true) + "</tile><tile id='1'>" +
                                           collides(false) + "</tile>");
        const auto flagged = [](const char* csv, const char* name, bool value) {
            return csvLayer(csv, QByteArray("name='") + name + "'")
                .replace("<data", collides(value) + "<data");
        };
        const auto solidIn = [&](const QByteArray& layers) {
            return pictureOf(*importText(tmx(tiles + layers, 3, 1)).value().map.terrain);
        };
        QCOMPARE(solidIn(csvLayer("1,2,3", "name='Collision'")), "X.X");
        QCOMPARE(solidIn(csvLayer("3,0,0") + flagged("0,1,3", "Wall art", false)), "X..");
        QCOMPARE(solidIn(csvLayer("3,0,0", "name='A'") + flagged("0,3,0", "Ground", false)), "X..");
        QCOMPARE(solidIn("<group name='All'>" + collides(false) + csvLayer("3,0,0") +
                         flagged("0,3,0", "Clouds", true) + "</group>"),
                 ".X.");
        const Map map =
            importText(tmxObjects(collides(false) + "<object id='1' width='8' height='8'/>" +
                                  "<object id='2' width='8' height='8'>" + collides(true) + "</object>"))
                .value()
                .map;
        QVERIFY(withId(map, 1).sensor && !withId(map, 2).sensor);
    }

    void aTileObjectLeavesDrawnShapesSolid() {
        const QByteArray drawn =
            "<object id='1' width='8' height='8'/><object id='2' type='rock' width='8' height='8'/>";
        const QByteArray placed = "<object id='3' gid='1'/><object id='4' type='rock' gid='1'/>";
        for (const QByteArray& objects : std::array<QByteArray, 2>{drawn + placed, placed + drawn}) {
            const Map map =
                importText(tmx(tilesetOf("") + "<objectgroup name='Objects'>" + objects + "</objectgroup>"))
                    .value()
                    .map;
            QVERIFY(!withId(map, 1).sensor && withId(map, 2).sensor && map.objects.size() == 3);
        }
    }

    void anObjectsNameCanSayThatItIsNotSolid() {
        for (const auto& [attributes, isSensor] : {std::pair{"name='spawn'", true},
                                                   {"name='Spawn point'", true},
                                                   {"name='exit'", true},
                                                   {"name='finish'", true},
                                                   {"name='Gold coin 3'", true},
                                                   {"type='hero'", true},
                                                   {"type='marker' name='start'", true},
                                                   {"name='light pole'", false},
                                                   {"name='wall by the exit'", false},
                                                   {"type='rock' name='coin'", false}}) {
            const Map map =
                importText(tmxObjects(QByteArray("<object id='1' width='8' height='8'/><object id='2' ") +
                                      attributes + " width='8' height='8'/>"))
                    .value()
                    .map;
            QVERIFY2(!withId(map, 1).sensor && withId(map, 2).sensor == isSensor, attributes);
        }
    }

    void aPolygonMarksTheStartWithItsMiddle() {
        const Map map =
            importText(
                tmxObjects("<object name='start' x='32'><polygon points='0,0 32,0 32,32 0,32'/></object>"))
                .value()
                .map;
        QCOMPARE(map.settings.startPoint.onGround(), atPixel(48, 16));
    }

    void aHiddenObjectIsNamed() {
        CAROM_VERIFY_SAYS(
            reportOf(
                importText(tmxObjects("<object id='4' visible='0' width='8' height='8'/>")).value().notes),
            "all the same: Walls 4.");
    }

    void aTilesPassableShapesAreZonesOrLeftOut() {
        const QByteArray upper = "<object width='16' height='12'>" + collides(false) + "</object>";
        const QByteArray tiles = tilesetOf(
            "<tile id='0'><objectgroup><object type='step' y='12' width='16' height='4'/>" + upper +
            "<object type='sensor' width='4' height='4'/></objectgroup></tile><tile id='1'><objectgroup>" +
            upper + "</objectgroup></tile>");
        const Imported imported = importText(tmx(tiles + csvLayer("1,2,0,0,0,0,0,0,0,0"), 1, 10)).value();
        QVERIFY(imported.map.objects.size() == 2 && imported.map.terrain->isAbsent());
        QCOMPARE(ofType(imported.map, "step").at(0)->bounds, betweenPixels(0, 12, 16, 16));
        QVERIFY(ofType(imported.map, "sensor").at(0)->sensor);
        CAROM_VERIFY_SAYS(reportOf(imported.notes), "Left out: Walls/passable (2).");
    }

    void layersOfOneNameStayApart() {
        const QByteArray far = csvLayer("1,0", "id='3' name='Ground' parallaxx='0.5'");
        const QByteArray near = csvLayer("0,1", "id='7' name='Ground'");
        for (const QByteArray& layers : std::array<QByteArray, 2>{far + near, near + far}) {
            const Source source = sourceOf(tmx(layers, 2, 1)).value();
            CAROM_VERIFY_SAYS(reportOf(importSource(source, {}).value().notes), "Solid: Ground #7 (1).");
            QCOMPARE(pictureOf(*importNamed(source, {"Ground"}).value().map.terrain), "XX");
            QCOMPARE(pictureOf(*importNamed(source, {"Ground #3"}).value().map.terrain), "X.");
        }
        const Source withoutIds = sourceOf(tmx(csvLayer("1").repeated(3), 1, 1)).value();
        QCOMPARE(std::get<SourceLevel>(withoutIds).parts.size(), 3U);
    }

    void aNameMayHoldAComma() {
        const Source source = sourceOf(tmx(csvLayer("1,0,0") + csvLayer("0,1,0", "name='Walls, doors'") +
                                               csvLayer("0,0,1", "name='Roof'"),
                                           3, 1))
                                  .value();
        QCOMPARE(pictureOf(*importNamed(source, {"Walls", " doors", "Roof"}).value().map.terrain), ".XX");
        QCOMPARE(pictureOf(*importNamed(source, {"Walls", "Roof"}).value().map.terrain), "X.X");
    }

    void missingFilesAreNamed() {
        const Source source = sourceOf(fixtureText("tiled/tiles.tmx")
                                           .replace("ground.tsx", "gone.tsx")
                                           .replace("spike.tj", "lost.tj"))
                                  .value();
        const QString missing = reportOf(std::get<SourceLevel>(source).missing);
        CAROM_VERIFY_SAYS(missing, "gone.tsx is missing");
        CAROM_VERIFY_SAYS(missing, "lost.tj is missing");
        QCOMPARE(withId(importNamed(source, {"tile"})->map, 1).bounds, betweenPixels(16, 64, 48, 96));
    }

    void ordinarySpellingsGiveTheSameMap() {
        const QByteArray xml = fixtureText("tiled/tiles.tmx");
        const QByteArray json = fixtureText("tiled/tiles.tmj");
        const std::string clean = writeMap(importFixture("tiled/tiles.tmx").map);
        for (const QByteArray& text :
             {"\xEF\xBB\xBF" + xml, QByteArray(xml).replace("\n", "\r\n"),
              QByteArray(xml).replace("templates/", "templates\\"),
              QByteArray(xml)
                  .replace("width=\"16\"", "width=\"16.0\"")
                  .replace("<layer", "<!-- by hand --><layer"),
              "\xEF\xBB\xBF// by hand\r\n" + json,
              QByteArray(json).replace("\"layers\"", "\"Layers\"").replace(": 16,", ": \"16\",")}) {
            QCOMPARE(writeMap(importText(text, "tiled/tiles.tmx").value().map), clean);
        }
    }

    void aBrokenFileGetsItsPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const QByteArray encodings = fixtureText("tiled/encodings.tmx");
        for (const char* orientation : {"isometric", "staggered", "hexagonal", "oblique"}) {
            QTest::newRow(orientation)
                << QByteArray(encodings).replace("orthogonal", orientation) << QString("is ") + orientation;
        }
        QTest::newRow("cut off") << encodings.left(400)
                                 << "level.tmx: line 7, column 44: The file is cut off";
        QTest::newRow("mismatched") << tmx("\n<layer></group>") << "line 2, column 10: This is not valid XML";
        QTest::newRow("Latin-1") << tmx("\n<layer name='caf\xE9'/>")
                                 << "line 2, column 17: The text is not UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE<\0m\0", 6) << "not UTF-8";
        QTest::newRow("a tileset") << fixtureText("tiled/ground.tsx")
                                   << "Expected a Tiled map, but this file holds a \"tileset\"";
        QTest::newRow("a map for a tileset")
            << tmx("<tileset source='shapes.tmj'/>") << "shapes.tmj: Expected a Tiled tileset";
        QTest::newRow("decimal comma")
            << tmxObjects("\n <object x='1,5'/>") << "line 2, column 2: In \"x\": Expected a number";
        QTest::newRow("bad point") << tmxObjects("<object><polygon points='0,0 4'/></object>")
                                   << "found \"4\"";
        QTest::newRow("too few") << tmx(csvLayer("1,1"), 3, 1) << "makes 3 cells, but its data holds only 2";
        QTest::newRow("too many") << tmx(csvLayer("1,1"), 1, 1) << "holds more";
        QTest::newRow("semicolons") << tmx(csvLayer("1;1"), 2, 1) << "found \"1;1\"";
        QTest::newRow("not base64") << tmx("<layer><data encoding='base64'>a*b</data></layer>")
                                    << "not valid base64";
        QTest::newRow("damaged") << QByteArray(encodings).replace("eJx", "eJy") << "zlib data is damaged";
        QTest::newRow("lzma") << QByteArray(encodings).replace("\"gzip\">", "\"lzma\">")
                              << "zlib, gzip, zstd, but found lzma";
        QTest::newRow("JSON path") << fixtureText("tiled/encodings.tmj").replace("[1, 0", "[-1, 0")
                                   << "layers[0].data[0]: -1 is out of range";
    }

    void aBrokenFileGetsItsPlaceAndCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        CAROM_VERIFY_SAYS(refusalOf(importText(text)), words);
    }
};

CAROM_TEST_SUITE(TiledTest)

} // namespace carom::test

#include "tiled_test.moc"
