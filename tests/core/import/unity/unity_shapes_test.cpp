#include "core/geometry/separation.h"
#include "tests/core/import/unity/unity_scenes.h"

#include <numbers>
#include <random>

namespace carom {
namespace {

using namespace test;

/// A transform, applied to points by Rodrigues' formula, which the importer does not use.
struct TurnAndMove {
    std::array<double, 3> axis{0, 1, 0};
    double radians = 0;
    double scale = 1;
    std::array<double, 3> offset = {};

    std::array<double, 3> operator()(const std::array<double, 3>& point) const {
        const double along = axis[0] * point[0] + axis[1] * point[1] + axis[2] * point[2];
        std::array<double, 3> moved{};
        for (std::size_t i = 0; i < 3; ++i) {
            const double aside =
                axis.at((i + 1) % 3) * point.at((i + 2) % 3) - axis.at((i + 2) % 3) * point.at((i + 1) % 3);
            moved.at(i) =
                offset.at(i) + scale * (point.at(i) * std::cos(radians) + aside * std::sin(radians) +
                                        axis.at(i) * along * (1 - std::cos(radians)));
        }
        return moved;
    }

    QString text() const {
        const double sine = std::sin(radians / 2);
        return unityAt(offset[0], offset[1], offset[2]) + unityVector("m_LocalScale", scale, scale, scale) +
               unityVector("m_LocalRotation", axis[0] * sine, axis[1] * sine, axis[2] * sine)
                   .replace("}", QString(", w: %1}").arg(std::cos(radians / 2), 0, 'g', 9));
    }
};

double reachOfShapes(const MapObject& object, Vec2 way) {
    double reach = -1e9;
    for (const Convex& piece : piecesOf(object)) {
        const auto* disc = std::get_if<Disc>(&piece);
        reach = std::max(reach, disc != nullptr ? dot(disc->centre, way) + disc->radius
                                                : dot(Outline(piece).furthest(way), way));
    }
    return reach;
}

bool coversPoint(const MapObject& object, Vec2 point) {
    return std::ranges::any_of(
        piecesOf(object), [point](const Convex& piece) { return overlaps(Disc{point, 1e-6}, {}, piece); });
}

} // namespace

class UnityShapesTest : public QObject {
    Q_OBJECT

private slots:
    void readsAWholeScene() {
        const Map map = importFixture("unity/Assets/Scenes/Courtyard.unity").map;
        QVERIFY(map.terrain->isAbsent() && !map.settings.pixels);
        QCOMPARE(map.settings.name, "Courtyard");
        QCOMPARE(map.settings.startPoint, (Vec3{0, 2.5, -7}));
        const MapObject& east = calledInUnity(map, "East wall");
        QVERIFY(east.shapes.empty());
        QCOMPARE(east.bounds, (Aabb{{10, -10}, {11, 10}}));
        QCOMPARE(east.height, (HeightRange{2, 5}));
        QCOMPARE(east.type, "Walls");
        const Box screen = std::get<Box>(calledInUnity(map, "Screen").shapes.at(0).shape);
        QVERIFY(length(screen.size - Vec2{6, 1}) < 1e-4 && std::abs(screen.angle + 30) < 1e-4);
        QVERIFY(calledInUnity(map, "Lava").isZone());
        QVERIFY(calledInUnity(map, "Crate").isBody() && calledInUnity(map, "Player").isBody());
        QCOMPARE(calledInUnity(map, "Crate").mass, 20.0);
        QVERIFY(!map.isAtPlayerHeight(calledInUnity(map, "Floor")) && calledInUnity(map, "Lintel").overhead);
        QCOMPARE(map.objects.front()->name, "Floor");
        QVERIFY(calledInUnity(map, "Floor").colour && !east.colour);
        QVERIFY(isSolidAt(map, {2.7, 0}) && !isSolidAt(map, {-2.7, 0}));
        QCOMPARE(unityDoubtsIn(map), "Statue: model-mesh");
        QCOMPARE(findProblems(map).size(), 1U);
    }

