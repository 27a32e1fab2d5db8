#pragma once

#include "core/spatial/grid_level.h"

namespace carom {

/// A uniform grid, with coarser ones above it for the boxes that do not fit its cells. Long thin
/// boxes get long thin cells. It takes any boxes, however they lie.
class RankedGrid final : public SpatialIndex {
public:
    /// Metres; 0 fits the cells to the boxes at each build.
    explicit RankedGrid(double cellSize) : chosenCellSize_(cellSize) {}

    void build(std::span<const Aabb> boxes) override;
    void query(const Aabb& area, std::vector<ItemIndex>& found) const override;
    void queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const override;
    void findPairs(std::vector<ItemPair>& found, std::size_t limit) const override;
    std::vector<Aabb> cells(const Aabb& area) const override;

private:
    void buildLevels(std::span<const Aabb> boxes, double cellSize);
    GridLevel& addLevel();
    std::span<const GridLevel> levels() const { return std::span(levels_).first(levelsInUse_); }

    double chosenCellSize_;
    /// Those in use run from small cells to large. The rest are kept for their memory.
    std::vector<GridLevel> levels_;
    std::size_t levelsInUse_ = 0;
    std::vector<std::uint16_t> rankOfItem_;
    /// The items of each level in turn.
    std::vector<ItemIndex> items_;
};

} // namespace carom
