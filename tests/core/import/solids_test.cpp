#include "core/checks/find_problems.h"
#include "core/map/edit/import_guess.h"
#include "tests/core/import/importing.h"

#include <QDir>
#include <QTemporaryDir>

namespace carom::test {
namespace {

QByteArray namedLayer(const QByteArray& name, const char* csv) {
    return csvLayer(csv, "name='" + name + "'");
}

/// A letter for each of the ids from 1: solid, one-way, ladder, zone, marker, body, or a dash for none.
QString rolesIn(const Map& map, int count) {
    QString roles(count, '-');
    for (const ObjectPtr& object : map.objects) {
        const std::array flags{object->isMarker(), object->isBody(), object->ladder,
                               object->sensor,     object->oneWay,   true};
        if (toInteger(object->id) <= count) {
            roles[toInteger(object->id) - 1] =
                QChar("mblzos"[std::ranges::find(flags, true) - flags.begin()]);
        }
    }
    return roles;
}

bool warnsOfGuess(const Map& map) {
    return std::ranges::count(findProblems(readMap(writeMap(map)).value().map), "solids-guessed",
                              &Problem::code) > 0;
}

} // namespace

class SolidsTest : public QObject {
    Q_OBJECT

private slots:
    void cellsFollowTheEvidence_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("solid");
        QTest::addColumn<bool>("warns");
        const QByteArray art = namedLayer("Walls", "0,2,0") + namedLayer("Ground", "0,0,2");
        const auto marked = [&](const QByteArray& mark) {
            return tilesetOf("<tile id='0'>" + mark + "</tile>") + namedLayer("World", "1,0,0") + art;
        };
        for (const char* name : {"Collision", "colliders", "Player collision", "SOLID", "碰撞层"}) {
            QTest::newRow(name) << namedLayer(name, "1,0,0") + art << "X.." << false;
        }
        QTest::newRow("layer's class")
            << csvLayer("1,0,0", "name='A' class='Collision'") + art << "X.." << false;
        QTest::newRow("group") << "<group name='Collisions'>" + namedLayer("Rocks", "1,0,0") +
                                      namedLayer("Water", "0,1,0") + "</group>"
                               << "X.." << false;
        QTest::newRow("empty layer") << namedLayer("Collision", "0,0,0") + art << "" << false;
        QTest::newRow("property") << marked(collides(true)) << "X.." << false;
        QTest::newRow("text") << marked(tmxProperty("Collides", "True")) << "X.." << false;
        QTest::newRow("number") << marked(tmxProperty("is_solid", "1.0", "float")) << "X.." << false;
        QTest::newRow("not walkable") << marked(tmxProperty("walkable", "false", "bool")) << "X.." << false;
        QTest::newRow("shapes") << marked("<objectgroup>" + tmxBox(1) + "</objectgroup>") << "X.." << false;
        QTest::newRow("reused behind")
            << marked(collides(true)) + namedLayer("Background", "0,1,0") + namedLayer("Details", "0,0,1")
            << "X.X" << false;
        QTest::newRow("part of a class") << tilesetOf("<tile id='0' type='grass'>" + collides(true) +
                                                      "</tile><tile id='1' type='grass'/>") +
                                                namedLayer("World", "1,2,0")
                                         << "X.." << false;
        QTest::newRow("another property")
            << marked(tmxProperty("destroyOnCollision", "true", "bool")) << ".X." << true;
        QTest::newRow("negated") << namedLayer("No collision", "1,0,0") + art << ".X." << true;
        QTest::newRow("platforms") << namedLayer("Platforms", "1,0,0") + namedLayer("Ground", "0,1,0") +
                                          namedLayer("Trees", "0,0,1")
                                   << "XX." << true;
        QTest::newRow("a moving platform")
            << namedLayer("Ground", "0,1,0") + tmxGroup("A", tmxBox(1, "type='platform'")) << ".X." << true;
        QTest::newRow("drawn colliders")
            << namedLayer("Room", "0,1,0") + tmxGroup("A", tmxBox(1)) << "" << true;
        QTest::newRow("only scenery") << namedLayer("Background", "0,1,0") << "" << true;
    }

    void cellsFollowTheEvidence() {
        QFETCH(const QByteArray, contents);
        const Map map = importText(tmx(contents, 3, 1)).value().map;
        QTEST(pictureOf(*map.terrain), "solid");
        QTEST(warnsOfGuess(map), "warns");
    }

