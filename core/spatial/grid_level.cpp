#include "core/spatial/grid_level.h"

#include "core/spatial/grid_search.h"

#include <bit>
#include <numeric>

namespace carom {
namespace {

/// So few entries are quicker to test one by one.
constexpr std::size_t handful = 8;

} // namespace

void GridLevel::layOutCells(std::size_t count) {
    constexpr double mostCellsAlongAxis = 1e9;
    // Even after rounding, no box may span more than two cells.
    constexpr double leeway = 1 + 1e-6;
    const Vec2 extent = bounds_.size();
    cellSize_ = {std::max({cellSize_.x, largest_.x * leeway, extent.x / mostCellsAlongAxis}),
                 std::max({cellSize_.z, largest_.z * leeway, extent.z / mostCellsAlongAxis})};
    perMetre_ = {1 / cellSize_.x, 1 / cellSize_.z};
    columns_ = static_cast<std::int32_t>(extent.x * perMetre_.x) + 1;
    rows_ = static_cast<std::int32_t>(extent.z * perMetre_.z) + 1;

    const auto cells = static_cast<std::uint64_t>(columns_) * rows_;
    const std::uint64_t slots = std::bit_ceil(std::clamp<std::uint64_t>(cells, 8, 6 * count + 8));
    slotMask_ = static_cast<std::uint32_t>(slots - 1);
    // Rows that wrap start apart by the golden ratio of the table, which spreads any shape of cluster.
    const auto golden = static_cast<std::uint32_t>(static_cast<double>(slots) * 0.6180339887);
    stride_ = cells <= slots ? columns_ : (golden & ~3U) | 2U;
}

void GridLevel::file(std::span<const Aabb> boxes, std::span<const ItemIndex> items, const Spread& spread,
                     Vec2 cellSize) {
    const double rounding = 1e-15 * (length(spread.bounds.min) + length(spread.bounds.max));
    bounds_ = spread.bounds;
    largest_ = spread.largest + Vec2{rounding, rounding};
    cellSize_ = cellSize;
    layOutCells(items.size());

    // A counting sort. Counts go two places up, so that filling leaves each start where it belongs.
    firstInSlot_.assign(std::size_t{slotMask_} + 3, 0);
    slots_.resize(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Vec2 corner = boxes[items[i]].min;
        slots_[i] = slotOf(columnOf(corner.x), rowOf(corner.z));
    }
    for (const std::uint32_t slot : slots_) {
        ++firstInSlot_[slot + 2];
    }
    std::partial_sum(firstInSlot_.begin(), firstInSlot_.end(), firstInSlot_.begin());
    entries_.resize(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Aabb& box = boxes[items[i]];
        entries_[firstInSlot_[slots_[i] + 1]++] = {box, items[i], slots_[i]};
    }
    floatBoxes_.resize(entries_.size());
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        floatBoxes_.set(i, FloatAabb::of(entries_[i].box.moved(-bounds_.min)));
    }
}

void GridLevel::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    if (entries_.size() <= handful) {
        for (const Entry& entry : entries_) {
            if (entry.box.meets(area)) {
                found.push_back(entry.item);
            }
        }
        return;
    }
    auto tests = search([&](std::uint32_t) -> const Aabb& { return area; },
                        [&](std::uint32_t, ItemIndex item) { found.push_back(item); });
    tests.addArea(0);
    tests.flush();
}

void GridLevel::queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const {
    if (entries_.size() <= handful) {
        for (const Entry& entry : entries_) {
            for (std::uint32_t area = 0; area < areas.size(); ++area) {
                if (entry.box.meets(areas[area])) {
                    found.push_back({area, entry.item});
                }
            }
        }
        return;
    }
    auto tests = search([&](std::uint32_t area) -> const Aabb& { return areas[area]; },
                        [&](std::uint32_t area, ItemIndex item) { found.push_back({area, item}); });
    for (std::uint32_t area = 0; area < areas.size(); ++area) {
        tests.addArea(area);
    }
    tests.flush();
}

void GridLevel::findPairs(std::vector<ItemPair>& found, std::size_t limit) const {
    auto tests = search([&](std::uint32_t one) -> const Aabb& { return entries_[one].box; },
                        [&](std::uint32_t one, ItemIndex other) {
                            found.push_back(ItemPair::of(entries_[one].item, other));
                        });
    // Each entry looks at the rest of its cell, the next cell, and the three above.
    for (std::uint32_t one = 0; one < entries_.size() && found.size() <= limit; ++one) {
        const std::uint32_t slot = entries_[one].slot;
        const std::uint32_t above = (slot + stride_ - 1) & slotMask_;
        const std::int32_t row = rowOf(entries_[one].box.min.z);
        const FloatAabb box = floatBoxes_.at(one);
        tests.add(one, box, row, {one + 1, firstInSlot_[slot + 2] - one - 1}, runOf(above, 3));
        tests.addWrapped(one, box, row, slot + 2, above + 3);
    }
    tests.flush();
}

void GridLevel::findPairsWith(const GridLevel& other, std::vector<ItemPair>& found, std::size_t limit) const {
    auto tests = other.search(
        [&](std::uint32_t one) -> const Aabb& { return entries_[one].box; },
        [&](std::uint32_t one, ItemIndex item) { found.push_back(ItemPair::of(entries_[one].item, item)); });
    for (std::uint32_t one = 0; one < entries_.size() && found.size() <= limit; ++one) {
        tests.addArea(one);
    }
    tests.flush();
}

void GridLevel::appendCells(const Aabb& area, std::vector<Aabb>& cells) const {
    std::vector<std::pair<std::int32_t, std::int32_t>> occupied;
    for (const Entry& entry : entries_) {
        if (entry.box.meets(area.grown(std::max(cellSize_.x, cellSize_.z)))) {
            for (std::int32_t row = rowOf(entry.box.min.z); row <= rowOf(entry.box.max.z); ++row) {
                for (std::int32_t column = columnOf(entry.box.min.x); column <= columnOf(entry.box.max.x);
                     ++column) {
                    occupied.emplace_back(row, column);
                }
            }
        }
    }
    std::ranges::sort(occupied);
    occupied.erase(std::ranges::unique(occupied).begin(), occupied.end());
    for (const auto& [row, column] : occupied) {
        const Vec2 corner = bounds_.min + Vec2{column * cellSize_.x, row * cellSize_.z};
        if (const Aabb cell{corner, corner + cellSize_}; cell.meets(area)) {
            cells.push_back(cell);
        }
    }
}

} // namespace carom
