#include "core/base/limits.h"
#include "core/checks/find_problems.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

/// An LDtk project whose one level is 4 × 2 cells.
QByteArray ldtkWith(const QByteArray& definitions, const QByteArrayList& layers,
                    const QByteArray& version = "1.5.3") {
    return QString(
               R"({"jsonVersion": "%1", "defs": {%2}, "levels": [{"pxWid": 64, "pxHei": 32, "layerInstances": [%3]}]})")
        .arg(QString(version), QString(definitions), QString(layers.join(", ")))
        .toUtf8();
}

/// Later keys override the earlier ones.
QByteArray ldtkLayer(const char* name, const char* type, int uid, const char* rest) {
    return QString(
               R"({"__identifier": "%1", "__type": "%2", "layerDefUid": %3, "__cWid": 4, "__cHei": 2, "__gridSize": 16, %4})")
        .arg(name, type, QString::number(uid), rest)
        .toUtf8();
}

QString terrainOfLevel(const QByteArray& level) {
    return pictureOf(*importText(level).value().map.terrain);
}

} // namespace

/// Old versions, offsets, large tiles and other corners of the formats.
class OddLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheCollisionGridIsSolid() {
        const QByteArray values =
            R"("layers": [{"uid": 2, "intGridValues": [{"value": 1, "identifier": "rock"}, )"
            R"({"value": 2, "identifier": "one_way"}, {"value": 3, "identifier": "ladder"}, {"value": 4, "identifier": "water"}]}] )";
        const Map map =
            importText(
                ldtkWith(values,
                         {ldtkLayer("Wires", "IntGrid", 1, R"("intGridCsv": [1,1,1,1, 0,0,0,0])"),
                          ldtkLayer("Collisions", "IntGrid", 2, R"("intGridCsv": [0,0,0,0, 1,2,3,4])")}))
                .value()
                .map;
        QCOMPARE(pictureOf(*map.terrain), ".... X...");
        QVERIFY(map.objects.size() == 2 && map.objects[0]->oneWay && map.objects[1]->ladder);
    }

    void aGridWithParallaxIsScenery() {
        for (const char* factor : {"parallaxFactorX", "parallaxFactorY"}) {
            QCOMPARE(
                terrainOfLevel(ldtkWith(
                    QByteArray(R"("layers": [{"uid": 1, "%": -0.25}])").replace("%", factor),
                    {ldtkLayer("Hills", "IntGrid", 1, R"("__gridSize": 8, "intGridCsv": [1,1,1,1, 0,0,0,0])"),
                     ldtkLayer("Main", "IntGrid", 2, R"("intGridCsv": [0,0,0,0, 1,0,0,0])")})),
                ".... X...");
        }
    }

    void anOffsetGridKeepsAllItsCells() {
        QCOMPARE(
            terrainOfLevel(ldtkWith(
                "", {ldtkLayer("Collisions", "IntGrid", 1,
                               R"("__pxTotalOffsetX": -4, "__pxTotalOffsetY": -4, "__cWid": 5, "__cHei": 3, )"
                               R"("intGridCsv": [0,0,0,0,1, 0,0,0,0,0, 1,0,0,0,0] )")})),
            "....X ..... X....");
    }

    void anOldEntityIsSizedByItsDefinition() {
        const QByteArray defined =
            R"("entities": [{"uid": 3, "width": 32, "height": 16, "pivotX": 1, "pivotY": 0.5}])";
        const QByteArray layer =
            ldtkLayer("Things", "Entities", 1,
                      R"("entityInstances": [{"__identifier": "Gate", "defUid": 3, "px": [48, 8]}])");
        QCOMPARE(importText(ldtkWith(defined, {layer}, "0.6.1")).value().map.objects.at(0)->bounds,
                 (Aabb{{0.5, 0.5}, {2.5, 1.5}}));
        CAROM_VERIFY_RESULT(importText(ldtkWith(defined, {layer}, "0.10.0")));
        CAROM_VERIFY_SAYS(refusalOf(importText(ldtkWith(defined, {layer}, "0.4.0"))),
                          "LDtk 0.4.0, and Carom reads 0.5 or later. Open it");
    }

    void aLargeTileBlocksAllThatItCovers() {
        const auto withPivot = [](const QByteArray& pivot) {
            return terrainOfLevel(ldtkWith(
                R"("tilesets": [{"uid": 5, "tileGridSize": 32}], "layers": [{"uid": 1, "tilePivotX": )" +
                    pivot + "}]",
                {ldtkLayer("Walls", "Tiles", 1,
                           R"("__tilesetDefUid": 5, "gridTiles": [{"px": [16, 0], "t": 0}])")}));
        };
        QCOMPARE(withPivot("0"), ".XX. .XX.");
        QCOMPARE(withPivot("1"), "XX.. XX..");

        const auto tiled = [](const QByteArray& size, const QByteArray& tile) {
            return tmx("<tileset firstgid='1' " + size + "/>" + csvLayer("0,0,0, 0,0,0, " + tile + ",0,0"), 3,
                       3);
        };
        const QByteArray wide = "tilewidth='48' tileheight='32'";
        QCOMPARE(terrainOfLevel(tiled(wide, "1")), "... XXX XXX");
        QCOMPARE(terrainOfLevel(tiled(wide, QByteArray::number(0x20000001))), "XX. XX. XX.");
        QCOMPARE(terrainOfLevel(tiled(wide + " tilerendersize='grid'", "1")), "... ... X..");
        QCOMPARE(importText(tiled("tilewidth='16' tileheight='24'", "1"))->map.objects.at(0)->bounds,
                 (Aabb{{-0.5, -0.5}, {0.5, 1}}));
    }

    void oldTilePropertiesAreRead() {
        QCOMPARE(
            terrainOfLevel(
                R"({"width": 3, "height": 1, "tilewidth": 16, "tileheight": 16, )"
                R"("layers": [{"type": "tilelayer", "name": "Map", "data": [1, 2, 3]}], "tilesets": [{"firstgid": 1, )"
                R"("tileproperties": {"0": {"solid": "false"}, "1": {"solid": true}, "2": {"solid": "true"}}}]} )"),
            ".XX");
    }

    void aLayerMayBeMovedByWholeTiles() {
        QCOMPARE(terrainOfLevel(tmx(csvLayer("0,1", "name='Walls' x='-1' y='1' width='2' height='1'"), 2, 2)),
                 ".. X.");
    }

    void anInstanceReplacesAWholeProperty() {
        const std::string pattern =
            "<template><object width='8' height='8'><properties>"
            "<property name='a' type='list'><item value='1'/><item value='2'/></property>"
            "<property name='b' type='list'><item value='1'/></property><property name='c' type='list'><item "
            "value='1'/></property>"
            "<property name='d' type='class'><properties><property name='x' "
            "value='1'/></properties></property>"
            "<property name='e' type='list'><item value='1'/></property></properties></object></template>";
        const QByteArray level =
            tmxObjects("<object id='1' template='a.tx'><properties>"
                       "<property name='a' type='list'><item value='9'/></property><property name='b' "
                       "type='list'/><property name='c' value='9'/>"
                       "<property name='d' type='class'><properties><property name='y' "
                       "value='9'/></properties></property></properties></object>");
        const Source source =
            readSource(level.toStdString(), fixturePath("tiled/a.tmx"), {}, [&](const auto& /*path*/) {
                return Result<std::string>(pattern);
            }).value();
        QVERIFY(withId(importSource(source, {})->map, 1).custom ==
                (std::vector<CustomProperty>{{"a.0", "9"}, {"c", "9"}, {"d.y", "9"}, {"e.0", "1"}}));
    }

    void theStartIsThePlayersAndNoMonsters() {
        const auto startAmong = [](const QByteArray& objects) {
            return importText(tmx(tmxGroup("A", objects), 9, 1))
                .value()
                .map.settings.import->start.value_or(Vec2{-1, 0})
                .x;
        };
        const QByteArray monster = tmxBox(1, "type='spawn' name='Bat' x='16'");
        QCOMPARE(startAmong(monster), -1);
        QCOMPARE(startAmong(monster + tmxBox(2, "type='spawn' x='32'")), 2);
        QCOMPARE(
            startAmong(tmxBox(2, "type='spawn' x='32'") + tmxBox(3, "type='spawn' name='player 1' x='48'")),
            3);
        QCOMPARE(startAmong(monster + tmxBox(3, "name='Start' x='48'") + tmxBox(4, "type='Hero' x='64'")), 4);
    }

    void unitysTerrainIsSaidToLieElsewhere() {
        CAROM_VERIFY_SAYS(
            reportOf(
                importText(
                    R"({"gridSize": 2, "terrainWidth": 2, "terrainHeight": 1, "terrainGrid": [0, 0], "obstacles": []})")
                    ->notes),
            "(0, 0) to (4, 2). The server centres its cells on their coordinates and rounds towards zero, so "
            "for it the terrain spans (-3, -3) to (3, 1).");
    }

    void aVastUnityTerrainOpens() {
        const QByteArray cells = "0,1" + QByteArray(",0").repeated(limits::terrainCells + 998);
        const Map map =
            importText(
                R"({"gridSize": 1, "terrainWidth": 1000, "terrainHeight": 2001, "obstacles": [], "terrainGrid": [)" +
                cells + "]}")
                .value()
                .map;
        const Map saved = readMap(writeMap(map)).value().map;
        QVERIFY(saved.terrain->height == 2001 && saved.terrain->isBlocked({1, 0}));
        const std::vector<Problem> problems = findProblems(saved);
        QVERIFY(problems.size() == 1 && problems[0].code() == "terrain-too-large");
        QCOMPARE(problems[0].fixes.at(0).make(saved).value().patch.objects.size(), 5U);
    }
};

CAROM_TEST_SUITE(OddLevelsTest)

} // namespace carom::test

#include "odd_levels_test.moc"
