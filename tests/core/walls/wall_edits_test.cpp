#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/io/files.h"
#include "core/map/edit/compound.h"
#include "core/map/edit/repeat/each.h"
#include "core/map/edit/solids/booleans.h"
#include "core/map/edit/transforms.h"
#include "tests/core/walls/wall_samples.h"

namespace carom::test {
namespace {

/// A map of a few walls, all of which each edit works on.
struct EditedWalls {
    explicit EditedWalls(std::vector<MapObject> objects) { apply(addObjects(map, std::move(objects))); }

    void apply(const Result<Patch>& patch) {
        applyPatch(patch.value(), map);
        keys.clear();
        std::ranges::transform(map.objects, std::back_inserter(keys), &MapObject::key);
    }

    const MapObject& object(std::size_t index = 0) const { return *map.objects.at(index); }

    /// The middle of an opening, on the ground.
    Vec2 door(std::size_t opening = 0, std::size_t index = 0) const {
        const WallShape& wall = wallOf(object(index));
        return object(index).position + object(index).shapes[0].offset +
               CentreLine(wall).pointAt(wall.openings.at(opening).at);
    }

    void reshape(const std::vector<Vec2>& onGround, bool closed) {
        apply(changeObjects(map, keys, [&](MapObject& changed) {
            std::vector<Vec2> points = onGround;
            for (Vec2& point : points) {
                point = point - changed.position;
            }
            reshapeWall(std::get<WallShape>(changed.shapes[0].shape), points, closed);
        }));
    }

    Map map;
    std::vector<ObjectKey> keys;
};

Result<LoadedMap> readWallKeys(const std::string& keys) {
    return readMap(R"({"obstacles": [{"id": 1, "carom": {"shape": {"kind": "wall", )" + keys + "}}}]}");
}

} // namespace

class WallEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aWallIsSavedAsFormat2AndReadBack() {
        const Map map =
            readMap(readFile(CAROM_SOURCE_DIR "/tests/fixtures/map/walls.json").value()).value().map;
        QVERIFY(wallOf(*map.objects[0]) ==
                (WallShape{{{0, 0}, {8, 0}, {8, 6}, {0, 6}}, 0.5, true, {{4, 2}}}));
        const std::string saved = writeMap(map);
        QVERIFY(saved.find(R"("format": 2)") != std::string::npos);
        const LoadedMap again = readMap(saved).value();
        QVERIFY(again.fileProblems.empty() && again.map.objects[1]->shapes == map.objects[1]->shapes);
        QCOMPARE(writeMap(again.map), saved);
        const auto unknown = readWallKeys(
            R"("Points": [{}, {"x": 9}], "closed": null, "openings": [{"AT": 4, "width": 1, "lock": 7}])");
        QVERIFY(writeMap(unknown.value().map).find(R"({"at": 4, "width": 1, "lock": 7})") !=
                std::string::npos);
    }

    void aBadWallIsRefused() {
        const std::string line = R"("points": [{}, {"x": 4}], )";
        std::string many = R"("points": [{})";
        for (int i = 0; i < 1000; ++i) {
            many += R"(, {"x": )" + std::to_string(i) + "}";
        }
        for (const auto& [keys, words] : std::vector<std::pair<std::string, std::string>>{
                 {R"("points": [])", "two different points"},
                 {R"("points": [{"x": 1}, {"x": 1}])", "two different points"},
                 {line + R"("closed": true)", "needs three"},
                 {line + R"("thickness": 0)", "thickness"},
                 {line + R"("openings": [{"at": 1}])", "width"},
                 {line + R"("openings": [{"at": 1, "width": -1}])", "width"},
                 {line + R"("openings": [{"at": 1, "width": 2}, {"at": 3, "width": 2}])", "leave nothing"},
                 {many + "]", "1000"}}) {
            const Result<LoadedMap> read = readWallKeys(keys);
            QVERIFY2(!read && describe(read.error()).find(words) != std::string::npos,
                     read ? keys.c_str() : describe(read.error()).c_str());
        }
    }

