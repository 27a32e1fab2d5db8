#include "core/spatial/ranked_grid.h"

#include <array>
#include <numeric>

namespace carom {
namespace {

/// Each rank of cell is this many times as long as the one below.
constexpr double rankFactor = 4;
constexpr int ranksPerAxis = 24;
constexpr double smallestCell = 1e-4;

/// Metres: fits nearly all the boxes that are of an ordinary size.
double automaticCellSize(std::span<const Aabb> boxes, double largest) {
    std::array<double, 63> sample{};
    const std::size_t count = std::min(boxes.size(), sample.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 size = boxes[i * boxes.size() / count].size();
        sample[i] = std::max(size.x, size.z);
    }
    const std::span sizes = std::span(sample).first(count);
    std::ranges::sort(sizes);
    const double ordinary = 2 * sample[count / 3];
    if (largest <= ordinary) {
        return largest;
    }
    double cellSize = 0;
    for (const Aabb& box : boxes) {
        const double size = std::max(box.size().x, box.size().z);
        cellSize = std::max(cellSize, size <= ordinary ? size : 0);
    }
    return cellSize;
}

int rankAlong(double size, double cellSize) {
    int rank = 0;
    for (; size > cellSize && rank < ranksPerAxis - 1; ++rank) {
        cellSize *= rankFactor;
    }
    return rank;
}

/// The ranks along X and Z as one number.
std::uint16_t rankOf(Vec2 size, double cellSize) {
    int x = rankAlong(size.x, cellSize);
    int z = rankAlong(size.z, cellSize);
    // Nearly square boxes share square cells, which keeps the levels few.
    if (std::abs(x - z) < 2) {
        x = z = std::max(x, z);
    }
    return static_cast<std::uint16_t>(x * ranksPerAxis + z);
}

double sideAtRank(int rank, double cellSize) {
    return std::ldexp(cellSize, 2 * rank);
}

} // namespace

void RankedGrid::build(std::span<const Aabb> boxes) {
    levelsInUse_ = 0;
    if (boxes.empty()) {
        return;
    }
    Spread spread;
    for (const Aabb& box : boxes) {
        spread.add(box);
    }
    const double largest = std::max(spread.largest.x, spread.largest.z);
    const double cellSize =
        std::max(chosenCellSize_ > 0 ? chosenCellSize_ : automaticCellSize(boxes, largest), smallestCell);
    items_.resize(boxes.size());
    if (largest > cellSize) {
        buildLevels(boxes, cellSize);
        return;
    }
    std::iota(items_.begin(), items_.end(), 0);
    addLevel().file(boxes, items_, spread, {cellSize, cellSize});
}

void RankedGrid::buildLevels(std::span<const Aabb> boxes, double cellSize) {
    // A counting sort by rank, with the counts two places up.
    std::array<std::uint32_t, std::size_t{ranksPerAxis} * ranksPerAxis + 2> firstOfRank{};
    rankOfItem_.resize(boxes.size());
    for (std::size_t item = 0; item < boxes.size(); ++item) {
        rankOfItem_[item] = rankOf(boxes[item].size(), cellSize);
        ++firstOfRank[rankOfItem_[item] + 2];
    }
    std::partial_sum(firstOfRank.begin(), firstOfRank.end(), firstOfRank.begin());
    for (ItemIndex item = 0; item < boxes.size(); ++item) {
        items_[firstOfRank[rankOfItem_[item] + 1]++] = item;
    }
    for (int rank = 0; firstOfRank[rank] < boxes.size(); ++rank) {
        const auto items = std::span(items_).first(firstOfRank[rank + 1]).subspan(firstOfRank[rank]);
        if (items.empty()) {
            continue;
        }
        Spread spread;
        for (const ItemIndex item : items) {
            spread.add(boxes[item]);
        }
        addLevel().file(
            boxes, items, spread,
            {sideAtRank(rank / ranksPerAxis, cellSize), sideAtRank(rank % ranksPerAxis, cellSize)});
    }
}

GridLevel& RankedGrid::addLevel() {
    levels_.resize(std::max(levels_.size(), levelsInUse_ + 1));
    return levels_[levelsInUse_++];
}

void RankedGrid::queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const {
    for (const GridLevel& level : levels()) {
        level.queryEach(areas, found);
    }
}

void RankedGrid::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    for (const GridLevel& level : levels()) {
        level.query(area, found);
    }
}

void RankedGrid::findPairs(std::vector<ItemPair>& found, std::size_t limit) const {
    for (std::size_t fine = 0; fine < levelsInUse_; ++fine) {
        levels_[fine].findPairs(found, limit);
        for (const GridLevel& coarse : levels().subspan(fine + 1)) {
            // A few large boxes are quicker to look up among many small ones than the reverse.
            constexpr std::size_t farFewer = 16;
            if (coarse.entries().size() * farFewer < levels_[fine].entries().size()) {
                coarse.findPairsWith(levels_[fine], found, limit);
            } else {
                levels_[fine].findPairsWith(coarse, found, limit);
            }
        }
    }
}

std::vector<Aabb> RankedGrid::cells(const Aabb& area) const {
    std::vector<Aabb> found;
    for (const GridLevel& level : levels()) {
        level.appendCells(area, found);
    }
    return found;
}

} // namespace carom
