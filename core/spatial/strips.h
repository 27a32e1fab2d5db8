#pragma once

#include "core/spatial/spatial_index.h"

namespace carom {

/// Rows of narrow cells, numbered row after row. What lies beyond them counts as in the nearest.
struct StripLayout {
    float originX = 0;
    float originZ = 0;
    float columnsPerMetre = 0;
    float rowsPerMetre = 0;
    std::int32_t columns = 1;
    std::int32_t rows = 1;
    /// The most columns by which a filed box reaches past its own.
    std::int32_t widest = 0;

    std::int32_t cellCount() const { return columns * rows; }
    std::int32_t columnOf(float x) const { return cellIndex((x - originX) * columnsPerMetre, columns); }
    std::int32_t rowOf(float z) const { return cellIndex((z - originZ) * rowsPerMetre, rows); }

private:
    static std::int32_t cellIndex(float scaled, std::int32_t count) {
        return static_cast<std::int32_t>(std::min(std::max(scaled, 0.0F), static_cast<float>(count - 1)));
    }
};

/// Boxes in the order of the cells of their lower left corners, an array for each field. One that reaches
/// into the next row has a copy there, so all that it meets lie a few places before or after it or its copy.
///
/// These functions use the processor's widest instructions, and give the same answers with any.
struct Strips {
    /// Entries past the end of each array, which vectors may read.
    static constexpr std::size_t padding = 16;
    /// Marks the item of a copy.
    static constexpr ItemIndex copyBit = ItemIndex{1} << 31U;
    /// Marks, in the answer to a query, an item that only touches the area. Any other met it before rounding
    /// too.
    static constexpr ItemIndex touchBit = copyBit;

    StripLayout layout;
    /// Those of cell c run from firstInCell[c] up to firstInCell[c + 1].
    std::vector<std::uint32_t> firstInCell;
    std::vector<ItemIndex> items;
    std::vector<std::int32_t> cells;
    std::vector<float> minX;
    std::vector<float> minZ;
    std::vector<float> maxX;
    std::vector<float> maxZ;

    std::size_t size() const { return firstInCell[layout.cellCount()]; }

    static FloatAabb boundsOf(std::span<const FloatAabb> boxes);
    /// Gives each box its cell, or the cell count if it is too large to file, and narrows `widest` to fit.
    /// Lists those that need a copy, and returns how many. `copied` needs room for all, and padding.
    std::size_t findCells(std::span<const FloatAabb> boxes, std::int32_t* cellOfItem, ItemIndex* copied);

    /// `mark` is touchBit, or 0.
    void query(const FloatAabb& area, ItemIndex mark, std::vector<ItemIndex>& found) const;
    void queryEach(std::span<const Aabb> areas, ItemIndex mark, std::vector<Match>& found) const;
    void findPairs(std::vector<ItemPair>& found, std::size_t limit) const;
};

} // namespace carom
