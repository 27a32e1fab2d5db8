#pragma once

#include "core/sim/settings.h"

#include <hwy/cache_control.h>

namespace carom {

/// For each mover, a box around all that it may touch in the rest of the step.
///
/// An impact changes a box, but indexes are built whole. So queries look a little wider, to find boxes
/// that have moved a little, and check the few that have moved far one by one.
class Reaches {
public:
    /// Set every box that it returns, then call index.
    std::span<RoughBox> reset(const WorldSettings& settings, std::size_t count);
    void index();

    Aabb of(ItemIndex mover) const { return boxes_[mover].exact(); }
    bool meet(ItemIndex one, ItemIndex other) const { return boxes_[one].meets(boxes_[other]); }
    void change(ItemIndex mover, const Aabb& box);
    /// Starts to fetch what a change will read.
    void prefetch(ItemIndex mover) const {
        hwy::Prefetch(&boxes_[mover]);
        hwy::Prefetch(&overhangs_[mover]);
    }

    /// Appends the movers whose boxes meet `area` when it is rounded to floats, in no set order.
    void query(const Aabb& area, std::vector<ItemIndex>& found) const;
    /// From now on, keeps for each mover a box around all its reaches since this call.
    void keepTravels();
    std::span<const RoughBox> travels() const { return travels_; }
    /// As the boxes were when they were last indexed.
    const SpatialIndex& indexed() const { return *index_; }

private:
    std::unique_ptr<SpatialIndex> index_;
    Broadphase kind_ = Broadphase::Grid;
    double cellSize_ = 0;

    std::vector<RoughBox> boxes_;
    /// Metres, at most, that each sticks out of its indexed box.
    std::vector<float> overhangs_;
    /// Metres: the most that any but a stray does, and the most that it may.
    float overhang_ = 0;
    float mostOverhang_ = 0;
    std::vector<ItemIndex> strays_;
    bool keepsTravels_ = false;
    std::vector<RoughBox> travels_;
};

} // namespace carom