    void everyTransformKeepsAnOpeningInItsPlace() {
        EditedWalls walls({opened(makeRoom({{0, 0}, {8, 6}}, 0.5), {{2, 2}})});
        walls.apply(moveObjects(walls.map, walls.keys, {10, 0}));
        QCOMPARE(walls.door(), (Vec2{12, 0}));
        walls.apply(flipObjects(walls.map, walls.keys, Axis::X));
        QCOMPARE(walls.door(), (Vec2{16, 0}));
        walls.apply(rotateObjects(walls.map, walls.keys, {}, 90));
        QCOMPARE(walls.door(), (Vec2{0, 16}));
        walls.apply(rotateObjects(walls.map, walls.keys, {}, -37));
        walls.apply(rotateObjects(walls.map, walls.keys, {}, -53));
        CAROM_COMPARE_POINT(walls.door(), 16, 0, 1e-5);
        const std::vector<Convex> pieces = piecesOf(walls.object());
        QCOMPARE(pieces.size(), 5U);
        QVERIFY(std::ranges::all_of(pieces,
                                    [](const Convex& piece) { return kindOf(piece) == ConvexKind::Box; }));

        const Vec2 door = walls.door();
        walls.apply(addObjects(walls.map, {roomWithDoor()}));
        walls.apply(combineObjects(walls.map, walls.keys));
        QCOMPARE(piecesOf(walls.object()).size(), 10U);
        walls.apply(splitObjects(walls.map, walls.keys));
        walls.apply(changeRole(walls.map, walls.keys, Role::Body));
        QCOMPARE(walls.door(), door);
        QCOMPARE(walls.door(0, 1), (Vec2{4, 0}));
        QVERIFY(enlarged(wallOf(roomWithDoor()), 2) ==
                Shape(WallShape{{{-8, -6}, {8, -6}, {8, 6}, {-8, 6}}, 1, true, {{8, 4}}}));
    }

    void stretchingKeepsTheThicknessAndTheDoors() {
        EditedWalls room({opened(makeRoom({{0, 0}, {8, 6}}, 0.5), {{4, 2}, {11, 1.5}})});
        const Aabb to{{-0.25, -0.25}, {12.35, 9.25}};
        room.apply(stretchObjects(room.map, room.keys, room.object().bounds, to));
        QVERIFY(room.object().bounds == to);
        QCOMPARE(wallOf(room.object()).thickness, 0.5);
        CAROM_COMPARE_POINT(room.door(0), 6.05, 0, 1e-9);
        CAROM_COMPARE_POINT(room.door(1), 12.1, 4.5, 1e-9);
        QCOMPARE(wallOf(room.object()).openings[1].width, 1.5);

        EditedWalls ring({makeRing({}, 2, 0.5)});
        ring.apply(changeObjects(ring.map, ring.keys, [](MapObject& object) {
            object = opened(object, {{CentreLine(wallOf(object)).size() / 4, 2}});
        }));
        ring.apply(stretchObjects(ring.map, ring.keys, Aabb{}.grown(2.25), Aabb{}.grown(50.25)));
        QVERIFY(wallOf(ring.object()).points == wallOf(makeRing({}, 50, 0.5)).points);
        CAROM_COMPARE_POINT(ring.door(), 0, 50, 1e-4);
    }