    void boxesAndCapsulesReachAsFarAsTheirCorners() {
        const UnityProject project;
        std::mt19937 random(22);
        const auto between = [&](double low, double high) {
            return low + (high - low) * static_cast<double>(random() % 1000) / 999;
        };
        const auto anyTransform = [&](int round) {
            const double tilt = round % 3 == 0 ? 0 : between(0, std::numbers::pi);
            const double heading = between(0, 6);
            return TurnAndMove{
                {std::sin(tilt) * std::cos(heading), std::cos(tilt), std::sin(tilt) * std::sin(heading)},
                between(-3, 3),
                between(0.5, 2) * (round % 5 == 0 ? -1 : 1),
                {between(-9, 9), between(-9, 9), between(-9, 9)}};
        };
        for (int round = 0; round < 90; ++round) {
            const TurnAndMove outer = anyTransform(round);
            const TurnAndMove inner = anyTransform(round * 3 + round % 2);
            const bool isBox = round % 4 != 0;
            const std::array half = isBox ? std::array{between(0.1, 3), between(0.1, 3), between(0.1, 3)}
                                          : std::array{0.0, 0.0, 1.5};
            const double radius = isBox ? 0 : 0.5 * std::abs(outer.scale * inner.scale);
            UnityComponent collider =
                isBox ? unityBox(2 * half[0], 2 * half[1], 2 * half[2])
                      : UnityComponent{136, "m_Radius: 0.5\nm_Height: 4\nm_Direction: 2\n"};
            collider.fields += unityVector("m_Center", 1, 2, 3);
            const Map map =
                project.mapOf(unityText({10, "Parent", outer.text()}) +
                              unityText({20, "Thing", inner.text() + unityChildOf(11), {collider}}));
            const MapObject& thing = calledInUnity(map, "Thing");
            const auto furthest = [&](Vec2 way, double up) {
                double reach = -1e9;
                for (unsigned corner = 0; corner < 8; ++corner) {
                    const auto side = [&](unsigned axis) {
                        return half.at(axis) * (((corner >> axis) & 1U) != 0 ? 1 : -1);
                    };
                    const auto [x, y, z] = outer(inner({1 + side(0), 2 + side(1), 3 + side(2)}));
                    reach = std::max(reach, x * way.x + y * up + z * way.z + radius);
                }
                return reach;
            };
            double worst = std::max(std::abs(thing.height.max - furthest({}, 1)),
                                    std::abs(thing.height.min + furthest({}, -1)));
            for (int degrees = 0; degrees < 360; degrees += 10) {
                worst = std::max(worst, std::abs(reachOfShapes(thing, directionAt(degrees)) -
                                                 furthest(directionAt(degrees), 0)));
            }
            QVERIFY2(worst < 5e-4, qPrintable(QString("round %1: %2").arg(round).arg(worst)));
        }
    }

    void readsMeshes() {
        const Map map = importFixture("unity/Assets/Scenes/Meshes.unity").map;
        const MapObject& spike = calledInUnity(map, "Spike");
        QVERIFY(coversPoint(spike, {0.9, 0.9}) && !coversPoint(spike, {1.1, 1.1}));
        QCOMPARE(spike.height, (HeightRange{0, 2}));
        QCOMPARE(calledInUnity(map, "Funnel").bounds, (Aabb{{10, 0}, {12, 2}}));
        QCOMPARE(std::get<Circle>(calledInUnity(map, "Drum").shapes.at(0).shape).radius, 1.5);
        // The funnel is the spike turned inside out.
        QCOMPARE(unityDoubtsIn(map), "Funnel: concave-mesh");
    }

    void givesFlatMeshesTheirSize() {
        const auto builtIn = [](int id) {
            return UnityComponent{
                64, QString("m_Mesh: {fileID: %1, guid: 0000000000000000e000000000000000}").arg(id)};
        };
        const Map map = UnityProject().mapOf(unityText({10, "Plane", unityAt(0, 7), {builtIn(10209)}}) +
                                             unityText({20, "Quad", unityAt(3, 7.5), {builtIn(10210)}}));
        QCOMPARE(calledInUnity(map, "Plane").bounds, (Aabb{{-5, -5}, {5, 5}}));
        QCOMPARE(calledInUnity(map, "Quad").bounds, (Aabb{{2.5, -0.0005}, {3.5, 0.0005}}));
        QCOMPARE(map.settings.startPoint.y, 7.5);
    }

