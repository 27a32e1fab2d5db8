#pragma once

#include "core/spatial/float_aabbs.h"
#include "core/spatial/spatial_index.h"

namespace carom {

/// What a grid needs to know of its boxes before it files them.
struct Spread {
    Aabb bounds = Aabb::none();
    /// The largest width and the largest height.
    Vec2 largest;

    void add(const Aabb& box) {
        bounds = bounds.merged(box);
        largest = {std::max(largest.x, box.size().x), std::max(largest.z, box.size().z)};
    }
};

/// A uniform grid for boxes no larger than its cells. Each box is filed once, under the cell of its
/// lower left corner, so whatever meets it is filed in that cell or a neighbour.
///
/// Cells map onto a table a few times the number of boxes, row after row. Where the cells in use
/// outnumber the table they wrap around it, so memory never depends on the distances.
class GridLevel {
public:
    struct Entry {
        Aabb box;
        ItemIndex item = 0;
        std::uint32_t slot = 0;
    };

    /// Replaces the contents with some of the boxes. `spread` is that of those items.
    void file(std::span<const Aabb> boxes, std::span<const ItemIndex> items, const Spread& spread,
              Vec2 cellSize);

    std::span<const Entry> entries() const { return entries_; }
    void query(const Aabb& area, std::vector<ItemIndex>& found) const;
    void queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const;
    void findPairs(std::vector<ItemPair>& found, std::size_t limit) const;
    /// Appends the pairs of an item here and an item of `other`.
    void findPairsWith(const GridLevel& other, std::vector<ItemPair>& found, std::size_t limit) const;
    void appendCells(const Aabb& area, std::vector<Aabb>& cells) const;

private:
    using Run = FloatAabbs::Run;
    template <std::size_t Capacity, class BoxOf, class Found>
    class Search;

    std::int32_t columnOf(double x) const { return cellIndex((x - bounds_.min.x) * perMetre_.x, columns_); }
    std::int32_t rowOf(double z) const { return cellIndex((z - bounds_.min.z) * perMetre_.z, rows_); }
    static std::int32_t cellIndex(double scaled, std::int32_t count) {
        return static_cast<std::int32_t>(std::min(std::max(scaled, 0.0), count - 1.0));
    }
    std::uint32_t slotOf(std::int32_t column, std::int32_t row) const {
        return (static_cast<std::uint32_t>(column) + static_cast<std::uint32_t>(row) * stride_) & slotMask_;
    }

    void layOutCells(std::size_t count);
    /// The entries in some slots, as far as the end of the table.
    Run runOf(std::uint32_t slot, std::uint32_t slots) const {
        return {firstInSlot_[slot], firstInSlot_[std::min(slot + slots, slotMask_ + 1)] - firstInSlot_[slot]};
    }
    template <class BoxOf, class Found>
    auto search(const BoxOf& boxOf, const Found& found) const;

    Vec2 cellSize_;
    Vec2 perMetre_;
    /// The largest width and height among the boxes, plus room for rounding.
    Vec2 largest_;
    Aabb bounds_;
    std::int32_t columns_ = 1;
    std::int32_t rows_ = 1;
    std::uint32_t stride_ = 1;
    std::uint32_t slotMask_ = 0;

    std::vector<std::uint32_t> slots_;
    /// Sorted by slot; those of slot s run from firstInSlot_[s] up to firstInSlot_[s + 1].
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> firstInSlot_;
    /// The entries again, about the corner of the bounds.
    FloatAabbs floatBoxes_;
};

} // namespace carom
