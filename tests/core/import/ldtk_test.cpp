#include "core/import/map_loader.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

Result<Source> cavesLevel(const char* level) {
    return loadSource(fixturePath("ldtk/caves.ldtk"), {level});
}

QString cavesWithSolid(const std::vector<std::string>& names, const char* level = "") {
    return pictureOf(*importNamed(cavesLevel(level).value(), names).value().map.terrain);
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void anExternalLevelIsReadAndItsLaddersAreNotSolid() {
        const Imported hall = importFixture("ldtk/caves.ldtk");
        QCOMPARE(hall.map.settings.name, "Hall");
        QCOMPARE(pictureOf(*hall.map.terrain), ".....X .....X .....X XXXXXX");
        CAROM_VERIFY_SAYS(reportOf(hall.notes), "Left out: Rubble/1 (2), Moss (1), Moss/Thorns (1).");
        QVERIFY(ofType(hall.map, "ladder").at(0)->isLadder());
        CAROM_VERIFY_SAYS(reportOf(hall.notes), "left out: Upper/Pit, Lower/Pit.");
    }

    void valuesAreNamedByIdentifierNumberGroupOrLayer() {
        QCOMPARE(cavesWithSolid({"stone"}), ".....X .....X .....X ......");
        QCOMPARE(cavesWithSolid({"3"}), cavesWithSolid({"stone"}));
        QCOMPARE(cavesWithSolid({"rock"}), cavesWithSolid({"Dirt", "Collisions/3"}));
        QCOMPARE(cavesWithSolid({"Collisions"}), "...X.X ...X.X ...X.X XXXXXX");
        QCOMPARE(cavesWithSolid({"Thorns"}), ".X.... ...... ...... ......");
        // One list serves every level, whether or not it has them all.
        QCOMPARE(cavesWithSolid({"dirt", "stone", "SecretWall"}, "Upper/Pit"), "X.. XX.");
        const Map climbable = importNamed(cavesLevel("").value(), {"Collisions"}, {"ladder"})->map;
        QVERIFY(ofType(climbable, "ladder").at(0)->sensor);
        QCOMPARE(ofType(climbable, "ladder").at(0)->bounds, (Aabb{{2.5, 0.5}, {3.5, 3.5}}));
    }

    void eachTagOfATileOrAStackNamesIt() {
        const auto withSolid = [](const QByteArray& tagged, const QByteArray& stacked, const char* name) {
            const QByteArray project =
                fixtureText("ldtk/caves.ldtk")
                    .replace("[5]}", R"([5]}, {"enumValueId": "Solid", "tileIds": [)" + tagged + "]}");
            const QByteArray hall = fixtureText("ldtk/caves/Hall.ldtkl")
                                        .replace(R"("gridTiles": [{)", R"("gridTiles": [)" + stacked + "{");
            const Source source =
                readSource(project.toStdString(), "caves.ldtk", {}, [&](const auto& /*path*/) {
                    return Result<std::string>(hall.toStdString());
                }).value();
            return pictureOf(*importNamed(source, {name}).value().map.terrain).left(6);
        };
        for (const char* name : {"Solid", "Thorns", "Moss/Solid"}) {
            QCOMPARE(withSolid("5", "", name), ".X....");
            QCOMPARE(withSolid("6", R"({"px": [16, 0], "t": 6}, )", name), ".X....");
        }
    }

    void entitiesArePlacedByPivotAndOffsetAndKeepTheirFields() {
        const Map map = importFixture("ldtk/caves.ldtk").map;
        const ObjectPtr player = ofType(map, "Player").at(0);
        QCOMPARE(player->bounds, (Aabb{{0.625, 0.5}, {1.375, 1.5}}));
        QVERIFY(player->sensor);
        QVERIFY(player->custom == (std::vector<CustomProperty>{
                                      {"bag", R"(["rope", "lamp"])"}, {"iid", "e-player"}, {"life", 3.0}}));
        QCOMPARE(map.settings.startPoint, (Vec3{1, 0, 1}));
        const ObjectPtr wall = ofType(map, "SecretWall").at(0);
        QCOMPARE(wall->bounds, (Aabb{{3.5, 0.5}, {4.5, 2.5}}));
        QVERIFY(wall->custom.back() == (CustomProperty{"opener", "e-player"}));
        // Servers store these, so they may never change.
        QCOMPARE(toInteger(player->id), 615734);
        QCOMPARE(toInteger(importNamed(cavesLevel("").value(), {"scenery"})->map.objects.at(0)->id), 662963);
    }

    void aLayerWithAnotherGridBecomesBoxes() {
        QCOMPARE(ofType(importNamed(cavesLevel("").value(), {"Rubble"})->map, "Rubble").at(0)->bounds,
                 (Aabb{{-0.5, 2.5}, {0.5, 3}}));
    }

    void levelsAreFoundInEveryWorld() {
        QCOMPARE(cavesWithSolid({"Collisions"}, "pit"), "X.. XXX");
        QCOMPARE(cavesWithSolid({"dirt"}, "Lower/Pit"), "..X ...");
        QCOMPARE(cavesWithSolid({"ladder"}, "level-lower-pit"), "... X..");
        CAROM_VERIFY_SAYS(refusalOf(cavesLevel("Attic")),
                          "The levels are: Upper/Hall, Upper/Pit, Lower/Pit.");
        CAROM_VERIFY_SAYS(refusalOf(loadSource(fixturePath("tiled/shapes.tmx"), {"Attic"})),
                          "only an LDtk project");
    }

    void aLevelsOwnFileFindsItsProject() {
        const Imported lone = importFixture("ldtk/caves/Hall.ldtkl");
        QCOMPARE(*lone.map.terrain, *importFixture("ldtk/caves.ldtk").map.terrain);
        const Source astray = sourceOf(fixtureText("ldtk/caves/Hall.ldtkl"), "ldtk/other/Hall.ldtkl").value();
        CAROM_VERIFY_SAYS(reportOf(std::get<SourceLevel>(astray).missing), "other.ldtk is missing");
    }

    void aBrokenProjectGetsItsPlaceAndCause() {
        const QByteArray project = fixtureText("ldtk/caves.ldtk");
        const auto refusal = [&](const char* original, const char* replacement, const char* level) {
            return refusalOf(
                sourceOf(QByteArray(project).replace(original, replacement), "ldtk/caves.ldtk", level));
        };
        CAROM_VERIFY_SAYS(refusal("Hall.ldtkl", "Gone.ldtkl", ""), "Gone.ldtkl: The file cannot be read");
        CAROM_VERIFY_SAYS(refusal("1, 1, 7]", "1]", "Pit"),
                          "layerInstances[0].intGridCsv: The layer's size makes 6 cells");
        CAROM_VERIFY_SAYS(refusal("1, 1, 7]", "1, 1, 7,]", "Pit"), "no trailing comma");
        CAROM_VERIFY_SAYS(refusal("\"coordId\": 3", "\"coordId\": 6", "Lower/Pit"),
                          "coordId: 6 is out of range");
        CAROM_VERIFY_SAYS(refusal("\"worlds\"", "\"plans\"", ""), "has no levels");
    }

    void otherCommandsSayToImportFirst() {
        CAROM_VERIFY_SAYS(refusalOf(loadMap(fixturePath("ldtk/caves.ldtk"))), "a file of LDtk");
        CAROM_VERIFY_SAYS(refusalOf(loadMap(fixturePath("tiled/shapes.tmx"))), "a file of Tiled");
        CAROM_VERIFY_SAYS(refusalOf(loadMap(fixturePath("tiled/shapes.tmj"))), "a file of Tiled");
    }
};

CAROM_TEST_SUITE(LdtkTest)

} // namespace carom::test

#include "ldtk_test.moc"
