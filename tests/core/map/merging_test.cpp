#include "core/map/compile/server_map.h"
#include "core/map/edit/merging.h"
#include "tests/support/compare.h"
#include "tests/support/random_level.h"

namespace carom {

class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void tilesBecomeOneBoxThatKeepsTheFirstId() {
        test::Scene scene;
        for (int i = 0; i < 12; ++i) {
            const Vec2 min = Vec2{3, 2} - Vec2{static_cast<double>(i % 4), std::floor(i / 4.0)};
            scene.wall(min, min + Vec2{1, 1});
        }
        scene.wall({4, 0}, {5, 3}).type = "door";
        scene.wall({-1, 0}, {0, 3}).height.max = 1;
        scene.wall({0, 3}, {4, 4}).restitution = 1;
        Map map = scene.map();
        const Patch patch = mergeFlushBoxes(map);
        QCOMPARE(boxesSavedBy(patch), 11U);
        applyPatch(patch, map);
        QCOMPARE(map.objects.front()->id, ObjectId{1});
        QCOMPARE(map.objects.front()->bounds, (Aabb{{0, 0}, {4, 3}}));
        QVERIFY(mergeFlushBoxes(map).isEmpty());
    }

    void mergedBoxesAndBlocksCoverJustWhatTheCellsDid() {
        Random random(8);
        for (int round = 0; round < 20; ++round) {
            test::Scene scene = test::randomLevel(random, 0, 1);
            const Terrain terrain = scene.terrain;
            Map fromTerrain = scene.map();
            applyPatch(*terrainToBoxes(fromTerrain), fromTerrain);
            terrain.forBlockedCells(
                [&](Cell cell) { scene.add(makeObstacle("wall", terrain.boundsOf(cell))); });
            Map fromTiles = scene.map();
            applyPatch(mergeFlushBoxes(fromTiles), fromTiles);
            for (int i = 0; i < 64; ++i) {
                const Cell cell{i % 8, i / 8};
                const auto holdsCell = [&](const ObjectPtr& box) {
                    return box->bounds.contains(terrain.boundsOf(cell));
                };
                QCOMPARE(std::ranges::count_if(fromTerrain.objects, holdsCell),
                         terrain.isBlocked(cell) ? 1 : 0);
                QCOMPARE(std::ranges::count_if(fromTiles.objects, holdsCell),
                         terrain.isBlocked(cell) ? 1 : 0);
            }
        }
    }
};

CAROM_TEST_SUITE(MergingTest)

} // namespace carom

#include "merging_test.moc"
