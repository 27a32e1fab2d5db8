#include "core/spatial/grid_level.h"

#include <bit>
#include <numeric>

namespace carom {

void GridLevel::reset(Vec2 cellSize) {
    cellSize_ = cellSize;
    items_.clear();
}

void GridLevel::layOutCells() {
    constexpr double mostCellsAlongAxis = 1e9;
    const Vec2 extent = bounds_.size();
    cellSize_ = {std::max(cellSize_.x, extent.x / mostCellsAlongAxis),
                 std::max(cellSize_.z, extent.z / mostCellsAlongAxis)};
    perMetre_ = {1 / cellSize_.x, 1 / cellSize_.z};
    columns_ = static_cast<std::int32_t>(extent.x * perMetre_.x) + 1;
    rows_ = static_cast<std::int32_t>(extent.z * perMetre_.z) + 1;

    const auto cells = static_cast<std::uint64_t>(columns_) * rows_;
    const std::uint64_t slots = std::bit_ceil(std::min<std::uint64_t>(cells, 4 * items_.size() + 8));
    slotMask_ = static_cast<std::uint32_t>(slots - 1);
    // Rows that wrap start a golden share of the table apart, which spreads any shape of cluster.
    // The stride is then twice an odd number, so that columns and diagonals spread as well.
    const auto golden = static_cast<std::uint32_t>(static_cast<double>(slots) * 0.6180339887);
    stride_ = cells <= slots ? columns_ : (golden & ~3U) | 2U;
}

void GridLevel::file(std::span<const Aabb> boxes) {
    bounds_ = Aabb::none();
    largest_ = {};
    for (const ItemIndex item : items_) {
        const Aabb& box = boxes[item];
        bounds_ = bounds_.merged(box);
        largest_ = {std::max(largest_.x, box.size().x), std::max(largest_.z, box.size().z)};
    }
    const double rounding = 1e-15 * (length(bounds_.min) + length(bounds_.max));
    largest_ += {rounding, rounding};
    layOutCells();

    // A counting sort. Counts go two places up, so that filling leaves each start where it belongs.
    firstInSlot_.assign(std::size_t{slotMask_} + 3, 0);
    slots_.resize(items_.size());
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const Vec2 corner = boxes[items_[i]].min;
        slots_[i] = slotOf(columnOf(corner.x), rowOf(corner.z));
        ++firstInSlot_[slots_[i] + 2];
    }
    std::partial_sum(firstInSlot_.begin(), firstInSlot_.end(), firstInSlot_.begin());
    entries_.resize(items_.size());
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const Aabb& box = boxes[items_[i]];
        entries_[firstInSlot_[slots_[i] + 1]++] = {box, items_[i], rowOf(box.min.z)};
    }
}

/// Also visits entries of other cells that share those slots, but none twice.
template <class Visit>
void GridLevel::forEntriesInRow(std::int32_t row, std::int32_t firstColumn, std::int32_t lastColumn,
                                const Visit& visit) const {
    const std::uint32_t slots = slotMask_ + 1;
    const std::uint32_t first = slotOf(firstColumn, row);
    const std::uint32_t end =
        first + std::min(static_cast<std::uint32_t>(lastColumn - firstColumn + 1), slots);
    for (std::uint32_t i = firstInSlot_[first], last = firstInSlot_[std::min(end, slots)]; i < last; ++i) {
        visit(entries_[i]);
    }
    for (std::uint32_t i = 0; end > slots && i < firstInSlot_[end - slots]; ++i) {
        visit(entries_[i]);
    }
}

template <class Visit>
void GridLevel::forEntriesMeeting(const Aabb& area, const Visit& visit) const {
    if (!area.meets(bounds_)) {
        return;
    }
    constexpr std::size_t handful = 8;
    if (entries_.size() > handful) {
        const std::int32_t firstColumn = columnOf(area.min.x - largest_.x);
        const std::int32_t lastColumn = columnOf(area.max.x);
        const std::int32_t firstRow = rowOf(area.min.z - largest_.z);
        const std::int32_t lastRow = rowOf(area.max.z);
        if (std::int64_t{lastRow - firstRow + 1} * (lastColumn - firstColumn + 1) <= slotMask_) {
            for (std::int32_t row = firstRow; row <= lastRow; ++row) {
                forEntriesInRow(row, firstColumn, lastColumn, [&](const Entry& entry) {
                    if (entry.box.meets(area) && entry.row == row) {
                        visit(entry.item);
                    }
                });
            }
            return;
        }
    }
    for (const Entry& entry : entries_) {
        if (entry.box.meets(area)) {
            visit(entry.item);
        }
    }
}

void GridLevel::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    forEntriesMeeting(area, [&](ItemIndex item) { found.push_back(item); });
}

void GridLevel::findPairs(std::vector<ItemPair>& found) const {
    // A pair is found from the box whose corner is in the lower row, or within a row further left.
    for (const Entry& one : entries_) {
        const std::int32_t lastColumn = columnOf(one.box.max.x);
        forEntriesInRow(one.row, columnOf(one.box.min.x), lastColumn, [&](const Entry& other) {
            if (other.box.meets(one.box) && other.row == one.row &&
                std::pair(one.box.min.x, one.item) < std::pair(other.box.min.x, other.item)) {
                found.push_back(ItemPair::of(one.item, other.item));
            }
        });
        for (std::int32_t row = rowOf(one.box.max.z); row > one.row; --row) {
            forEntriesInRow(row, columnOf(one.box.min.x - largest_.x), lastColumn, [&](const Entry& other) {
                if (other.box.meets(one.box) && other.row == row) {
                    found.push_back(ItemPair::of(one.item, other.item));
                }
            });
        }
    }
}

void GridLevel::findPairsWith(const GridLevel& other, std::vector<ItemPair>& found) const {
    for (const Entry& entry : entries_) {
        other.forEntriesMeeting(entry.box,
                                [&](ItemIndex item) { found.push_back(ItemPair::of(entry.item, item)); });
    }
}

void GridLevel::appendCells(const Aabb& area, std::vector<Aabb>& cells) const {
    std::vector<std::pair<std::int32_t, std::int32_t>> occupied;
    for (const Entry& entry : entries_) {
        if (entry.box.meets(area.grown(std::max(cellSize_.x, cellSize_.z)))) {
            for (std::int32_t row = entry.row; row <= rowOf(entry.box.max.z); ++row) {
                for (std::int32_t column = columnOf(entry.box.min.x); column <= columnOf(entry.box.max.x);
                     ++column) {
                    occupied.emplace_back(row, column);
                }
            }
        }
    }
    std::ranges::sort(occupied);
    occupied.erase(std::unique(occupied.begin(), occupied.end()), occupied.end());
    for (const auto& [row, column] : occupied) {
        const Vec2 corner = bounds_.min + Vec2{column * cellSize_.x, row * cellSize_.z};
        if (const Aabb cell{corner, corner + cellSize_}; cell.meets(area)) {
            cells.push_back(cell);
        }
    }
}

} // namespace carom
