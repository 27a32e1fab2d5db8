#include "core/base/random.h"
#include "core/formats/clipboard.h"
#include "core/formats/format_needed.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/edit/cells.h"
#include "core/map/edit/clippings.h"
#include "core/map/edit/groups.h"
#include "core/map/edit/transforms.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

constexpr std::array hutKeys{ObjectKey{1}, ObjectKey{2}};

/// A hut of two walls, and a rock.
Map mapWithHut() {
    test::Scene scene;
    scene.wall({0, 0}, {1, 3});
    scene.wall({1, 2}, {4, 3});
    scene.wall({9, 5}, {10, 6});
    Map map = scene.map();
    applyPatch(groupObjects(map, hutKeys, "Hut").value(), map);
    return map;
}

Map mapWithCells(std::int64_t width, std::int64_t height) {
    return {.terrain = std::make_shared<Terrain>(
                Terrain{width, height, 1, std::vector(height, std::vector<std::int64_t>(width))})};
}

} // namespace

class GroupEditsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAGroupWithMembersNeedsFormat2() {
        Map map = mapWithHut();
        QCOMPARE(formatNeededBy(map), 2);
        QVERIFY(readMap(writeMap(map))->map.settings.stateOfGroup("Hut").asOne);
        applyPatch(removeObjects(map, hutKeys), map);
        QCOMPARE(formatNeededBy(map), 1);
        QVERIFY(writeMap(map).find("groups") == std::string::npos);
    }

    void eachWholeCopyIsANewGroup() {
        Map map = mapWithHut();
        std::vector<std::vector<MapObject>> copies(1000, {*map.objects[0], *map.objects[1]});
        copies.push_back({*map.objects[0]});
        applyPatch(addCopies(map, copies).value(), map);
        const GroupSizes sizes = groupSizes(map.objects);
        QCOMPARE(sizes.size(), 1001U);
        QCOMPARE(sizes.at("Hut"), 3U);
        QCOMPARE(sizes.at("Hut 1001"), 2U);
        QVERIFY(map.settings.stateOfGroup("Hut 1001").asOne);
        QCOMPARE(NewGroups(map).add("Hut 7"), "Hut 1002");
    }

    void aPastedMemberJoinsOnlyTheEnteredGroup() {
        const Map map = mapWithHut();
        const Map member = readClipping(writeMap(clippingOf(map, std::span(hutKeys).first(1)))).value();
        QCOMPARE(pasteObjects(map, member, {}, "Hut")->objects.at(0).after->group, "Hut");
        QCOMPARE(pasteObjects(map, member, {})->objects.at(0).after->group, "");
    }

    void aGroupIsAlignedAndDistributedInOnePiece() {
        Map map = mapWithHut();
        applyPatch(addObjects(map, {makeObstacle("rock", {{-9, 0}, {-8, 1}})}).value(), map);
        const std::array keys{ObjectKey{1}, ObjectKey{2}, ObjectKey{3}, ObjectKey{4}};
        applyPatch(distributeObjects(map, keys, Axis::X).value(), map);
        applyPatch(alignObjects(map, keys, Axis::Z, Side::Max).value(), map);
        QCOMPARE(map.objects[0]->bounds, (Aabb{{-1.5, 3}, {-0.5, 6}}));
        QCOMPARE(map.objects[1]->bounds, (Aabb{{-0.5, 5}, {2.5, 6}}));
        QVERIFY(alignObjects(map, hutKeys, Axis::X, Side::Min)->isEmpty());
        QCOMPARE(alignObjects(map, hutKeys, Axis::X, Side::Min, "Hut")->objects.size(), 1U);
    }

    void cellsThatWanderLeaveNoTrace() {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Terrain start = *mapWithCells(9, 8).terrain;
            for (std::vector<std::int64_t>& row : start.rows) {
                std::ranges::generate(row, [&] { return random.below(4) - 1; });
            }
            Map map{.terrain = std::make_shared<Terrain>(start)};
            CellSelection cells{{{2, 3}, {5, 4}}};
            for (int step = 0; step < 12; ++step) {
                const Result<CellEdit> edit =
                    moveCells(map, cells, {}, {random.below(7) - 3, random.below(7) - 3});
                if (edit) {
                    applyPatch(edit->patch, map);
                    cells = edit->placed;
                }
            }
            const auto isInBlock = [](int column, int row) {
                return column >= 0 && column < 4 && row >= 0 && row < 2;
            };
            for (int row = -9; row < 50; ++row) {
                for (int column = -9; column < 50; ++column) {
                    const Cell local{column - cells.block.first.column, row - cells.block.first.row};
                    std::int64_t expected =
                        isInBlock(column - 2, row - 3) ? 0 : start.valueAt({column, row}).value_or(0);
                    if (isInBlock(local.column, local.row)) {
                        expected = start.rows[local.row + 3][local.column + 2];
                    }
                    QCOMPARE(map.terrain->valueAt({column, row}).value_or(0), expected);
                }
            }
        }
    }

    void theTerrainGrowsOnlyAsFarAsTheServerAllows() {
        Map map = mapWithCells(100, 100);
        applyPatch(paintTerrain(map, std::array{Cell{97, 5}}, 1), map);
        const CellSelection cells{{{96, 4}, {99, 6}}};
        QCOMPARE(moveCells(map, cells, {}, {2, 0})->patch.terrain->after->width, 100);
        QCOMPARE(moveCells(map, cells, {}, {3, 0}).error().cause.phrase.code, "cells-off-terrain");
        QVERIFY(moveCells(map, cells, {}, {0, -5}));
        QCOMPARE(moveCells(map, cells, {}, {0, -6}).error().cause.phrase.code, "cells-off-terrain");
    }

    void cellsAreNotPastedWhereTheyCannotFit() {
        Map map = mapWithHut();
        map.terrain = mapWithCells(5, 5).terrain;
        QVERIFY(!holdsCells(map));
        const Map clipping = readClipping(writeMap(clippingOf(map, hutKeys, {{0, 0}, {4, 3}}))).value();
        Map other{.terrain = std::make_shared<Terrain>(Terrain{1, 1, 2, {{0}}})};
        QCOMPARE(pasteCells(other, clipping, {}).error().cause.phrase.code, "other-cell-size");
        other.terrain = std::make_shared<Terrain>(Terrain{2, 1, 1, {{0}}});
        QCOMPARE(pasteCells(other, clipping, {}).error().cause.phrase.code, "uneven-cells");
    }
};

CAROM_TEST_SUITE(GroupEditsTest)

} // namespace carom

#include "group_edits_test.moc"