    void reads2DColliders() {
        const Source source = loadSource(fixturePath("unity/Assets/Scenes/Cavern.unity")).value();
        const Map map = importSource(source, {.view = std::get<SourceLevel>(source).view}).value().map;
        QVERIFY(map.settings.world.gravity.z < 0 && !map.settings.pixels);
        const MapObject& rock = calledInUnity(map, "Rock");
        QVERIFY(coversPoint(rock, {9, 4}) && coversPoint(rock, {0, -1}) && !coversPoint(rock, {0, 4}));
        QVERIFY(calledInUnity(map, "Ledge").oneWay && !rock.oneWay);
        QVERIFY(isSolidAt(map, {-7, 1}) && !isSolidAt(map, {-6, 1}));
        QVERIFY(isSolidAt(map, {-3, 5.45}) && !isSolidAt(map, {-3, 5.7}));
        QVERIFY(isSolidAt(map, {6.5, 0.5}) && isSolidAt(map, {7.5, 1.5}) && !isSolidAt(map, {6.5, 1.5}));
        QCOMPARE(calledInUnity(map, "Boulder").gravityScale, 2.0);
        const MapObject& hero = calledInUnity(map, "Hero");
        QCOMPARE(hero.controller.kind, ControllerKind::Platformer);
        QCOMPARE(hero.position, (Vec2{-2, 0.6}));
        QCOMPARE(unityDoubtsIn(map), "");
    }

    void aCompositeStandsForItsMembers() {
        const UnityProject project;
        const auto sceneWith = [](const QString& paths, const QString& more = {}) {
            return unityText({10,
                              "Whole",
                              unityAt(5, 0) + unityVector("m_LocalScale", 2, 2, 1),
                              {{66, "m_GeometryType: 0\nm_CompositePaths: {m_Paths: [" + paths + "]}"}}}) +
                   unityText({20, "Member", unityChildOf(11), {{61, "m_CompositeOperation: 1"}}}) + more;
        };
        const QString square = "[{x: -1.00003, y: -1}, {x: 1, y: -1}, {x: 1, y: 1.00003}, {x: -1, y: 1}]";
        const Map saved = project.mapOf(sceneWith(square));
        QCOMPARE(saved.objects.size(), 1U);
        QCOMPARE(calledInUnity(saved, "Whole").bounds, (Aabb{{4, -1}, {6, 1}}));
        QCOMPARE(calledInUnity(project.mapOf(sceneWith("")), "Member").bounds, (Aabb{{4, -1}, {6, 1}}));
        const Map around = project.mapOf(sceneWith(square, unityText({30, "Player", unityAt(5, 0)})));
        QVERIFY(!isSolidAt(around, {5, 0}) && isSolidAt(around, {6, 0}));
    }

    void sortsCollidersByWhatTheyDo() {
        const Map map = UnityProject().mapOf(
            unityText({10, "Lift", {}, {unityBox(), {54, "m_IsKinematic: 1"}}}) +
            unityText({20, "Cart", unityAt(5, 0), {unityBox(), {54, "m_IsKinematic: 0"}}}) +
            unityText({30, "Wheel", unityAt(2, 0) + unityChildOf(21), {{135, "m_Radius: 0.5"}}}) +
            unityText({40, "Me", unityAt(9, 0), {}, "m_TagString: Player"}) +
            unityText({50, "Hitbox", unityChildOf(41), {unityBox()}}) +
            unityText({60, "Player wall", unityAt(20, 0), {unityBox()}}) +
            unityText({70, "Off", {}, {unityBox(1, 1, 1, "m_Enabled: 0")}}) +
            unityText({80, "Asleep", {}, {}, "m_IsActive: 0"}) +
            unityText({90, "Child", unityChildOf(81), {unityBox()}}) +
            unityText({100, "Upstairs", unityAt(5, 9), {unityBox(), {54, {}}}}));
        QCOMPARE(map.objects.size(), 5U);
        QVERIFY(calledInUnity(map, "Lift").isObstacle() && calledInUnity(map, "Player wall").isObstacle());
        QVERIFY(calledInUnity(map, "Cart").isBody() && calledInUnity(map, "Me").isBody());
        QCOMPARE(calledInUnity(map, "Cart").bounds, (Aabb{{4.5, -0.5}, {7.5, 0.5}}));
        QVERIFY(!calledInUnity(map, "Cart").collidesWith &&
                calledInUnity(map, "Upstairs").collidesWith->empty());
        QCOMPARE(map.settings.startPoint, (Vec3{9, 0, 0}));
    }

