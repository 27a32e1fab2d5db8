#include "core/spatial/spatial_index.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/vector_widths.h"

namespace carom {
namespace {

enum class Layout {
    Even,
    MixedSizes,
    LongAndThin,
    OneHugeWall,
    Coincident,
    FarClusters,
    FlushTiles,
    Diagonal,
    FarAndFine,
    Stragglers,
    Count
};

Aabb boxIn(Layout layout, int i, Random& random) {
    const Vec2 spot = test::randomPoint(random, 15);
    switch (layout) {
    case Layout::MixedSizes:
        return Aabb::around(spot, Vec2{1, 1} * std::pow(10, random.between(-3, 1)));
    case Layout::LongAndThin:
        return Aabb::around(spot, {std::pow(10, random.between(-2, 2)), std::pow(10, random.between(-2, 2))});
    case Layout::OneHugeWall:
        return i == 7 ? Aabb{{-1e6, 0}, {1e6, 1}} : Aabb::around(spot, {0.5, 0.5});
    case Layout::Coincident:
        return Aabb::around({1, 2}, i % 2 == 0 ? Vec2{} : Vec2{0.5, 0.5});
    case Layout::FarClusters:
        return Aabb::around(spot / 3 + Vec2{9e5, 7e5} * (i % 2 == 0 ? 1 : -1), {0.3, 0.3});
    case Layout::FlushTiles: {
        const auto [row, column] = std::div(i, 17);
        return {Vec2{column + 0.0, row + 0.0} * 0.1, Vec2{column + 1.0, row + 1.0} * 0.1};
    }
    case Layout::Diagonal:
        return Aabb::around({i * 0.7, i * 0.7}, {0.5, 0.5});
    case Layout::FarAndFine:
        // Many of these meet only when they are rounded to floats.
        return Aabb::around(spot / 10 + Vec2{9e5, -7e5}, {0.04, 0.04});
    case Layout::Stragglers:
        return Aabb::around(spot * (i % 50 == 0 ? 1e4 : 1), {0.5, i % 30 == 0 ? 9 : 0.5});
    default:
        return Aabb::around(spot, {random.between(0.4, 0.6), 0.5});
    }
}

std::vector<ItemPair> sortedPairs(const SpatialIndex& index) {
    std::vector<ItemPair> pairs;
    index.findPairs(pairs, noPairLimit);
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<ItemIndex> sortedQuery(const SpatialIndex& index, const Aabb& area) {
    std::vector<ItemIndex> items;
    index.query(area, items);
    std::ranges::sort(items);
    return items;
}

} // namespace

class SpatialIndexTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatBruteForceFinds_data() { test::addVectorWidths(); }

    void cleanup() { test::useVectorWidth(test::anyVectorWidth); }

    void findsWhatBruteForceFinds() {
        QFETCH(const test::VectorWidth, width);
        test::useVectorWidth(width);
        Random random(1);
        const auto brute = makeIndex(Broadphase::Brute);
        const std::array indexes{makeIndex(Broadphase::Grid), makeIndex(Broadphase::Grid, 0.01),
                                 makeIndex(Broadphase::Grid, 40), makeIndex(Broadphase::Quadtree)};
        for (int round = 0; round < 6 * static_cast<int>(Layout::Count); ++round) {
            const auto layout = static_cast<Layout>(round / 6);
            std::vector<Aabb> boxes(std::array{0, 1, 2, 11, 110, 203}.at(round % 6));
            for (int i = 0; i < std::ssize(boxes); ++i) {
                boxes[i] = boxIn(layout, i, random);
            }
            brute->build(boxes);
            for (const auto& index : indexes) {
                index->build(boxes);
                QCOMPARE(sortedPairs(*index), sortedPairs(*brute));
                std::vector<Aabb> areas;
                std::vector<Match> expected;
                for (int i = 0; i < 20; ++i) {
                    const Aabb area =
                        boxIn(layout, i, random).grown(i % 2 == 0 ? 0 : std::pow(10, random.between(-2, 7)));
                    QCOMPARE(sortedQuery(*index, area), sortedQuery(*brute, area));
                    areas.push_back(area);
                }
                brute->queryEach(areas, expected);
                std::vector<Match> matches;
                index->queryEach(areas, matches);
                std::ranges::sort(matches);
                QCOMPARE(matches, expected);
            }
            std::vector<FloatAabb> rough(boxes.size());
            std::ranges::transform(boxes, rough.begin(), FloatAabb::around);
            brute->buildFromFloats(rough);
            indexes[0]->buildFromFloats(rough);
            QCOMPARE(sortedPairs(*indexes[0]), sortedPairs(*brute));
            for (std::size_t i = 0; i < boxes.size(); i += 7) {
                QVERIFY(rough[i].exact().contains(boxes[i]));
                QCOMPARE(sortedQuery(*indexes[0], rough[i].exact()), sortedQuery(*brute, rough[i].exact()));
            }
        }
    }

    void stripsAreDrawnUnderTheirBoxes() {
        Random random(1);
        std::vector<Aabb> boxes(200);
        std::ranges::generate(boxes, [&] { return boxIn(Layout::Even, 0, random); });
        const auto index = makeIndex(Broadphase::Grid);
        index->build(boxes);
        const std::vector<Aabb> cells = index->cells({{-20, -20}, {20, 20}});
        for (const Aabb& box : boxes) {
            QVERIFY(
                std::ranges::any_of(cells, [&](const Aabb& cell) { return cell.contains(box.centre()); }));
        }
    }

    void cellsCoverTheBoxes() {
        const std::array boxes{Aabb{{0, 0}, {1, 1}}, Aabb{{5.5, 2.5}, {6.5, 3.5}}};
        for (const auto& index : {makeIndex(Broadphase::Grid, 2), makeIndex(Broadphase::Quadtree)}) {
            index->build(boxes);
            const std::vector<Aabb> cells = index->cells({{-9, -9}, {9, 9}});
            for (const Vec2 corner : {boxes[0].min, boxes[1].min, boxes[1].max}) {
                QVERIFY(std::ranges::any_of(cells, [&](const Aabb& cell) { return cell.contains(corner); }));
            }
            QVERIFY(index->cells({{50, 50}, {60, 60}}).empty());
        }
    }
};

CAROM_TEST_SUITE(SpatialIndexTest)

} // namespace carom

#include "spatial_index_test.moc"
