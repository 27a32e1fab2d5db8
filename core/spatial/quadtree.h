#pragma once

#include "core/spatial/spatial_index.h"

namespace carom {

/// Splits boxes four ways by their centres. A node splits at the middle of the centres that it really
/// holds, so empty space costs no depth, and boxes with one centre stay in one leaf.
class Quadtree final : public SpatialIndex {
public:
    void build(std::span<const Aabb> boxes) override;
    void query(const Aabb& area, std::vector<ItemIndex>& found) const override;
    void findPairs(std::vector<ItemPair>& found, std::size_t limit) const override;
    std::vector<Aabb> cells(const Aabb& area) const override;

private:
    struct Entry {
        Aabb box;
        ItemIndex item = 0;
    };

    /// Nodes lie in depth-first order, and so do their entries.
    struct Node {
        Aabb bounds;
        std::uint32_t firstEntry = 0;
        std::uint32_t endEntry = 0;
        /// The node after its descendants; the very next one for a leaf.
        std::uint32_t skip = 0;
    };

    void addNode(std::span<Entry> entries, int depth);
    /// Leaves out the entries before `firstEntry`.
    template <class Visit>
    void forEntriesMeeting(const Aabb& area, std::uint32_t firstEntry, const Visit& visit) const;

    std::vector<Entry> entries_;
    std::vector<Node> nodes_;
};

} // namespace carom