    void scalingASlantedWallKeepsItsAngles() {
        for (const double scale : {0.5, 1.2, 3.0}) {
            EditedWalls room({opened(makeRoom({{0, 0}, {12, 3}}, 1), {{4, 2}})});
            room.apply(rotateObjects(room.map, room.keys, {}, 20));
            const Aabb before = room.object().bounds;
            room.apply(transformEach(room.map, room.keys, scale, 0));
            const std::vector<Vec2>& points = wallOf(room.object()).points;
            CAROM_COMPARE_NEAR(cross(points[1] - points[0], directionAt(20)), 0, 1e-5);
            CAROM_COMPARE_NEAR(cross(points[2] - points[1], directionAt(110)), 0, 1e-5);
            CAROM_COMPARE_NEAR(room.object().bounds.size().x, before.size().x * scale, 1e-4);
            CAROM_COMPARE_NEAR(length(room.object().bounds.centre() - before.centre()), 0, 1e-4);
            QCOMPARE(wallOf(room.object()).thickness, 1.0);
        }
    }

    void aWallThatIsCutOrJoinedIsSaidToBeNoLongerOne() {
        const EditedWalls walls({roomWithDoor(), makeObstacle("wall", {{7, 2}, {9, 4}})});
        for (const auto& edit :
             {subtractNewest(walls.map, walls.keys), uniteObjects(walls.map, walls.keys)}) {
            QCOMPARE(edit.value().notes.back().phrase.code, "walls-made-plain");
        }
        const EditedWalls cutter({makeObstacle("wall", {{7, 2}, {9, 4}}), roomWithDoor()});
        QCOMPARE(subtractNewest(cutter.map, cutter.keys).value().notes.size(), 1U);
    }

    void editingPointsLeavesOpeningsOnTheGround() {
        EditedWalls walls({opened(makeRoom({{0, 0}, {8, 6}}, 0.5), {{2, 2}, {18, 2}, {25, 1}})});
        const auto doorsStay = [&] {
            return length(walls.door(0) - Vec2{2, 0}) + length(walls.door(1) - Vec2{4, 6}) < 1e-5;
        };
        walls.reshape({{0, 0}, {11, 0}, {8, 6}, {0, 6}}, true);
        QVERIFY(doorsStay());
        walls.reshape({{0, 0}, {11, 0}, {13, 4}, {8, 6}, {0, 6}}, true);
        QVERIFY(doorsStay());
        walls.reshape({{-3, 0}, {11, 0}, {13, 4}, {8, 6}, {0, 6}}, true);
        QVERIFY(doorsStay());
        CAROM_COMPARE_NEAR(length(walls.door(2) - Vec2{0, 6}), 3, 1e-5);
        walls.reshape({{-3, 0}, {11, 0}, {8, 6}, {0, 6}}, true);
        QVERIFY(doorsStay());
        walls.apply(
            carom::setProperty(walls.map, walls.keys, objectProperty("closed", Section::None), false));
        QVERIFY(doorsStay());
        QCOMPARE(wallOf(walls.object()).openings.size(), 2U);
    }

    void openingWidthEditsEveryOpening() {
        EditedWalls walls({opened(roomWithDoor(), {{4, 1}, {11, 2}}), roomWithDoor(1.5),
                           makeRoom({{0, 0}, {3, 3}}, 1), makeObstacle("wall", {{0, 0}, {1, 1}})});
        const auto widths = [&] {
            return std::vector{wallOf(walls.object(0)).openings[0].width,
                               wallOf(walls.object(0)).openings[1].width,
                               wallOf(walls.object(1)).openings[0].width};
        };
        const ObjectProperty& width = objectProperty("openingWidth", Section::None);
        walls.apply(changeProperty(walls.map, walls.keys, width,
                                   [](const PropertyValue& old) { return std::get<double>(old) * 1.2; }));
        QCOMPARE(widths(), (std::vector{1.2, 2.4, 1.8}));
        walls.apply(carom::setProperty(walls.map, walls.keys, width, 1.2));
        QCOMPARE(widths(), (std::vector{1.2, 1.2, 1.2}));
        QCOMPARE(carom::setProperty(walls.map, walls.keys, width, 30.0).error().cause.phrase.code,
                 "bad-wall");
    }
};

CAROM_TEST_SUITE(WallEditsTest)

} // namespace carom::test

#include "wall_edits_test.moc"
