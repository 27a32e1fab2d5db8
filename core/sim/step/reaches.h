#pragma once

#include "core/sim/settings.h"

namespace carom {

/// For each mover, a box around all that it may touch in the rest of the step.
///
/// An impact changes a box, but indexes are built whole. So queries look a little wider, to find boxes
/// that have moved a little, and check the few that have moved far one by one.
class Reaches {
public:
    /// Set every box that it returns, then call index.
    std::span<Aabb> reset(const WorldSettings& settings, std::size_t count);
    void index();

    const Aabb& of(ItemIndex mover) const { return boxes_[mover]; }
    std::span<const Aabb> all() const { return boxes_; }
    void change(ItemIndex mover, const Aabb& box);

    /// Appends the movers whose boxes meet `area`, in no set order.
    void query(const Aabb& area, std::vector<ItemIndex>& found) const;
    /// As the boxes were when they were last indexed.
    const SpatialIndex& indexed() const { return *index_; }

private:
    std::unique_ptr<SpatialIndex> index_;
    Broadphase kind_ = Broadphase::Grid;
    double cellSize_ = 0;

    std::vector<Aabb> boxes_;
    std::vector<Aabb> indexedBoxes_;
    /// Metres: the most that a box sticks out of its indexed one, and the most that it may.
    double overhang_ = 0;
    double mostOverhang_ = 0;
    std::vector<ItemIndex> strays_;
    std::vector<bool> isStray_;
};

} // namespace carom
