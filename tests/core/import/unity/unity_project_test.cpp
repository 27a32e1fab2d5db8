#include "core/import/map_loader.h"
#include "tests/core/import/unity/unity_scenes.h"

namespace carom {
namespace {

using namespace test;

/// A root, 100, with two boxes: 112 on the object 110, and 122 on 120.
QString pairOfBoxes() {
    return unityText({100, "Pair"}) +
           unityText({110, "Left", unityAt(-2, 0) + unityChildOf(101), {unityBox()}}) +
           unityText({120, "Right", unityAt(2, 0) + unityChildOf(101), {unityBox()}});
}

Map withOwnObject(Map map, MapObject object) {
    object.id = map.counters.takeId();
    object.key = map.counters.takeKey();
    map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    return map;
}

} // namespace

class UnityProjectTest : public QObject {
    Q_OBJECT

private slots:
    void theOutermostOverrideWins() {
        const UnityProject project;
        project.addPrefab("pair", pairOfBoxes(), "Packages/com.example.kit");
        project.addPrefab(
            "variant", unityInstance(4096, "pair",
                                     unityChange(112, "m_Size.x", "2") + unityChange(112, "m_Size.z", "4")));
        project.addPrefab("room", unityText({1, "Room"}) +
                                      unityInstance(65536, "variant",
                                                    unityChange(4096 ^ 101, "m_LocalPosition.z", "10"),
                                                    "m_TransformParent: {fileID: 2}"));
        const Map map = project.mapOf(unityInstance(7, "room",
                                                    unityChange(65536 ^ 4096 ^ 112, "m_Size.x", "6") +
                                                        unityChange(2, "m_LocalPosition.x", "100") +
                                                        unityChange(999, "m_Size.x", "dangles")));
        QCOMPARE(calledInUnity(map, "Left").bounds, (Aabb{{95, 8}, {101, 12}}));
        QCOMPARE(calledInUnity(map, "Right").bounds, (Aabb{{101.5, 9.5}, {102.5, 10.5}}));
    }

    void removesAndAdds() {
        const UnityProject project;
        project.addPrefab("pair", pairOfBoxes());
        const Map map =
            project.mapOf(unityInstance(1, "pair", {},
                                        "m_RemovedComponents: [{fileID: 0}, {fileID: 112}]\n  "
                                        "m_RemovedGameObjects: [{fileID: 120}]") +
                          unityStripped(1, 2, 1, 110) + unityStripped(4, 3, 1, 111) +
                          unityRecord(135, 4, "m_GameObject: {fileID: 2}\nm_Radius: 3") +
                          unityText({10, "Added", unityAt(0, 0, 9) + unityChildOf(3), {unityBox()}}));
        QCOMPARE(map.objects.size(), 2U);
        QCOMPARE(calledInUnity(map, "Left").bounds, (Aabb{{-5, -3}, {1, 3}}));
        QCOMPARE(calledInUnity(map, "Added").origin(), (Vec2{-2, 9}));
    }

    void overridesAList() {
        const UnityProject project;
        project.addPrefab(
            "ramp", unityText({10,
                               "Ramp",
                               {},
                               {{60, "m_Points: {m_Paths: [[{x: 0, y: 0}, {x: 4, y: 0}, {x: 4, y: 1}]]}"}}}));
        const QString path = "m_Points.m_Paths.Array.data[0].Array.";
        const Map map = project.mapOf(unityInstance(
            1, "ramp", unityChange(12, path + "data[3].y", "1") + unityChange(12, path + "size", "4")));
        QVERIFY(calledInUnity(map, "Ramp").isPlainBox());
    }

    void readsTheFormBefore2018() {
        const UnityProject project;
        project.addPrefab("old",
                          unityRecord(1001, 100'100'000, "m_ParentPrefab: {fileID: 0}\nm_IsPrefabParent: 1") +
                              pairOfBoxes());
        const auto inOldForm = [](QString text) {
            return text.replace("m_SourcePrefab", "m_ParentPrefab")
                .replace("m_PrefabInstance", "m_PrefabInternal")
                .replace("m_CorrespondingSourceObject", "m_PrefabParentObject");
        };
        const Map map = project.mapOf(inOldForm(
            unityInstance(1, "old", unityChange(101, "m_LocalPosition.z", "5")) +
            unityStripped(4, 2, 1, 101) + unityText({10, "Added", unityChildOf(2), {unityBox()}}) +
            unityInstance(3, "old") +
            unityText({20, "Whole", unityAt(0, 0, 20), {unityBox()}, "m_PrefabInstance: {fileID: 3}"})));
        QCOMPARE(map.objects.size(), 4U);
        QCOMPARE(calledInUnity(map, "Added").origin(), (Vec2{0, 5}));
    }

