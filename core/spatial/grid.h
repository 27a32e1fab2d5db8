#pragma once

#include "core/spatial/ranked_grid.h"
#include "core/spatial/strip_filer.h"

namespace carom {

/// A grid that fits its cells to the boxes. Many boxes that are spread evenly go into strips, which are
/// the quickest; any too large for those, or else all, go into a ranked grid.
class Grid final : public SpatialIndex {
public:
    void build(std::span<const Aabb> boxes) override;
    void buildFromFloats(std::span<const FloatAabb> boxes) override;
    void query(const Aabb& area, std::vector<ItemIndex>& found) const override;
    void queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const override;
    void findPairs(std::vector<ItemPair>& found, std::size_t limit) const override;
    std::vector<Aabb> cells(const Aabb& area) const override;

private:
    /// False when strips do not suit the boxes.
    bool fileInStrips(std::span<const FloatAabb> boxes);

    ItemIndex markForTouches() const { return exact_.empty() ? 0 : Strips::touchBit; }
    /// Takes the mark off an item that the strips found.
    bool confirm(ItemIndex& item, const Aabb& area) const {
        return (item & Strips::touchBit) == 0 || exact_[item &= ~Strips::touchBit].meets(area);
    }

    bool hasStrips_ = false;
    StripFiler filer_;
    Strips strips_;
    /// What the strips hold in floats; empty when those are exact.
    std::vector<Aabb> exact_;

    RankedGrid ranked_{0};
    /// What the ranked grid holds beside the strips.
    std::vector<ItemIndex> largeItems_;
    std::vector<Aabb> largeBoxes_;
};

} // namespace carom
