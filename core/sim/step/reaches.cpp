#include "core/sim/step/reaches.h"

#include "core/sim/step/tuning.h"

namespace carom {

std::span<Aabb> Reaches::reset(const WorldSettings& settings, std::size_t count) {
    if (!index_ || kind_ != settings.broadphase || cellSize_ != settings.gridCellSize) {
        kind_ = settings.broadphase;
        cellSize_ = settings.gridCellSize;
        index_ = makeIndex(kind_, cellSize_);
    }
    boxes_.resize(count);
    return boxes_;
}

void Reaches::index() {
    index_->build(boxes_);
    indexedBoxes_ = boxes_;
    overhang_ = 0;
    strays_.clear();
    isStray_.assign(boxes_.size(), false);

    // The side of an ordinary box: a median, so that one huge or fast body does not set it.
    std::array<double, 15> sides{};
    for (std::size_t i = 0; i < sides.size() && !boxes_.empty(); ++i) {
        const Vec2 size = boxes_[i * boxes_.size() / sides.size()].size();
        sides[i] = std::max(size.x, size.z);
    }
    std::ranges::sort(sides);
    mostOverhang_ = sides[sides.size() / 2];
}

void Reaches::change(ItemIndex mover, const Aabb& box) {
    boxes_[mover] = box;
    const Aabb& indexed = indexedBoxes_[mover];
    const double overhang = std::max({indexed.min.x - box.min.x, indexed.min.z - box.min.z,
                                      box.max.x - indexed.max.x, box.max.z - indexed.max.z});
    if (overhang <= mostOverhang_) {
        overhang_ = std::max(overhang_, overhang);
    } else if (!isStray_[mover]) {
        isStray_[mover] = true;
        strays_.push_back(mover);
        // About where scanning the strays starts to cost more than indexing again.
        if (strays_.size() * strays_.size() > 8 * boxes_.size() + 256) {
            index();
        }
    }
}

void Reaches::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    const auto first = std::ssize(found);
    index_->query(area.grown(overhang_ + tuning::slop), found);
    found.erase(
        std::remove_if(found.begin() + first, found.end(),
                       [&](ItemIndex mover) { return !boxes_[mover].meets(area) || isStray_[mover]; }),
        found.end());
    for (const ItemIndex mover : strays_) {
        if (boxes_[mover].meets(area)) {
            found.push_back(mover);
        }
    }
}

} // namespace carom