    void marksWhatCannotBeRead() {
        const UnityProject project;
        for (const auto& [name, generates] : {std::pair{"tree", "1"}, {"grass", "0"}}) {
            project.put(QString("Assets/%1.fbx").arg(name), "binary");
            project.put(QString("Assets/%1.fbx.meta").arg(name),
                        QString("guid: %1\nModelImporter:\n  addColliders: %2\n").arg(name, generates));
        }
        const Map map = project.mapOf(
            unityInstance(1, "gone",
                          unityChange(5, "m_Name", "Tower") + unityChange(6, "m_LocalPosition.x", "7")) +
            unityInstance(2, "tree") + unityInstance(3, "grass") + unityStripped(4, 4, 3, 55) +
            unityText({10, "Perch", unityChildOf(4), {unityBox()}}) +
            unityStripped(1, 5, 3, 919'132'149'155'446'097) +
            unityRecord(65, 6, "m_GameObject: {fileID: 5}") + unityText({20, "Hills", {}, {{154, {}}}}) +
            unityText({30, "Sprite", {}, {{61, {}}}}) +
            unityText({40, "Far", "m_LocalPosition: {x: Infinity}", {unityBox()}}) +
            unityText({50, "Torn", {}, {}, "m_Component:\n- component: {fileID: 59}"}));
        QCOMPARE(unityDoubtsIn(map), "Far: out-of-range, Hills: terrain, Perch: unknown-place, Sprite: "
                                     "other-physics, Torn: lost-component, "
                                     "Tower: missing-prefab, grass: model-scale, tree: model-mesh");
        QCOMPARE(calledInUnity(map, "Tower").origin(), (Vec2{7, 0}));
    }

    void tracingOrDismissingClearsTheWarning() {
        const UnityProject project;
        const QString scene = unityText({10, "Hills", unityAt(5, 0), {{154, {}}}}) +
                              unityText({20, "Wall", unityAt(5, 0), {unityBox(1, 3, 1)}}) +
                              unityText({30, "Player"});
        const Map map = project.mapOf(scene);
        QCOMPARE(unityDoubtsIn(map), "Hills: terrain");
        QCOMPARE(unityDoubtsIn(withOwnObject(map, makeObstacle("wall", {{6, 0}, {7, 1}}))), "Hills: terrain");
        const Map traced = withOwnObject(map, makeObstacle("wall", {{5, 0}, {7, 1}}));
        QCOMPARE(unityDoubtsIn(traced), "");
        QCOMPARE(unityDoubtsIn(project.mapOf(scene, &traced)), "");

        Map dismissed = map;
        MapObject marker = calledInUnity(map, "Hills");
        marker.dismissed = {"unread-collider"};
        *std::ranges::find(dismissed.objects, marker.id, &MapObject::id) =
            std::make_shared<const MapObject>(marker);
        QCOMPARE(unityDoubtsIn(project.mapOf(scene, &dismissed)), "");
    }

    void importingAgainMatchesByFileId() {
        const UnityProject project;
        project.addPrefab("pair", pairOfBoxes());
        const auto floorAt = [](double y) {
            return unityText({10, "Floor", unityAt(0, y), {unityBox(50, 1, 50)}});
        };
        const auto crateOf = [](const QString& mass) {
            return unityText({20, "Crate", unityAt(9, 1), {unityBox(), {54, "m_Mass: " + mass}}});
        };
        const QString scene = floorAt(-1) + crateOf("2") + unityInstance(1, "pair");
        const Map first = loadMapText(writeMap(withOwnObject(project.mapOf(scene),
                                                             makeObstacle("own", {{20, 20}, {21, 21}}))))
                              .value()
                              .map;
        QCOMPARE(writeMap(project.mapOf(scene, &first)), writeMap(first));

        const Map second = project.mapOf(unityText({30, "New", unityAt(-2, 0), {unityBox()}}) +
                                             unityInstance(1, "pair",
                                                           unityChange(111, "m_LocalPosition.z", "15") +
                                                               unityChange(110, "m_Name", "Moved") +
                                                               unityChange(120, "m_IsActive", "0")) +
                                             floorAt(-0.75) + crateOf("3"),
                                         &first);
        QCOMPARE(calledInUnity(second, "Moved").id, calledInUnity(first, "Left").id);
        QCOMPARE(calledInUnity(second, "Moved").origin(), (Vec2{-2, 15}));
        QCOMPARE(ofType(second, "own").at(0)->bounds, (Aabb{{20, 20}, {21, 21}}));
        QVERIFY(ofType(second, "Right").empty() && ofType(second, "New").size() == 1);
        QCOMPARE(calledInUnity(second, "Crate").mass, 3.0);
        QCOMPARE(second.settings.startPoint.y, 0.25);
    }

    void lineEndsChangeNothing() {
        const char* name = "unity/Assets/Scenes/Courtyard.unity";
        const std::string clean = writeMap(importFixture(name).map);
        for (const char* end : {"\r\n", "\r", " \n"}) {
            QCOMPARE(
                writeMap(importText("\xEF\xBB\xBF" + fixtureText(name).replace("\n", end), name).value().map),
                clean);
        }
    }

    void refuses_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("words");
        QTest::newRow("syntax") << unityText({10, "[oops"}) << "not valid YAML";
        QTest::newRow("number") << unityText({10, "A", "m_LocalScale: {x: big}"})
                                << "Level.unity: line 10, column 1: Expected a number";
        QTest::newRow("header") << "--- !u!1 100\n" << "Expected the start of an object";
        QTest::newRow("conflict") << unityText({}) + "<<<<<<< HEAD\n" << "merge conflict";
        QTest::newRow("material") << unityRecord(21, 1, "m_Name: Red") << "no game objects";
        QTest::newRow("depth") << unityText({10, QString(100, '[')}) << "limit of 64 levels";
        QTest::newRow("alias") << unityText({10, "*a"}) << "alias";
        QTest::newRow("own parent") << unityText({10, "A", unityChildOf(11)}) << "its own parent";
        QTest::newRow("cycle") << unityInstance(1, "hen") << "The prefab hen.prefab contains itself";
        QTest::newRow("doubling") << unityInstance(1, "p30") << "objects and components";
        QTest::newRow("long list") << unityInstance(1, "p0",
                                                    unityChange(12, "m_Points.Array.size", "4000000000"))
                                   << "limit";
    }

