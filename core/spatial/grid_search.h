#pragma once

#include "core/spatial/grid_level.h"

#include <bit>

namespace carom {

/// Gathers tests of boxes against runs of entries, sieves them together, and tests what is left exactly.
/// `BoxOf` gives an asker's box, and `Found` takes an asker and an item that it meets.
template <std::size_t Capacity, class BoxOf, class Found>
class GridLevel::Search {
public:
    Search(const GridLevel& level, const BoxOf& boxOf, const Found& found)
        : level_(level), boxOf_(boxOf), found_(found) {}

    /// A run may hold entries of other cells that share its slots, so only those of `row` count in the
    /// lower, and those of the next row in the upper.
    void add(std::uint32_t asker, const FloatAabb& box, std::int32_t row, Run lower, Run upper) {
        constexpr std::uint32_t most = FloatAabbs::longestRun;
        while (std::max(lower.count, upper.count) > most) {
            const auto takeFrom = [](Run& run) {
                const Run taken{run.first, std::min(run.count, +most)};
                run = {run.first + taken.count, run.count - taken.count};
                return taken;
            };
            addShort(asker, box, row, takeFrom(lower), takeFrom(upper));
        }
        addShort(asker, box, row, lower, upper);
    }

    void addArea(std::uint32_t asker) {
        const Aabb& area = boxOf_(asker);
        if (!area.meets(level_.bounds_)) {
            return;
        }
        const FloatAabb box = FloatAabb::of(area.moved(-level_.bounds_.min));
        const std::int32_t column = level_.columnOf(area.min.x - level_.largest_.x);
        const auto columns = static_cast<std::uint32_t>(level_.columnOf(area.max.x) - column + 1);
        const std::int32_t firstRow = level_.rowOf(area.min.z - level_.largest_.z);
        const std::int32_t lastRow = level_.rowOf(area.max.z);
        if (std::int64_t{lastRow - firstRow + 1} * columns > level_.slotMask_) {
            add(asker, box, anyRow, {0, static_cast<std::uint32_t>(level_.entries_.size())}, {});
            return;
        }
        for (std::int32_t row = firstRow; row <= lastRow; row += 2) {
            const std::uint32_t lower = level_.slotOf(column, row);
            const std::uint32_t upper = level_.slotOf(column, row + 1);
            add(asker, box, row, level_.runOf(lower, columns), level_.runOf(upper, columns));
            addWrapped(asker, box, row, lower + columns, upper + columns);
        }
    }

    /// Adds what two spans of slots, which end here, reach past the end of the table.
    void addWrapped(std::uint32_t asker, const FloatAabb& box, std::int32_t row, std::uint32_t lowerEnd,
                    std::uint32_t upperEnd) {
        const std::uint32_t slots = level_.slotMask_ + 1;
        if (std::max(lowerEnd, upperEnd) > slots) {
            add(asker, box, row, level_.runOf(0, std::max(lowerEnd, slots) - slots),
                level_.runOf(0, std::max(upperEnd, slots) - slots));
        }
    }

    void flush() {
        level_.floatBoxes_.sieve(std::span(probes_).first(count_), met_.data());
        // Whether a probe hits is unpredictable, so the hits are first listed without branching.
        std::size_t hits = 0;
        for (std::size_t i = 0; i < count_; ++i) {
            hit_[hits] = static_cast<std::uint16_t>(i);
            hits += static_cast<std::size_t>(met_[i] != 0);
        }
        for (const std::size_t i : std::span(hit_).first(hits)) {
            const auto [asker, row] = askers_[i];
            for (std::uint32_t bits = met_[i]; bits != 0; bits &= bits - 1) {
                const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
                const std::uint32_t half = bit / FloatAabbs::longestRun;
                const Entry& entry =
                    level_.entries_[probes_[i].runs[half].first + bit % FloatAabbs::longestRun];
                if (entry.box.meets(boxOf_(asker)) &&
                    (row == anyRow ||
                     level_.rowOf(entry.box.min.z) == row + static_cast<std::int32_t>(half))) {
                    found_(asker, entry.item);
                }
            }
        }
        count_ = 0;
    }

private:
    static constexpr std::int32_t anyRow = -1;

    struct Asker {
        std::uint32_t index;
        std::int32_t row;
    };

    void addShort(std::uint32_t asker, const FloatAabb& box, std::int32_t row, Run lower, Run upper) {
        probes_[count_].box = box;
        probes_[count_].runs[0] = lower;
        probes_[count_].runs[1] = upper;
        askers_[count_] = {asker, row};
        if (++count_ == Capacity) {
            flush();
        }
    }

    const GridLevel& level_;
    BoxOf boxOf_;
    Found found_;
    std::size_t count_ = 0;
    // Left uninitialised: clearing them would cost a single query more than its tests.
    std::array<FloatAabbs::Probe, Capacity> probes_;
    std::array<Asker, Capacity> askers_;
    std::array<std::uint16_t, Capacity> met_;
    std::array<std::uint16_t, Capacity> hit_;
};

template <class BoxOf, class Found>
auto GridLevel::search(const BoxOf& boxOf, const Found& found) const {
    return Search<128, BoxOf, Found>(*this, boxOf, found);
}

} // namespace carom
