#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/checks/find_problems.h"
#include "core/import/convert/digests.h"
#include "core/import/reimport/earlier_import.h"
#include "core/import/reimport/matching.h"
#include "core/map/edit/edits.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

void changeObject(Map& map, std::int64_t id, const std::function<void(MapObject&)>& change) {
    applyPatch(changeObjects(map, std::array{withId(map, id).key}, change).value(), map);
}

void deleteObject(Map& map, std::int64_t id) {
    applyPatch(removeObjects(map, std::array{withId(map, id).key}), map);
}

std::int64_t addBall(Map& map, Vec2 position) {
    applyPatch(addObjects(map, {makeBody("ball", position, Circle{})}).value(), map);
    return toInteger(map.objects.back()->id);
}

/// By way of the saved file, as on the command line.
Imported importAgain(const Map& map, const QByteArray& source) {
    const Map reopened = readMap(writeMap(map)).value().map;
    return importText(source, "tiled/level.tmx", &reopened).value();
}

QByteArray unityObstacle(int id, const char* type, double x) {
    const QString pattern =
        R"({"id": %1, "type": "%2", "bounds": {"min": {"x": %3}, "max": {"x": %4, "y": 2, "z": 1}}})";
    return pattern.arg(id).arg(type).arg(x).arg(x + 1).toUtf8();
}

QByteArray unityFile(const QByteArrayList& obstacles, const char* grid = "0, 0, 0") {
    const QString pattern =
        R"({"gridSize": 1, "terrainWidth": 3, "terrainHeight": 1, "terrainGrid": [%1], "obstacles": [%2]})";
    return pattern.arg(grid, obstacles.join(", ")).toUtf8();
}

QByteArray unityCrates(std::span<const double> places) {
    QByteArrayList crates;
    for (const double x : places) {
        crates << unityObstacle(static_cast<int>(crates.size()) + 1, "Crate", x);
    }
    return unityFile(crates);
}

Map withGrid(Map map, std::int64_t width, std::int64_t height, double cellSize, Cell painted) {
    applyPatch(resizeTerrain(map, width, height, cellSize).value(), map);
    applyPatch(paintTerrain(map, std::array{painted}, 1), map);
    return map;
}

} // namespace

