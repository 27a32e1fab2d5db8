#pragma once

#include "core/sim/settings.h"

#include <hwy/cache_control.h>

namespace carom {

/// For each mover, a box around all that it may touch in the rest of the step.
///
/// An impact changes a box, but indexes are built whole. So queries look a little wider, to find boxes
/// that have moved a little, and check the few that have moved far one by one.
///
/// Overcrowded bodies do not meet each other. They have an index of their own, which they never search.
class SweptBounds {
public:
    /// Returns a box for each mover. Set those that have changed, and then call index.
    std::span<FloatAabb> reset(const WorldSettings& settings, std::size_t count);
    void index();

    Aabb of(ItemIndex mover) const { return boxes_[mover].exact(); }
    bool meet(ItemIndex one, ItemIndex other) const { return boxes_[one].meets(boxes_[other]); }
    void change(ItemIndex mover, const Aabb& box);
    /// Starts to fetch what a change will read.
    void prefetch(ItemIndex mover) const {
        hwy::Prefetch(&boxes_[mover]);
        hwy::Prefetch(&overhangs_[mover]);
    }

    /// Appends the movers whose boxes meet `area` when it is rounded to floats, in no set order. If the
    /// `asker` is overcrowded, the others that are so are left out.
    void query(const Aabb& area, std::vector<ItemIndex>& found, ItemIndex asker = nobody) const;
    /// Lists the pairs of indexed boxes that meet. Returns false, with only some, if they are over `limit`.
    bool findPairs(std::vector<ItemPair>& found, std::size_t limit) const;

    /// In order. It takes effect with the next index.
    void setOvercrowded(std::span<const ItemIndex> bodies) {
        overcrowded_.assign(bodies.begin(), bodies.end());
    }
    std::span<const ItemIndex> overcrowded() const { return overcrowded_; }
    bool isOvercrowded(ItemIndex mover) const { return std::ranges::binary_search(overcrowded_, mover); }

    /// Forgets the travels.
    void keepTravels(bool keeps);
    /// If they are kept: for each mover, a box around all its swept bounds and all the places where it has
    /// looked for other movers. Nothing outside of it has had an effect on that mover.
    std::span<const FloatAabb> travels() const { return travels_; }
    void addToTravel(ItemIndex mover, const Aabb& area) {
        if (keepsTravels_) {
            travels_[mover] = travels_[mover].merged(FloatAabb::around(area));
        }
    }
    /// For drawing; see SpatialIndex::cells.
    std::vector<Aabb> cells(const Aabb& area) const { return index_->cells(area); }

private:
    static constexpr ItemIndex nobody = ~ItemIndex{0};

    void indexApart();

    std::unique_ptr<SpatialIndex> index_;
    std::unique_ptr<SpatialIndex> overcrowdedIndex_;
    /// The movers of each index, by their places in it. With none overcrowded, both are unused.
    std::vector<ItemIndex> ordinary_;
    std::vector<ItemIndex> overcrowded_;
    Broadphase kind_ = Broadphase::Grid;
    double cellSize_ = 0;

    std::vector<FloatAabb> boxes_;
    /// Metres, at most, that each sticks out of its indexed box.
    std::vector<float> overhangs_;
    /// Metres: the largest overhang so far, and the limit past which a mover becomes a stray that is tested
    /// alone.
    float overhang_ = 0;
    float mostOverhang_ = 0;
    std::vector<ItemIndex> strays_;
    bool keepsTravels_ = false;
    std::vector<FloatAabb> travels_;
};

} // namespace carom