    void objectsFollowTheEvidence_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("roles");
        const QByteArray mixed = tmxBox(1) + tmxBox(2, "type='dialogue'") + tmxBox(3, "gid='1'") +
                                 tmxBox(4, "gid='1' type='chest'") +
                                 "<object id='5'><point/></object><object id='6'/>" +
                                 tmxBox(7, "", "<text>Hi</text>");
        QTest::newRow("stated") << namedLayer("Collision", "0") + tmxGroup("Things", mixed) << "zz-zmm-";
        QTest::newRow("guessed") << tmxGroup("Things", mixed) << "sz-zmm-";
        QTest::newRow("in the layer")
            << tmxGroup("Collision", mixed + tmxBox(8, "type='coin'")) << "ssssmm-z";
        QTest::newRow("a class decides")
            << tmxGroup("Collision", tmxBox(1, "type='collision'") + tmxBox(2, "type='dialogue'") + tmxBox(3))
            << "szs";
        QTest::newRow("the last word")
            << tmxGroup("A", tmxBox(1, "type='SecretWall'") + tmxBox(2, "type='WallText'") +
                                 tmxBox(3, "type='wall_left'") + tmxBox(4, "name='wall'"))
            << "szss";
        QTest::newRow("its own property")
            << tmxGroup("Items", tmxBox(1, "type='coin'", collides(true)) + tmxBox(2, "type='coin'") +
                                     tmxBox(3, "type='player'", collides(true)))
            << "szz";
        QTest::newRow("one-way") << tmxGroup("Platforms",
                                             tmxBox(1, "type='JumpThru'") +
                                                 tmxBox(2, "", tmxProperty("one_way", "true", "bool")) +
                                                 tmxBox(3, "", tmxProperty("oneWay", "false", "bool")) +
                                                 tmxBox(4, "name='one way'") +
                                                 tmxBox(5, "", tmxProperty("collision", "oneway"))) +
                                        tmxGroup("One-way", tmxBox(6)) +
                                        tmxGroup("B", tmxProperty("oneWay", "1") + tmxBox(7))
                                 << "oosoooo";
        QTest::newRow("ladders") << tmxGroup("Collision",
                                             tmxBox(1, "type='Ladder'") +
                                                 tmxBox(2, "type='vine'",
                                                        tmxProperty("climbable", "true", "bool")) +
                                                 tmxBox(3, "type='LadderItem'")) +
                                        tmxGroup("Ladders", tmxBox(4))
                                 << "llzl";
        const auto body = [](int id, const char* type, const char* more = "") {
            return tmxBox(id, QByteArray("gid='1' ") + more, tmxProperty("bodyType", type));
        };
        QTest::newRow("body types") << tmxGroup("ground", body(1, "static") + body(2, "dynamic") +
                                                              tmxBox(3, "gid='1'") +
                                                              body(4, "static", "type='coin'"))
                                    << "sb-z";
    }

    void objectsFollowTheEvidence() {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, roles);
        const QByteArray level = tmx(tilesetOf("") + contents, 1, 1);
        const Map map = importText(level).value().map;
        QCOMPARE(rolesIn(map, static_cast<int>(roles.size())), roles);
        QCOMPARE(writeMap(importAsRemembered(map, level).value().map), writeMap(map));
    }

    void aGuessWarnsUntilItIsConfirmed() {
        const QByteArray ground = namedLayer("Ground", "1,0,0");
        const Source source = sourceOf(tmx(ground, 3, 1)).value();
        Map map = importSource(source, {}).value().map;
        CAROM_VERIFY_SAYS(reportOf(std::array{unconfirmedGuessOf(map).value()}), "these are solid: Ground.");
        QVERIFY(warnsOfGuess(importAsRemembered(map, tmx(ground, 3, 1))->map));
        QVERIFY(!warnsOfGuess(importNamed(source, {"Ground"})->map));
        QVERIFY(
            !warnsOfGuess(importSource(source, withGuessConfirmed(std::get<SourceLevel>(source), {}))->map));

        applyPatch(findProblems(map).at(0).fixes.at(0).make(map).value().patch, map);
        QVERIFY(!warnsOfGuess(map) && !warnsOfGuess(importAsRemembered(map, tmx(ground, 3, 1))->map));
        const Map grown = importAsRemembered(map, tmx(ground + namedLayer("Land", "0,1,0"), 3, 1))->map;
        CAROM_VERIFY_SAYS(reportOf(std::array{unconfirmedGuessOf(grown).value()}), "these are solid: Land.");
    }

    void theFirstReleasesChoicesStay() {
        const QByteArray level =
            tmx(tilesetOf("<tile id='0'>" + tmxProperty("collides", "false") + "</tile>") +
                    namedLayer("Collision", "1,2") +
                    tmxGroup("A", tmxBox(1, "type='warp'") +
                                      tmxBox(2, "", tmxProperty("oneWay", "true", "bool")) +
                                      "<object id='3'><point/></object>"),
                2, 1);
        const Map old =
            readMap(
                R"({"carom": {"import": {"source": "tiled", "parts": [ )"
                R"({"layer": "Collision", "kind": "", "use": "solid", "guessed": true}, {"layer": "A", "kind": "", "use": "solid", "guessed": true}, )"
                R"({"layer": "A", "kind": "warp", "use": "solid", "guessed": true}]}}} )")
                .value()
                .map;
        const Imported again = importAsRemembered(old, level).value();
        QCOMPARE(pictureOf(*again.map.terrain), "XX");
        QCOMPARE(rolesIn(again.map, 3), "ss-");
        QVERIFY(!warnsOfGuess(again.map));
        CAROM_VERIFY_SAYS(reportOf(again.notes),
                          "differ in what is solid: Collision/passable, A/warp, A/one-way.");
        QCOMPARE(writeMap(importAsRemembered(again.map, level)->map), writeMap(again.map));
    }

    void oneWaysAndLaddersCanBeNamed() {
        const Source source =
            sourceOf(tmx(namedLayer("Collision", "0,0,1, 0,0,1") + namedLayer("Planks", "1,0,0, 1,0,0") +
                             namedLayer("Vines", "0,1,0, 0,1,0"),
                         3, 2))
                .value();
        using Names = std::vector<std::string>;
        const ImportChoices named = withUsesNamed(std::get<SourceLevel>(source),
                                                  {.oneWay = Names{"planks"}, .ladders = Names{"Vines"}})
                                        .value();
        Map map = importSource(source, {}).value().map;
        map = importSource(source, named, &map).value().map;
        QCOMPARE(pictureOf(*map.terrain), "..X ..X");
        // Each row of planks can be stood on.
        QCOMPARE(rolesIn(map, 3), "ool");
        QCOMPARE(withId(map, 3).bounds, (Aabb{{0.5, -0.5}, {1.5, 1.5}}));
        QVERIFY(writeMap(map).find("\"format\": 2") != std::string::npos);
    }

    void namingOneKindConfirmsNoGuessBesideIt() {
        const QByteArray things = tmxGroup("Things", tmxBox(1) + tmxBox(2, "type='Pole'"));
        const Source source = sourceOf(tmx(things, 1, 1)).value();
        const std::vector<std::string> pole{"Pole"};
        const std::array<std::pair<NamedUses, QString>, 3> cases{
            {{{.sensors = pole}, "z"}, {{.oneWay = pole}, "o"}, {{.ladders = pole}, "l"}}};
        for (const auto& [names, role] : cases) {
            const ImportChoices named = withUsesNamed(std::get<SourceLevel>(source), names).value();
            const Map map = importAsRemembered(importSource(source, named)->map, tmx(things, 1, 1))->map;
            QCOMPARE(rolesIn(map, 2), "s" + role);
            QVERIFY(warnsOfGuess(map));

            // Once the level says what collides, the guess gives way, and not to its neighbour's use.
            const QByteArray stated = tmx(things + namedLayer("Collision", "1"), 1, 1);
            const Map later = importAsRemembered(importAsRemembered(map, stated)->map, stated)->map;
            QCOMPARE(rolesIn(later, 2), "z" + role);
            QVERIFY(!warnsOfGuess(later));
        }
    }

    void eachTileOfACollisionLayerCanBeNamed() {
        const Source source = sourceOf(tmx(tilesetOf("") + namedLayer("Collision", "1,6,6"), 3, 1)).value();
        const Imported plain = importSource(source, {}).value();
        QCOMPARE(pictureOf(*plain.map.terrain), "XXX");
        CAROM_VERIFY_SAYS(reportOf(plain.notes), "by its number: Collision.");
        const std::vector<std::string> names{"Collision/5"};
        const Map map =
            importSource(source, withUsesNamed(std::get<SourceLevel>(source), {.oneWay = names}).value())
                ->map;
        QCOMPARE(pictureOf(*map.terrain) + rolesIn(map, 2), "X..o-");
    }

    void tilesCanBeNamedByTheGamesOwnProperties() {
        const QByteArray level =
            tmx(tilesetOf("<tile id='0'>" + tmxProperty("enter", "") + "</tile><tile id='1'>" +
                          tmxProperty("enter", "up") + "</tile><tile id='2'>" +
                          tmxProperty("wall", "false", "bool") +
                          "</tile><tile id='3'><properties><property name='wall' value='brick'/>"
                          "<property name='enter' value='up'/></properties></tile>") +
                    csvLayer("1,2,3,4,5,0", "name='Art'") + csvLayer("0,0,0,0,0,5", "name='Collision'"),
                6, 1);
        const Source source = sourceOf(level).value();
        const auto solidsOf = [&](const std::vector<std::string>& names) {
            return pictureOf(*importNamed(source, names).value().map.terrain);
        };
        const Imported plain = importText(level).value();
        QCOMPARE(pictureOf(*plain.map.terrain), ".....X");
        CAROM_VERIFY_SAYS(reportOf(plain.notes), "Art/with empty enter (1)");
        QCOMPARE(solidsOf({"Collision", "with empty enter"}), "X....X");
        QCOMPARE(solidsOf({"with enter"}), ".X.X..");
        QCOMPARE(solidsOf({"Art/with wall"}), "...X..");
        QCOMPARE(solidsOf({"Art"}), "XXXXX.");
        const Map chosen = importNamed(source, {"with wall"}).value().map;
        QCOMPARE(pictureOf(*importAsRemembered(chosen, level).value().map.terrain), "...X..");
    }

    void aChosenPropertyHoldsForTilesThatComeLater() {
        const QByteArray tiles =
            tilesetOf("<tile id='0'>" + tmxProperty("water", "yes") + "</tile><tile id='1'>" +
                      tmxProperty("sound", "drip") +
                      "</tile><tile id='2'><properties><property name='water' value='yes'/>"
                      "<property name='sound' value='drip'/></properties></tile>");
        const auto levelOf = [&](const QByteArray& art, const QByteArray& more) {
            return tmx(tiles + csvLayer(art, "name='Art'") + csvLayer(more, "name='More'") +
                           csvLayer("0,0,0,0,0,4", "name='Collision'"),
                       6, 1);
        };
        const auto afterEdit = [&](const QByteArray& first, const std::string& name) {
            const Map map =
                importNamed(sourceOf(levelOf(first, "0,0,0,0,0,0")).value(), {"Collision", name}).value().map;
            return pictureOf(
                *importAsRemembered(map, levelOf("1,2,3,4,0,0", "0,0,0,0,3,0")).value().map.terrain);
        };
        QCOMPARE(afterEdit("1,0,0,0,0,0", "with water"), "X.X.XX");
        QCOMPARE(afterEdit("0,0,3,4,0,0", "with water"), "X.X.XX");
        QCOMPARE(afterEdit("1,0,0,4,0,0", "Art/with water"), "X.X..X");
        QCOMPARE(afterEdit("1,0,0,0,0,0", "Art"), "XXXX.X");
    }

    void aTilesOwnPropertyChangesNoGuess() {
        const QByteArray tiles = tilesetOf("<tile id='0'>" + tmxProperty("water", "deep") + "</tile>");
        QCOMPARE(pictureOf(*importText(tmx(tiles + csvLayer("1,2,0"), 3, 1)).value().map.terrain), "XX.");
    }

    void aMarkerKeepsItsLabelsAndFollowsItsPoint() {
        const QByteArray level =
            tmx(tmxGroup("A", "<object id='4' type='flag' name='red' x='24' y='8' rotation='90'>" +
                                  tmxProperty("team", "1", "int") + "<point/></object>"),
                2, 1);
        const Map map = importText(level).value().map;
        const MapObject& flag = withId(map, 4);
        QVERIFY(flag.isMarker() && flag.origin() == (Vec2{1, 0}) && flag.angle == -90);
        QVERIFY(flag.type == "flag" && flag.name == "red" &&
                flag.custom.at(0) == (CustomProperty{"team", 1.0}));
        const Map moved =
            importAsRemembered(map, QByteArray(level).replace("x='24'", "x='8'").replace("'90'", "'0'"))->map;
        QVERIFY(moved.objects.size() == 1 && withId(moved, 4).origin() == Vec2{} &&
                withId(moved, 4).angle == 0);
        const Map grown =
            importAsRemembered(
                map, QByteArray(level).replace("<point/>", "").replace("x='24'", "width='8' height='8'"))
                ->map;
        QCOMPARE(rolesIn(grown, 4), "---z");
    }

    void collisionShapesKeepTheirClassesAndProperties() {
        const QByteArray tiles = tilesetOf(
            "<tile id='0'><objectgroup><object type='ice' y='12' width='16' height='4'>" +
            tmxProperty("grip", "0.1", "float") +
            "</object><object type='hazard' width='4' height='4'/><object y='4' width='16' height='2'>" +
            tmxProperty("oneWay", "true", "bool") +
            "</object></objectgroup></tile><tile id='1'><objectgroup>" + tmxBox(1, "type='mud'") +
            "</objectgroup></tile>");
        for (const QByteArray& user : std::array<QByteArray, 2>{
                 namedLayer("A", "1,2"),
                 tmxGroup("A", tmxBox(1, "gid='1' y='16'") + tmxBox(2, "gid='2' x='16' y='16'"))}) {
            const Map map = importText(tmx(tiles + user, 2, 1)).value().map;
            QCOMPARE(map.objects.size(), 4U);
            const ObjectPtr ice = ofType(map, "ice").at(0);
            QCOMPARE(ice->bounds, (Aabb{{-0.5, -0.5}, {0.5, -0.25}}));
            QVERIFY(!ice->sensor && !ice->oneWay &&
                    ice->custom == (std::vector<CustomProperty>{{"grip", 0.1}}));
            QVERIFY(ofType(map, "hazard").at(0)->sensor && ofType(map, "A").at(0)->oneWay);
            QCOMPARE(ofType(map, "mud").at(0)->bounds, (Aabb{{0.5, -0.5}, {1.5, 0.5}}));
        }
    }

    void classDefaultsComeFromTheProject() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("maps/caves"));
        const std::filesystem::path root = pathFromUtf8(folder.path().toStdString());
        const auto importWith = [&](const std::string& project) {
            const Result<void> written = writeFile(root / "game.tiled-project", project);
            const QByteArray level =
                tmx(tilesetOf("<tile id='0' type='Rock'/>") + namedLayer("A", "1,2") +
                        tmxGroup("B", tmxBox(1, "type='Rock'",
                                             tmxProperty("loot", "", "class' propertytype='Loot")) +
                                          tmxBox(2, "type='Rock'", tmxProperty("solid", "false", "bool"))),
                    2, 1);
            return written
                .and_then([&] { return readSource(level.toStdString(), root / "maps/caves/a.tmx"); })
                .value();
        };
        const std::string types =
            R"("propertyTypes": [{"type": "enum", "name": "E"}, )"
            R"({"type": "class", "name": "Rock", "members": [{"name": "solid", "type": "bool", "value": true}, )"
            R"({"name": "loot", "type": "class", "propertyType": "Loot", "value": {"gold": 9}}]}, )"
            R"({"type": "class", "name": "Loot", "members": [{"name": "gold", "type": "int", "value": 1}]}]} )";
        const Map map = importSource(importWith(R"({"folders": ["maps"], )" + types), {}).value().map;
        QCOMPARE(pictureOf(*map.terrain), "X.");
        QCOMPARE(rolesIn(map, 2), "sz");
        QVERIFY(withId(map, 1).custom == (std::vector<CustomProperty>{{"loot.gold", 1.0}, {"solid", true}}));
        QVERIFY(withId(map, 2).custom == (std::vector<CustomProperty>{{"loot.gold", 9.0}, {"solid", false}}));
        QCOMPARE(rolesIn(importSource(importWith(R"({"folders": ["other"], )" + types), {})->map, 2), "zz");

        QVERIFY(writeFile(root / "types.xml", "<objecttypes><objecttype name='Rock'><property name='solid' "
                                              "type='bool' default='true'/></objecttype></objecttypes>"));
        QCOMPARE(rolesIn(importSource(importWith(R"({"objectTypesFile": "types.xml"})"), {})->map, 2), "sz");
        CAROM_VERIFY_SAYS(reportOf(std::get<SourceLevel>(importWith("{")).missing),
                          "game.tiled-project cannot be read");
    }
};

CAROM_TEST_SUITE(SolidsTest)

} // namespace carom::test

#include "solids_test.moc"
