#include "core/spatial/spatial_index.h"

#include "core/base/scratch.h"
#include "core/spatial/grid.h"
#include "core/spatial/quadtree.h"

namespace carom {
namespace {

/// Tests everything against everything. It is the reference for the other indexes.
class BruteForce final : public SpatialIndex {
public:
    void build(std::span<const Aabb> boxes) override { boxes_.assign(boxes.begin(), boxes.end()); }

    void query(const Aabb& area, std::vector<ItemIndex>& found) const override {
        for (ItemIndex item = 0; item < boxes_.size(); ++item) {
            if (boxes_[item].meets(area)) {
                found.push_back(item);
            }
        }
    }

    void findPairs(std::vector<ItemPair>& found, std::size_t limit) const override {
        for (ItemIndex low = 0; low < boxes_.size() && found.size() <= limit; ++low) {
            for (ItemIndex high = low + 1; high < boxes_.size(); ++high) {
                if (boxes_[low].meets(boxes_[high])) {
                    found.push_back({low, high});
                }
            }
        }
    }

    std::vector<Aabb> cells(const Aabb& /*area*/) const override { return {}; }

private:
    std::vector<Aabb> boxes_;
};

} // namespace

void SpatialIndex::buildFromFloats(std::span<const FloatAabb> boxes) {
    Scratch<Aabb> exact;
    exact.resize(boxes.size());
    std::ranges::transform(boxes, exact.begin(), &FloatAabb::exact);
    build(exact);
}

void SpatialIndex::queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const {
    Scratch<ItemIndex> items;
    for (std::uint32_t area = 0; area < areas.size(); ++area) {
        items.clear();
        query(areas[area], items);
        for (const ItemIndex item : items) {
            found.push_back({area, item});
        }
    }
}

std::unique_ptr<SpatialIndex> makeIndex(Broadphase kind, double cellSize) {
    switch (kind) {
    case Broadphase::Grid:
        if (cellSize > 0) {
            return std::make_unique<RankedGrid>(cellSize);
        }
        return std::make_unique<Grid>();
    case Broadphase::Quadtree:
        return std::make_unique<Quadtree>();
    case Broadphase::Brute:
        break;
    }
    return std::make_unique<BruteForce>();
}

} // namespace carom
