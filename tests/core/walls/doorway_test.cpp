#include "core/base/random.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "tests/core/checks/checked_map.h"
#include "tests/core/walls/wall_samples.h"

namespace carom::test {
namespace {

CheckedMap checkedWall(const MapObject& wall, Vec2 end = {-20, 2}) {
    Scene scene;
    scene.add(wall);
    return {scene, {-20, 0}, end};
}

/// Its inside is from (0, 0) to (6, 4), and its front wall is this many boxes thick.
Scene roomOfBoxes(double doorWidth, int layers = 1) {
    Scene scene;
    scene.wall({-1, 0}, {0, 4});
    scene.wall({6, 0}, {7, 4});
    scene.wall({-1, 4}, {7, 5});
    for (int layer = 0; layer < layers; ++layer) {
        scene.wall({-1, -1.0 - layer}, {2, 0.0 - layer});
        scene.wall({2 + doorWidth, -1.0 - layer}, {7, 0.0 - layer});
    }
    return scene;
}

bool doorwaySays(const CheckedMap& checked, const char* words) {
    return checked.sentence().find(words) != std::string::npos;
}

} // namespace

class DoorwayTest : public QObject {
    Q_OBJECT

private slots:
    void defaultWallsAreCleanAndLetThePlayerIn() {
        const CheckedMap room = checkedWall(roomWithDoor(), {4, 3});
        QCOMPARE(room.codes(), "");
        QCOMPARE(CheckedMap(readMap(writeServerMap(room.report.rules->map()))->map).codes(), "");
        for (const double radius : {2.5, 6.0}) {
            for (int degrees = 0; degrees <= 45; degrees += 15) {
                const MapObject ring = makeRing({}, radius, 0.5);
                const double size = CentreLine(wallOf(ring)).size();
                const double at = size * degrees / 360;
                QCOMPARE(checkedWall(opened(ring, {{at, 2}, {at + size / 2, 2}}), {0, 0}).codes(), "");
            }
        }
        QCOMPARE(
            checkedWall(makeObstacle("fence", {}, WallShape{{{0, 0}, {9, 9}}, 0.5, false, {{6, 2}}})).codes(),
            "");
        QCOMPARE(checkedWall(makeObstacle("fence", {}, WallShape{{{0, 0}, {9, 4}, {9, 9}}})).codes(), "");
    }

    void aNarrowDoorwayIsReportedOnceAndWidened() {
        for (const double width : {0.1, 0.6, 0.9}) {
            const CheckedMap narrow = checkedWall(roomWithDoor(width));
            QCOMPARE(narrow.codes(), "narrow-doorway");
            QVERIFY(narrow.report.problems[0].place->contains(Vec2{4, 0}));
            QCOMPARE(narrow.fixed().codes(), "");
            QCOMPARE(wallOf(*narrow.fixed().map.objects[0]).openings[0].width, 1.05);
        }
        QCOMPARE(checkedWall(roomWithDoor(0.9)).sentence(),
                 "The doorway in wall 1 is too narrow: it is 0.9 m wide, and the player needs 1 m.");
        // Two narrow openings that overlap are one wide doorway, and one at a free end is none.
        QCOMPARE(checkedWall(opened(roomWithDoor(), {{4, 0.8}, {4.5, 0.8}})).codes(), "");
        QCOMPARE(checkedWall(makeObstacle("wall", {}, WallShape{{{0, 0}, {9, 0}}, 0.5, false, {{0, 0.5}}}))
                     .codes(),
                 "");
        // Across the corner at the seam, it is wide along the line and narrow between the jambs.
        const CheckedMap corner = checkedWall(opened(roomWithDoor(), {{0, 2}}));
        QVERIFY2(doorwaySays(corner, "it is 0.75 m wide"), corner.sentence().c_str());
        QCOMPARE(corner.fixed().codes(), "");
    }

    void whatLiesBehindANarrowDoorwayNamesItAndWidensIt() {
        Scene scene;
        scene.add(roomWithDoor(0.8));
        scene.add(makeMarker("spawn", {2, 3}));
        const CheckedMap shut(scene, {-20, 0}, {6, 3});
        QCOMPARE(shut.codes(), "narrow-doorway end-unreachable marker-unreachable");
        QCOMPARE(shut.sentence(1), "The end cannot be reached: the doorway in wall 1 is too narrow.");
        QCOMPARE(shut.sentence(2),
                 "A player cannot reach spawn 2 from the start: the doorway in wall 1 is too narrow.");
        for (const Problem& problem : shut.report.problems) {
            QCOMPARE(shut.after(problem.fixes.at(0).make(shut.map).value().patch).codes(), "");
        }
    }