    void aSceneNeedsFormat2ForItsRecord() {
        Map map = UnityProject().mapOf(unityText({10, "Wall", {}, {unityBox()}}));
        QVERIFY(writeMap(map).find("\"format\": 2") != std::string::npos);
        map.settings.import.reset();
        QVERIFY(writeMap(map).find("\"format\": 1") != std::string::npos);
    }

    void aBodyOnAHigherFloorIsNotInsideIt() {
        const std::vector<UnityComponent> crate{unityBox(), {54, {}}};
        const Map map =
            UnityProject().mapOf(unityText({10, "Floor", unityAt(0, -0.5), {unityBox(100, 1, 100)}}) +
                                 unityText({20, "Terrace", unityAt(136, 0.1), {unityBox(100, 1, 100)}}) +
                                 unityText({30, "Table", unityAt(10, 0.25), {{135, "m_Radius: 0.5"}}}) +
                                 unityText({40, "Me", unityAt(0, 0.5), {unityBox()}, "m_TagString: Player"}) +
                                 unityText({50, "On the terrace", unityAt(136, 1.05), crate}) +
                                 unityText({60, "On the table", unityAt(10, 1.25), crate}) +
                                 unityText({70, "Falls past the table", unityAt(10.45, 1.25, 0.45), crate}) +
                                 unityText({80, "On the floor", unityAt(5, 0.5), crate}) +
                                 unityText({90, "Buried", unityAt(120, 0.5), crate}));
        QStringList apart;
        for (const ObjectPtr& object : map.objects) {
            if (object->collidesWith && object->collidesWith->empty()) {
                apart += QString::fromStdString(object->name);
            }
        }
        QCOMPARE(apart.join(", "), "On the terrace, On the table");
        // The server's player cannot step up.
        QVERIFY(isSolidAt(map, {100, 0}));
    }

    void findsThePlayerByAllItsSigns() {
        const Map map = UnityProject().mapOf(
            unityText({10, "Decoy", unityAt(1, 0), {unityBox()}, "m_TagString: Player"}) +
            unityText({20, "Player", unityAt(9, 0), {unityBox()}, "m_TagString: Player"}) +
            unityText({30, "Balloon", unityAt(3, 0) + unityChildOf(21), {unityBox(), {54, {}}}}));
        QCOMPARE(map.settings.startPoint.x, 9.0);
        QVERIFY(calledInUnity(map, "Decoy").isBody() && calledInUnity(map, "Balloon").isBody());
    }

    void aKinematicPlayerIsNoWall() {
        const UnityProject project;
        const std::vector<UnityComponent> capsule{{136, {}}, {54, "m_IsKinematic: 1"}};
        const QString model = unityText({20, "Model", unityChildOf(11), {}, "m_TagString: Player"});
        for (const QString& player :
             {unityText({10, "Red player", {}, capsule}), unityText({10, "Rig", {}, capsule}) + model,
              unityText({10, "PlayerCharacter", {}, {unityBox()}})}) {
            const Map map = project.mapOf(player);
            QVERIFY(map.objects.size() == 1 && map.objects.front()->isBody());
        }
        const Map riding = project.mapOf(unityText({10, "Lift", {}, {unityBox(), capsule.back()}}) + model);
        QVERIFY(calledInUnity(riding, "Lift").isObstacle());
    }

    void keepsWallsThatOnlyLookLoose() {
        const Map map = UnityProject().mapOf(
            unityText({10, "Me", {}, {unityBox()}, "m_TagString: Player"}) +
            unityText({20, "Player 2", unityAt(9, 0)}) +
            unityText({30, "Base", unityChildOf(21), {unityBox()}}) +
            unityText({40, "Frozen", unityAt(5, 0), {unityBox(), {54, "m_Constraints: 126"}}}) +
            unityText({50, "Upright", unityAt(7, 0), {unityBox(), {54, "m_Constraints: 112"}}}));
        QVERIFY(calledInUnity(map, "Base").isObstacle() && calledInUnity(map, "Frozen").isObstacle());
        QVERIFY(calledInUnity(map, "Upright").isBody());
    }

