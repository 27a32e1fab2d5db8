#pragma once

#include "core/spatial/strips.h"

#include <optional>

namespace carom {

/// Lays out strips for some boxes, and sorts the boxes into them. It keeps its memory from one call to the
/// next.
class StripFiler {
public:
    /// Returns the items that are too large for the strips; or nothing where strips do not suit, because
    /// the boxes lie in clumps.
    std::optional<std::span<const ItemIndex>> file(std::span<const FloatAabb> boxes, Strips& strips);

private:
    /// Leaves each cell's start one place up. False when the cells are too crowded.
    bool count(Strips& strips, std::span<const ItemIndex> copied) const;

    std::vector<std::int32_t> cellOfItem_;
    std::vector<ItemIndex> copied_;
};

/// Appends the occupied cells that meet `area`, for drawing.
void appendStripCells(const Strips& strips, const Aabb& area, std::vector<Aabb>& cells);

} // namespace carom