    void aDoorwayIsReportedExactlyWhenTheServerShutsIt() {
        int shut = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Vec2 side = roundEdited(directionAt(random.between(0, 90)) * 3);
            const MapObject wall =
                seed % 2 == 0
                    ? makeRing({}, 3, 0.5)
                    : makeObstacle(
                          "wall", {},
                          WallShape{{side, perpendicular(side), -side, -perpendicular(side)}, 0.5, true});
            const CheckedMap checked =
                checkedWall(opened(wall, {{random.between(0, 19), random.between(1, 2.2)}}), {0, 0});
            const auto& problems = checked.report.problems;
            const auto doorway = std::ranges::find(problems, "narrow-doorway", &Problem::code);
            QVERIFY2((doorway == problems.end()) == checked.report.topDown->reachesEnd(),
                     qPrintable(QString::number(seed)));
            if (doorway != problems.end()) {
                QCOMPARE(checked.after(doorway->fixes.at(0).make(checked.map).value().patch).codes(), "");
                ++shut;
            }
        }
        QVERIFY(shut > 5 && shut < 35);
    }

    void inASideViewTheCharacterMustFit() {
        Scene scene(45);
        scene.wall({-10, -1}, {10, 0});
        scene.solid({4, 0}, WallShape{{{0, 0}, {0, 9}}, 0.5, false, {{2, 1.5}}});
        MapObject& character = scene.character({0, 1});
        character.shapes = {{Box{{0.6, 1.8}}}};
        fitBounds(character);
        const CheckedMap narrow(scene, {0, 1}, {1, 1});
        QCOMPARE(narrow.codes(), "narrow-doorway");
        QVERIFY2(doorwaySays(narrow, "1.5 m wide, and the character needs 1.8 m"), narrow.sentence().c_str());
        QCOMPARE(narrow.fixed().codes(), "");
    }

    void aRoomOfBoxesOrCellsIsReportedToo() {
        const CheckedMap narrow(roomOfBoxes(0.6), {-5, 0}, {-5, 2});
        QCOMPARE(narrow.codes(), "narrow-doorway");
        QVERIFY2(doorwaySays(narrow, "wall 4 and wall 5") && doorwaySays(narrow, "0.6 m wide"),
                 narrow.sentence().c_str());
        QCOMPARE(narrow.fixed().codes(), "");
        QCOMPARE(CheckedMap(roomOfBoxes(0.6), {3, 2}, {4, 2}).codes(), "narrow-doorway");
        QCOMPARE(CheckedMap(roomOfBoxes(0.6, 3), {-5, 0}, {-5, 2}).codes(), "narrow-doorway");
        QCOMPARE(CheckedMap(roomOfBoxes(0.9), {-5, 0}, {-5, 2}).codes(), "narrow-gap");
        QCOMPARE(CheckedMap(roomOfBoxes(0.6), {-5, 0}, {3, 2}).codes(), "end-unreachable");
        QCOMPARE(CheckedMap(roomOfBoxes(1.2), {-5, 0}, {-5, 2}).codes(), "");
        QCOMPARE(CheckedMap(roomOfBoxes(0), {-5, 0}, {-5, 2}).codes(), "");

        Scene cells;
        cells.terrain =
            terrainFrom({"........", ".######.", ".#....#.", ".#....#.", ".##..##.", "........", "........"});
        cells.wall({2.5, 1.5}, {4.2, 2.5});
        const CheckedMap plugged(cells, {0, 0}, {7, 0});
        QCOMPARE(plugged.codes(), "narrow-doorway");
        QCOMPARE(plugged.fixed().codes(), "");
    }

    void aThinWallIsThickened() {
        Scene scene;
        scene.world.playerRadius = 0.05;
        scene.add(opened(makeRoom({{0, 0}, {8, 6}}, 0.02), {{4, 2}}));
        const CheckedMap thin(scene, {-5, 0}, {-5, 2});
        QCOMPARE(thin.codes(), "thin-wall");
        QCOMPARE(thin.fixed().codes(), "");
    }
};

CAROM_TEST_SUITE(DoorwayTest)

} // namespace carom::test

#include "doorway_test.moc"
