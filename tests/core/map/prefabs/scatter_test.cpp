#include "core/map/compile/server_map.h"
#include "core/map/prefabs/scatter.h"
#include "tests/core/checks/checked_map.h"
#include "tests/core/map/prefabs/prefab_rig.h"
#include "tests/support/compare.h"

namespace carom::test {
namespace {

/// A terrain of 24 × 24 cells with a few blocked ones, a slanted wall and a marker.
PrefabRig meadowRig() {
    Scene scene;
    scene.terrain = {24, 24, 1, std::vector(24, std::vector<std::int64_t>(24))};
    scene.terrain.rows[15][5] = scene.terrain.rows[15][6] = Terrain::blocked;
    scene.solid({14, 8}, Box{{6, 0.5}, 35});
    PrefabRig rig{CheckedMap::withEndpoints(scene.map(), {2, 2}, {21, 21})};
    rig.apply(addObjects(rig.map, {makeMarker("spawn", {12, 17})}));
    return rig;
}

/// Across the whole meadow, at this Z. Gives the number of instances.
std::size_t scatterAcross(PrefabRig& rig, std::string_view prefabId, double z,
                          const ScatterSettings& settings) {
    const PrefabPtr prefab = palettePrefab(rig.map.settings, prefabId);
    Scatter scatter(rig.map, prefab, settings);
    scatter.sweep({0, z}, {0, z});
    scatter.sweep({0, z}, {23, z});
    rig.apply(placePrefab(rig.map, prefab, scatter.placements()));
    return scatter.placements().size();
}

/// Metres between the exported boxes of different obstacles, along the axis that parts them most.
double narrowestExportedGap(const Map& map) {
    const std::vector<ServerObstacle> boxes = compileServerMap(map).value().obstacles;
    double narrowest = 1e9;
    for (const ServerObstacle& a : boxes) {
        for (const ServerObstacle& b : boxes) {
            if (a.source < b.source &&
                (!a.source->link || a.source->link.instance != b.source->link.instance)) {
                const Vec2 after = b.bounds.min - a.bounds.max;
                const Vec2 before = a.bounds.min - b.bounds.max;
                narrowest = std::min(narrowest, std::max({after.x, after.z, before.x, before.z}));
            }
        }
    }
    return narrowest;
}

} // namespace

class ScatterTest : public QObject {
    Q_OBJECT

private slots:
    void twoStrokesPlantFiftyTreesThatCheckClean() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            PrefabRig rig = meadowRig();
            const std::size_t count = scatterAcross(rig, "tree", 5, {.seed = seed}) +
                                      scatterAcross(rig, "tree", 18, {.seed = seed});
            QVERIFY2(count >= 50, qPrintable(QString::number(count)));
            QVERIFY(narrowestExportedGap(rig.map) > 1);
            QCOMPARE(CheckedMap(rig.map).codes(), "");
            QCOMPARE(rig.overrides(objectsLinkedTo(rig.map, std::array{std::string("tree")})), "");
            const ServerMap exported = compileServerMap(rig.map).value();
            for (const ServerObstacle& box : exported.obstacles) {
                QVERIFY(!box.bounds.grown(0.5).contains(Vec2{12, 17}));
            }
        }
    }

    void turnedCratesAndWholeCartsLeaveTheWayFreeToo() {
        PrefabRig rig = meadowRig();
        const auto cart = rig.makeCart();
        rig.apply(removeObjects(rig.map, cart));
        QVERIFY(scatterAcross(rig, rig.lastPrefab(), 17, {}) >= 3);
        QVERIFY(scatterAcross(rig, "crate", 12, {.brushRadius = 8}) >= 15);
        QVERIFY(narrowestExportedGap(rig.map) > 1);
    }

    void spacingAndRangesHoldAcrossStrokes() {
        PrefabRig rig = meadowRig();
        ScatterSettings settings{.spacing = 3, .scale = {1.5, 0.5}, .angle = {10, 20}, .keepsWayFree = false};
        scatterAcross(rig, "tree", 12, settings);
        settings.seed = 2;
        scatterAcross(rig, "tree", 14, settings);
        const auto trees = objectsWith(rig.map, objectsLinkedTo(rig.map, std::array{std::string("tree")}));
        std::set<double> radii;
        for (const ObjectPtr& tree : trees) {
            QVERIFY(tree->link.pose.angle >= 10 && tree->link.pose.angle <= 20);
            QVERIFY(tree->position.z >= 7 && tree->position.z <= 19);
            radii.insert(rig.radiusOf(tree->key));
            for (const ObjectPtr& other : trees) {
                QVERIFY(other == tree || length(other->position - tree->position) >= 3);
            }
        }
        QVERIFY(radii.size() > 10 && *radii.begin() >= 0.25 && *radii.rbegin() <= 0.75);
    }

    void withoutTheSwitchSolidsComeCloserButNeverTouch() {
        PrefabRig rig = meadowRig();
        scatterAcross(rig, "tree", 8, {.brushRadius = 2, .spacing = 0, .keepsWayFree = false});
        const double gap = narrowestExportedGap(rig.map);
        QVERIFY(gap > 0.02 && gap < 0.5);
    }

    void aDabOfASmallBrushPlantsOneHoweverWideTheSpacing() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Scatter scatter({}, palettePrefab({}, "tree"), {.brushRadius = 1, .spacing = 100, .seed = seed});
            scatter.sweep({40, 40}, {40, 40});
            QCOMPARE(scatter.placements().size(), 1U);
        }
    }

    void theSeedDecidesTheResult() {
        const auto textWith = [](std::uint64_t seed) {
            PrefabRig rig = meadowRig();
            scatterAcross(rig, "crate", 12, {.brushRadius = 2, .seed = seed});
            return writeMap(rig.map);
        };
        QCOMPARE(textWith(7), textWith(7));
        QVERIFY(textWith(7) != textWith(8));
    }
};

CAROM_TEST_SUITE(ScatterTest)

} // namespace carom::test

#include "scatter_test.moc"