    void hasThe2DWallsThatUnityMakes() {
        const Map map = UnityProject().mapOf(
            unityText({10,
                       "Whole",
                       {},
                       {{66, "m_CompositePaths: {m_Paths: [[{x: 0, y: 0}, {x: 1, y: 0}, {x: 0, y: 1}]]}"}}}) +
            unityText({20,
                       "Lift",
                       unityAt(5, 0) + unityChildOf(11),
                       {{61, "m_UsedByComposite: 1"}, {50, "m_BodyType: 1"}}}) +
            unityText({30,
                       "Tiles",
                       unityAt(9, 0),
                       {{156'049'354, {}},
                        {1'839'735'485, "m_Tiles: [{first: {x: 0, y: 0}}]"},
                        {19'719'996, {}}}}) +
            unityText({40, "Hidden", unityVector("m_LocalScale", 0, 0), {{61, {}}}}));
        QCOMPARE(map.objects.size(), 3U);
        QVERIFY(isSolidAt(map, {5, 0}) && isSolidAt(map, {9.5, 0.5}));
    }

    void withNoFloorItStartsAtTheFootOfMostWalls() {
        const Map map = UnityProject().mapOf(unityText({10, "Rock", unityAt(0, -4), {unityBox()}}) +
                                             unityText({20, "West", unityAt(-5, 1), {unityBox(1, 2, 9)}}) +
                                             unityText({30, "East", unityAt(5, 1), {unityBox(1, 2, 9)}}));
        QCOMPARE(map.settings.startPoint.y, 0.5);
    }

    void startsOnTheFloorUnderASpawnPoint() {
        const Map map = UnityProject().mapOf(unityText({10, "Cellar", unityAt(0, -5), {unityBox(9, 1, 9)}}) +
                                             unityText({20, "Floor", unityAt(0, 0.2), {unityBox(9, 1, 9)}}) +
                                             unityText({30, "Roof", unityAt(0, 9), {unityBox(9, 1, 9)}}) +
                                             unityText({40, "EnemySpawn", unityAt(-1, 3)}) +
                                             unityText({50, "Spawn Point (1)", unityAt(1, 6, 2)}));
        QCOMPARE(map.settings.startPoint.onGround(), (Vec2{1, 2}));
        QVERIFY(std::abs(map.settings.startPoint.y - 1.2) < 1e-5 &&
                !map.isAtPlayerHeight(calledInUnity(map, "Floor")));
        QCOMPARE(ofType(map, "spawn").size(), 2U);
    }

    void theCamerasBoundsAreNoWall() {
        const Map map = UnityProject().mapOf(
            unityText({10,
                       "Frame",
                       {},
                       {{60, "m_Points: {m_Paths: [[{x: 0, y: 0}, {x: 9, y: 0}, {x: 0, y: 9}]]}"}}}) +
            unityText({20, "Camera", {}, {{114, "m_BoundingShape2D: {fileID: 12}"}}}));
        QVERIFY(calledInUnity(map, "Frame").isZone());
    }

    void namingALayerMakesNoWallsOfItsTriggers() {
        const Source source = loadSource(fixturePath("unity/Assets/Scenes/Courtyard.unity")).value();
        const auto importWith = [&](const NamedUses& names) {
            return importSource(source, withUsesNamed(std::get<SourceLevel>(source), names).value())
                .value()
                .map;
        };
        const Map byLayer = importWith({.solid = std::vector<std::string>{"Default", "walls"}});
        QVERIFY(calledInUnity(byLayer, "Lava").isZone() && ofType(byLayer, "Ground").empty());
        QVERIFY(
            !calledInUnity(importWith({.solid = std::vector<std::string>{"Lava-trigger"}}), "Lava").sensor);
        QVERIFY(calledInUnity(importWith({.sensors = std::vector<std::string>{"Walls"}}), "Screen").isZone());
    }
};

CAROM_TEST_SUITE(UnityShapesTest)

} // namespace carom

#include "unity_shapes_test.moc"