class ImportAgainTest : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedSourceChangesNothing() {
        for (const char* name :
             {"tiled/shapes.tmx", "tiled/tiles.tmx", "ldtk/caves.ldtk", "map/unity.json"}) {
            const std::string saved = writeMap(importFixture(name).map);
            const Map reopened = readMap(saved).value().map;
            QCOMPARE(writeMap(reopened), saved);
            const Imported again = importText(fixtureText(name), name, &reopened).value();
            QCOMPARE(writeMap(again.map), saved);
            QVERIFY(patchBetween(reopened, again.map).objects.empty());
        }
    }

    void digestsNeverChange() {
        // Saved maps hold them. The first is one of FNV's published examples.
        QVERIFY(digestOfText("foobar") == Digest{0x85944171F73967E8U});
        const QString saved = QString::fromStdString(writeMap(importFixture("tiled/shapes.tmx").map));
        for (const char* digest : {"e9f8f8114dc9648b88205fb960ffd1255e76c2f62c1e16152be8a15d04f3aa8b",
                                   "a2a29daa165470b8", "fa9295fc7e3e09c1", "2b650e3bce3b4c3a",
                                   "5b5c98ef514dbfa5", "a8ba2032280e4061", "538de3d1b7600230"}) {
            CAROM_VERIFY_SAYS(saved, digest);
        }
    }

    void aFullLevelsShapesShareNoDigest() {
        // With 32 bits, several pairs would.
        Random random(1);
        MapObject box;
        std::vector<Digest> digests(limits::importedObjects);
        for (Digest& digest : digests) {
            box.bounds = Aabb::around({random.between(0, 1000), random.between(0, 1000)}, {1, 1});
            digest = shapeDigestOf(box);
        }
        std::ranges::sort(digests);
        QVERIFY(std::ranges::adjacent_find(digests) == digests.end());
    }

    void eachSideKeepsWhatItChanged() {
        const QByteArray first = tmxObjects(
            "<object id='1' type='wall' width='16' height='16'><properties><property name='a' value='1'/>"
            "<property name='b' value='1'/><property name='c' value='1'/></properties></object>"
            "<object id='2' x='32' width='16' height='16'/><object id='3' x='64' width='16' height='16'/>"
            "<object id='4' x='96' width='16' height='16'/><object id='5' x='128' width='16' height='16'/>");
        Map map = importText(first).value().map;
        changeObject(map, 1, [](MapObject& wall) {
            wall.oneWay = true;
            wall.height = {1, 3};
            wall.name = "gate";
            setCustom(wall, "a", "mine");
            setCustom(wall, "d", "mine");
        });
        changeObject(map, 2, [](MapObject& box) { translate(box, {0, -3}); });
        changeObject(map, 5, [](MapObject& box) { translate(box, {0, -3}); });
        deleteObject(map, 3);
        QCOMPARE(addBall(map, {1, 1}), 6);
        map.settings.world.gravity = {0, -9};
        map.settings.startPoint = {7, 0, 7};

        const Imported again =
            importAgain(map, QByteArray(first)
                                 .replace("type='wall' width='16'", "type='door' width='24'")
                                 .replace("name='b' value='1'", "name='b' value='2'")
                                 .replace("name='c'", "name='e'")
                                 .replace("id='4'", "id='6'")
                                 .replace("x='128'", "x='144'")
                                 .replace("</objectgroup>",
                                          "<object id='7' y='32' width='16' height='16'/></objectgroup>"));
        const MapObject& door = withId(again.map, 1);
        QCOMPARE(door.type + " " + door.name, "door gate");
        QCOMPARE(door.bounds.size(), (Vec2{1.5, 1}));
        QVERIFY(door.oneWay && door.height == (HeightRange{1, 3}));
        QVERIFY(door.custom ==
                (std::vector<CustomProperty>{{"a", "mine"}, {"b", "2"}, {"d", "mine"}, {"e", "1"}}));
        QCOMPARE(withId(again.map, 2).bounds, withId(map, 2).bounds);
        QCOMPARE(withId(again.map, 5).bounds.min, (Vec2{8.5, 8.5}));
        QCOMPARE(withId(again.map, 6).type, "ball");
        QCOMPARE(withId(again.map, 7).bounds.min, (Vec2{-0.5, 6.5}));
        QCOMPARE(withId(again.map, 8).bounds.min, (Vec2{5.5, 8.5}));
        QCOMPARE(again.map.objects.size(), 6U);
        QVERIFY(again.map.settings.world == map.settings.world &&
                again.map.settings.startPoint == map.settings.startPoint);
        for (const char* words :
             {"changed: 2, added: 2, removed: 1. Objects added in Carom, kept: 1.", "not brought back: 1.",
              "shape is taken: Walls 5.", "which were taken: Walls 8."}) {
            CAROM_VERIFY_SAYS(reportOf(again.notes), words);
        }
    }

    void paintedCellsSurvive() {
        Map map = importText(tmx(csvLayer("1,1,0,0,0"), 5, 1)).value().map;
        applyPatch(paintTerrain(map, std::array{Cell{0, 0}}, 0), map);
        applyPatch(paintTerrain(map, std::array{Cell{4, 0}}, 1), map);
        const Map second = importAgain(map, tmx(csvLayer("1,0,1,0,0"), 5, 1)).map;
        QCOMPARE(pictureOf(*second.terrain), "..X.X");
        const Imported third = importAgain(second, tmx(csvLayer("1,0,1,1"), 4, 1));
        QCOMPARE(pictureOf(*third.map.terrain), "..XX");
        CAROM_VERIFY_SAYS(reportOf(third.notes), "does not have: 1.");
    }

    void additionsFollowALevelThatGrows_data() {
        QTest::addColumn<QByteArray>("grown");
        QTest::addColumn<QPointF>("ball");
        QTest::newRow("right and top") << tmx(csvLayer("0,0,0,0, 1,0,0,0, 1,1,0,0"), 4, 3) << QPointF(1, 1);
        QTest::newRow("left") << tmx(csvLayer("0,0,1,0,0, 0,0,1,1,0"), 5, 2) << QPointF(3, 1);
        QTest::newRow("bottom") << tmx(csvLayer("1,0,0, 1,1,0, 0,0,1"), 3, 3) << QPointF(1, 2);
        QTest::newRow("all round") << tmx(csvLayer("0,0,0,0,0,0, 0,0,1,0,0,0, 0,0,1,1,0,0, 0,0,0,0,0,0"), 6,
                                          4)
                                   << QPointF(3, 2);
        QTest::newRow("all round, and drawn in")
            << tmx(csvLayer("1,0,0,0,0,0, 0,0,1,0,0,0, 0,0,1,1,0,0, 0,0,0,0,0,1"), 6, 4) << QPointF(3, 2);
        QTest::newRow("more at the left than is cut at the right")
            << tmx(csvLayer("0,0,1,0, 0,0,1,1"), 4, 2) << QPointF(3, 1);
    }

    void additionsFollowALevelThatGrows() {
        QFETCH(const QByteArray, grown);
        Map map = importText(tmx(csvLayer("1,0,0, 1,1,0"), 3, 2)).value().map;
        const std::int64_t ball = addBall(map, {1, 1});
        const Vec2 position = withId(importAgain(map, grown).map, ball).position;
        QTEST(QPointF(position.x, position.z), "ball");
    }

    void aLevelOfObjectsAloneIsFollowedToo() {
        const QByteArray layer = "<objectgroup><object id='1' width='16' height='16'/></objectgroup>";
        Map map = importText(tmx(layer)).value().map;
        changeObject(map, 1, [](MapObject& box) { translate(box, {2, 0}); });
        QCOMPARE(withId(importAgain(map, tmx(layer, 10, 14)).map, 1).bounds,
                 withId(map, 1).bounds.moved({0, 4}));
    }

    void obstaclesShowHowAMarginWasShared() {
        const auto objects = [](int x, int y, int size) {
            return tmx("<objectgroup><object id='1' width='16' height='16' x='" + QByteArray::number(x) +
                           "' y='" + QByteArray::number(y) + "'/></objectgroup>",
                       size, size);
        };
        const Map map = importText(objects(0, 0, 10)).value().map;
        CAROM_VERIFY_SAYS(reportOf(importAgain(map, objects(16, 16, 14)).notes), "shifted by (1, 3)");
        // These are moves that the growth does not explain.
        for (const QByteArray& moved : {objects(32, 0, 10), objects(96, 64, 14), objects(5, 64, 14)}) {
            QVERIFY(!reportOf(importAgain(map, moved).notes).contains("shifted"));
        }

        const auto boxes = [](const char* csv, int width) {
            return tmx(csvLayer(csv, "name='Walls' offsety='4'"), width, 1);
        };
        CAROM_VERIFY_SAYS(
            reportOf(importAgain(importText(boxes("1,0,1", 3)).value().map, boxes("0,1,0,1,0,0", 6)).notes),
            "shifted by (1, 0)");
    }

    void shapesThatShareADigestAreToldApartByPlace() {
        const ImportedObject record;
        const auto at = [&](double x) {
            Candidate one;
            one.record = &record;
            one.bounds = Aabb{{x, 0}, {x + 1, 1}};
            return one;
        };
        const auto matches =
            matchObstacles(std::array{at(0), at(50)}, std::array{at(50), at(0)}, Unnamed::Objects);
        QVERIFY(matches.at(0) == 1U && matches.at(1) == 0U);
    }

    void unitysStartMovesWhenTheSourceMovesIt() {
        const auto startingAt = [](const QByteArray& x) {
            return unityFile({}).insert(1, R"("startPoint": {"x": )" + x + "}, ");
        };
        Map map = importText(startingAt("1.23456789")).value().map;
        map.settings.startPoint.x = 0.5;
        QCOMPARE(importAgain(map, startingAt("1.23456789")).map.settings.startPoint.x, 0.5);
        QCOMPARE(importAgain(map, startingAt("2")).map.settings.startPoint.x, 2);

        const std::int64_t player = addBall(map, {0.5, 0});
        changeObject(map, player, [](MapObject& body) { body.controller.kind = ControllerKind::TopDown; });
        QCOMPARE(withId(importAgain(map, startingAt("2")).map, player).position, (Vec2{2, 0}));
    }

    void unitysOwnKeysAreTakenWhenTheyChange() {
        const auto source = [](const char* mapKeys, const char* wallKeys) {
            return unityFile({unityObstacle(-1, "Wall", 0).insert(1, wallKeys)}).insert(1, mapKeys);
        };
        const QByteArray saved = QByteArray::fromStdString(writeMap(
            importText(source(R"("build": 1, "old": 1, )", R"("hp": 1, "tag": "a", "gone": 1, )"))->map));
        const Map edited =
            readMap(QByteArray(saved).replace(R"("tag": "a")", R"("tag": "b", "mine": 1)").toStdString())
                ->map;
        const Imported updated =
            importAsRemembered(edited, source(R"("build": 2, "version": "7", "startPoint": {"y": 3}, )",
                                              R"("hp": 2, "tag": "a", "new": [1], )"))
                .value();
        const auto spelt = [](const UnknownKeys& keys) {
            QStringList all;
            for (const UnknownKey& unknown : keys) {
                all << QString::fromStdString(unknown.key + "=" + unknown.json);
            }
            return all.join(' ');
        };
        QCOMPARE(spelt(updated.map.objects.at(0)->unknownKeys), "tag=\"b\" mine=1 hp=2 new=[1]");
        QCOMPARE(spelt(updated.map.settings.unknownKeys), "build=2");
        QCOMPARE(updated.map.settings.version, "7");
        QCOMPARE(updated.map.settings.startPoint.y, 3);
        CAROM_VERIFY_SAYS(reportOf(updated.notes), "changed: 1");
    }

    void unitysObstaclesAreFoundThoughTheirIdsChange() {
        Map map = importText(unityFile({unityObstacle(-1, "Gate", 0), unityObstacle(-2, "Crate", 10),
                                        unityObstacle(-3, "Crate", 20), unityObstacle(-4, "Crate", 30),
                                        unityObstacle(-5, "Tree", 40), unityObstacle(-6, "Bush", 50),
                                        unityObstacle(-7, "Gone", 60)}))
                      .value()
                      .map;
        for (const std::int64_t id : {-1, -2, -3, -4, -5}) {
            changeObject(map, id, [id](MapObject& object) { object.name = std::to_string(id); });
        }
        deleteObject(map, -6);
        const std::int64_t ball = addBall(map, {});
        // The new ids are old ones too, in another order.
        const Map again =
            importAgain(map, unityFile({unityObstacle(-1, "Crate", 31), unityObstacle(-2, "Oak", 40),
                                        unityObstacle(-3, "Crate", 10), unityObstacle(-4, "Gate", 90),
                                        unityObstacle(-5, "Crate", 19), unityObstacle(-7, "Bush", 51),
                                        unityObstacle(-6, "New", 70), unityObstacle(-90, "New", 80)},
                                       "0, 1, 0"))
                .map;
        for (const auto& [id, x] : {std::pair{-1, 90}, {-2, 10}, {-3, 19}, {-4, 31}, {-5, 40}}) {
            QCOMPARE(withId(again, id).name, std::to_string(id));
            QCOMPARE(withId(again, id).bounds.min.x, x);
        }
        QCOMPARE(withId(again, -5).type, "Oak");
        QCOMPARE(withId(again, -90).bounds.min.x, 80);
        QCOMPARE(withId(again, ball).type, "ball");
        QCOMPARE(again.objects.size(), 8U);
        QVERIFY(findProblems(again).empty());
        QCOMPARE(pictureOf(*again.terrain), ".X.");
    }

    void manyAlikeThatMovedTogetherKeepTheirTraits() {
        const auto row = [](int firstId, double shift) {
            QByteArrayList cubes;
            for (int i = 0; i < 150; ++i) {
                cubes << unityObstacle(firstId + i, "Cube", 2 * i + shift);
            }
            return unityFile(cubes);
        };
        Map map = importText(row(1, 0)).value().map;
        changeObject(map, 100, [](MapObject& cube) { cube.oneWay = true; });
        const Map again = importAgain(map, row(5000, 7)).map;
        QVERIFY(withId(again, 100).oneWay);
        QCOMPARE(withId(again, 100).bounds.min.x, 205);
    }

    void aBoxOfCellsKeepsItsTraitsWhenItGrowsButDoesNotJump() {
        const auto level = [](const char* csv) {
            return tmx(csvLayer(csv, "name='Walls' offsety='4'"), 9, 1);
        };
        Map map = importText(level("1,1,0,0,1,0,0,0,0")).value().map;
        changeObject(map, 1, [](MapObject& box) { box.oneWay = true; });
        changeObject(map, 2, [](MapObject& box) { box.oneWay = true; });
        const Map again = importAgain(map, level("1,1,1,0,0,0,0,0,1")).map;
        QVERIFY(withId(again, 1).oneWay && withId(again, 1).bounds.size().x == 3);
        QVERIFY(again.objects.size() == 2 && !withId(again, 3).oneWay);
    }

    void aLevelIsKnownByItsIid() {
        const char* project = "ldtk/caves.ldtk";
        const QByteArray text = fixtureText(project);
        Map map = importSource(sourceOf(text, project, "Upper/Pit").value(), {}).value().map;
        map.settings.startPoint = {7, 0, 7};
        map = readMap(writeMap(map)).value().map;
        const auto read = [&](const QByteArray& changed) {
            return readSource(changed.toStdString(), fixturePath(project),
                              rememberedLevel(*map.settings.import, true));
        };
        const Source swapped =
            read(QByteArray(text).replace("Upper", "Old").replace("Lower", "Upper")).value();
        const Map again = importSource(swapped, {}, &map).value().map;
        QCOMPARE(again.settings.import->choices.level, "Old/Pit");
        QVERIFY(again.settings.startPoint == map.settings.startPoint);
        CAROM_VERIFY_SAYS(refusalOf(read(QByteArray(text).replace("level-upper-pit", "new"))),
                          "is no longer in this file");
        CAROM_VERIFY_SAYS(reportOf(importText(text, project, &map).value().notes), "a different one, Hall");
    }

    void caromsGridStaysUnlessTheSourceChangesIt() {
        const Map map = withGrid(importText(tmx(csvLayer("1,0,0"), 3, 1)).value().map, 5, 1, 2, {4, 0});
        QCOMPARE(*importAgain(map, tmx(csvLayer("0,1,0"), 3, 1)).map.terrain,
                 (Terrain{5, 1, 2, {{0, 1, 0, 0, 1}}}));
        QCOMPARE(pictureOf(*importAgain(map, tmx(csvLayer("0,0,1, 1,0,0"), 3, 2)).map.terrain),
                 "..X.. X...X");
        QCOMPARE(pictureOf(*importAgain(map, tmx(csvLayer("0,0,0"), 3, 1)).map.terrain), "....X");
        CAROM_VERIFY_SAYS(reportOf(importAgain(map, tmx(csvLayer("1,0,0,0"), 4, 1)).notes),
                          "was 5 × 1 cells in Carom, and is now 4 × 1");
    }

    void paintOnAnotherGridKeepsItsPosition() {
        const Map bare = importText(tmx(csvLayer("0,0,0,0,0,0"), 6, 1)).value().map;
        const QByteArray walled = tmx(csvLayer("1,0,0,0,0,0"), 6, 1);
        const Imported finer = importAgain(withGrid(bare, 6, 1, 0.5, {4, 0}), walled);
        QCOMPARE(pictureOf(*finer.map.terrain), "X.X...");
        CAROM_VERIFY_SAYS(reportOf(finer.notes), "by their position");
        QCOMPARE(pictureOf(*importAgain(withGrid(bare, 2, 1, 3, {1, 0}), walled).map.terrain), "X.XXX.");
    }

    void paintIsNotLostToBoxes() {
        const auto level = [](int width) {
            return tmx(csvLayer("1" + QByteArray(",0").repeated(width * 100 - 1)), width, 100);
        };
        Map map = importText(level(100)).value().map;
        QCOMPARE(importAgain(map, level(101)).map.objects.size(), 1U);
        applyPatch(paintTerrain(map, std::array{Cell{50, 40}}, 1), map);
        CAROM_VERIFY_SAYS(refusalOf(importText(level(101), "tiled/level.tmx", &map)), "column 50, row 40");
    }

    void manyAlikeAreFoundWhenNudgedThoughSomeComeAndGo() {
        std::vector<double> places;
        std::vector<double> nudged;
        for (int i = 0; i < 150; ++i) {
            places.push_back(3 * i);
            nudged.push_back(3 * i + (i % 2 == 0 ? 0.125 : -0.25));
        }
        nudged.push_back(-50);
        Map map = importText(unityCrates(places)).value().map;
        deleteObject(map, 7);
        changeObject(map, 9, [](MapObject& crate) { translate(crate, {30, 0}); });
        std::ranges::reverse(nudged);
        const Imported again = importAgain(map, unityCrates(nudged));
        CAROM_VERIFY_SAYS(reportOf(again.notes), "changed: 149, added: 1, removed: 0");
        for (const ObjectPtr& crate : map.objects) {
            const std::int64_t id = toInteger(crate->id);
            QCOMPARE(withId(again.map, id).bounds.min.x, nudged.at(nudged.size() - id));
        }
    }

    void aDeletedObstacleStandsOnlyForWhatIsNearIt() {
        Map map = importText(unityCrates(std::array{3.0, 6.0})).value().map;
        deleteObject(map, 2);
        QCOMPARE(importAgain(map, unityCrates(std::array{3.1, 6.1})).map.objects.size(), 1U);
        QCOMPARE(importAgain(map, unityCrates(std::array{3.0, 60.0})).map.objects.size(), 2U);

        const auto boxes = [](const char* csv) {
            return tmx(csvLayer(csv, "name='Walls' offsety='4'"), 3, 1);
        };
        map = importText(boxes("1,1,1")).value().map;
        deleteObject(map, 1);
        QVERIFY(importAgain(map, boxes("1,1,0")).map.objects.empty());
    }

    void aSolidLayerThatIsGoneIsNamed() {
        const Map map = importText(tmx(csvLayer("1,0"), 2, 1)).value().map;
        CAROM_VERIFY_SAYS(reportOf(importAgain(map, tmx(csvLayer("1,0", "name='Sky'"), 2, 1)).notes),
                          "lost their cells and obstacles: Walls.");
    }

    void anEditedObstacleThatTheSourceRemovedIsNamed() {
        Map map = importText(unityCrates(std::array{0.0, 3.0, 6.0})).value().map;
        changeObject(map, 1, [](MapObject& crate) { crate.oneWay = true; });
        changeObject(map, 3, [](MapObject& crate) { setCustom(crate, "loot", "gold"); });
        CAROM_VERIFY_SAYS(reportOf(importAgain(map, unityFile({})).notes), "has them: Crate 1, Crate 3.");
    }

    void anObjectMarkedNotSolidIsASensor() {
        const auto door = [](int id, const char* flag, const char* value) {
            return QString("<object id='%1' type='door' width='16' height='16'><properties>"
                           "<property name='%2' type='bool' value='%3'/></properties></object>")
                .arg(id)
                .arg(flag, value)
                .toUtf8();
        };
        const QByteArray level =
            tmxObjects(door(1, "solid", "true") + door(2, "solid", "false") + door(3, "collides", "false"));
        const Map map = importText(level).value().map;
        QVERIFY(!withId(map, 1).sensor && withId(map, 2).sensor && withId(map, 3).sensor);
        QCOMPARE(withId(map, 2).type, "door");
        QVERIFY(!withId(importNamed(sourceOf(level).value(), {"door"}).value().map, 2).sensor);
    }

    void aNewClassFollowsItsLayer() {
        const auto levelWith = [](const QByteArray& objects) {
            return std::get<SourceLevel>(
                sourceOf(tmx("<objectgroup name='A'>" + objects + "</objectgroup>")).value());
        };
        const SourceLevel level =
            levelWith(tmxBox(1, "type='rock'") + tmxBox(2, "type='coin'") + tmxBox(3, "type='wall'"));
        const auto useAfter = [&](PartUse chosen, const char* kind) {
            return usesFor(level, {.uses = {{{"A", ""}, chosen}}}).at({"A", kind});
        };
        QCOMPARE(useAfter(PartUse::LeftOut, "rock"), PartUse::LeftOut);
        QCOMPARE(useAfter(PartUse::Solid, "coin"), PartUse::Sensor);
        QCOMPARE(useAfter(PartUse::Sensor, "wall"), PartUse::Solid);
    }

    void aNewClassDoesNotFollowAGuess() {
        const QByteArray coin = "<object id='1' type='coin' width='8' height='8'/>";
        const Map map = importText(tmxObjects(coin)).value().map;
        const QByteArray rock = "<object id='2' type='rock' width='8' height='8'/>";
        QVERIFY(!withId(importAsRemembered(map, tmxObjects(coin + rock)).value().map, 2).sensor);
    }

    void aGuessStandsUntilTheSourceSaysWhatCollides() {
        const QByteArray ground = csvLayer("1,2,0", "name='Ground'");
        const Map map = importText(tmx(ground, 3, 1)).value().map;
        const QByteArray walled = tmx(ground + csvLayer("0,0,1"), 3, 1);
        QCOMPARE(pictureOf(*importAsRemembered(map, walled).value().map.terrain), "XXX");
        const QByteArray stated = tmx(ground + csvLayer("0,0,1", "name='Collision'"), 3, 1);
        QCOMPARE(pictureOf(*importAsRemembered(map, stated).value().map.terrain), "..X");
        const Imported marked =
            importAsRemembered(map,
                               tmx(tilesetOf("<tile id='0'>" + collides(true) + "</tile>") + ground, 3, 1))
                .value();
        QCOMPARE(pictureOf(*marked.map.terrain), "X..");
        CAROM_VERIFY_SAYS(reportOf(marked.notes), "at the last import: Ground.");
    }

    void aMissingTilesetSpoilsNoLaterImport() {
        const QByteArray level = tmx("<tileset firstgid='1' source='ground.tsx'/>" +
                                         csvLayer("4,6,0", "name='A'") + csvLayer("0,0,6", "name='B'"),
                                     3, 1);
        const QByteArray without = QByteArray(level).replace("ground.tsx", "gone.tsx");
        const Map whole = importAsRemembered(importText(without).value().map, level).value().map;
        QCOMPARE(pictureOf(*whole.terrain), "X..");
        CAROM_VERIFY_SAYS(refusalOf(importAsRemembered(whole, without)), "without that file");
    }

    void aChoiceOutlastsItsPartsAbsence() {
        const QByteArray level = tmx(csvLayer("1,0") + csvLayer("0,1", "name='Clouds'"), 2, 1);
        const QByteArray clear = tmx(csvLayer("1,0"), 2, 1);
        const Map map = importNamed(sourceOf(level).value(), {"Walls", "Clouds"}).value().map;
        const Imported second = importAsRemembered(importAsRemembered(map, clear).value().map, clear).value();
        QVERIFY(!reportOf(second.notes).contains("Clouds"));
        QCOMPARE(pictureOf(*importAsRemembered(second.map, level).value().map.terrain), "XX");
    }

    void namingOnlySensorsChoosesOnlyTheirLayers() {
        const Source source = sourceOf(tmx(csvLayer("1,0") + csvLayer("0,1", "name='Mud'"), 2, 1)).value();
        const std::vector<std::string> sensors{"Mud"};
        QVERIFY(withUsesNamed(std::get<SourceLevel>(source), {.sensors = sensors}).value().uses ==
                (PartUses{{{"Mud", ""}, PartUse::Sensor}}));
    }
};

CAROM_TEST_SUITE(ImportAgainTest)

} // namespace carom::test

#include "import_again_test.moc"