    void refuses() {
        QFETCH(const QString, scene);
        QFETCH(const QString, words);
        const UnityProject project;
        project.addPrefab("hen", unityInstance(1, "egg"));
        project.addPrefab("egg", unityInstance(1, "hen"));
        project.addPrefab("p0", unityText({10, "Edge", {}, {{68, {}}}}));
        for (int level = 1; level <= 30; ++level) {
            const QString inner = QString("p%1").arg(level - 1);
            project.addPrefab(QString("p%1").arg(level), unityInstance(1, inner) + unityInstance(2, inner));
        }
        const QString refusal = refusalOf(project.tryImport(scene));
        CAROM_VERIFY_SAYS(refusal, words);
    }

    void namesTheLayersThatThePlayerPassesThrough() {
        const UnityProject project;
        // Layer 1 ignores layers 9 and 10.
        const QString matrix = QString(256, 'f').replace(10, 2, "f9");
        project.put("ProjectSettings/DynamicsManager.asset",
                    unityRecord(55, 1, "m_LayerCollisionMatrix: " + matrix));
        const QString scene = unityText({10, "Player", {}, {unityBox()}, "m_Layer: 1"}) +
                              unityText({20, "Fence", unityAt(3, 0), {unityBox()}, "m_Layer: 9"}) +
                              unityText({30, "Wall", unityAt(6, 0), {unityBox()}, "m_Layer: 8"});
        const QString notes = reportOf(project.tryImport(scene).value().notes);
        CAROM_VERIFY_SAYS(notes, "which hold walls: Layer 9.");
    }

    void aMissingPrefabWithNoNameIsCalledSo() {
        QCOMPARE(unityDoubtsIn(UnityProject().mapOf(unityInstance(1, "gone"))),
                 "Missing Prefab: missing-prefab");
    }

    void aMissingPrefabIsMarkedWhicheverLayersAreChosen() {
        const Source source =
            UnityProject().read(unityInstance(1, "gone", unityChange(5, "m_Name", "Tower"))).value();
        const Map map = importSource(source, {.uses = {{{"Default", ""}, PartUse::LeftOut}}}).value().map;
        QCOMPARE(unityDoubtsIn(map), "Tower: missing-prefab");
    }

    void namesTheCureForWhatIsNotText() {
        const QString binary = refusalOf(readSource(std::string_view("\1\0\2", 3), "Level.Unity"));
        CAROM_VERIFY_SAYS(binary, "Force Text");
        const QString pointer =
            refusalOf(readSource("version https://git-lfs.github.com/spec/v1\n", "Level.unity"));
        CAROM_VERIFY_SAYS(pointer, "git lfs pull");
    }

    void refusesABinarySceneWithTheCure() {
        for (const auto& [format, place] : {std::pair{17, 20}, {22, 48}}) {
            QByteArray bytes(100, '\0');
            bytes[11] = static_cast<char>(format);
            const QString refusal = refusalOf(sourceOf(bytes.replace(place, 10, "2019.4.1f1")));
            CAROM_VERIFY_SAYS(refusal, "Force Text");
        }
    }
};

CAROM_TEST_SUITE(UnityProjectTest)

} // namespace carom

#include "unity_project_test.moc"
