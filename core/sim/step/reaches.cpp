#include "core/sim/step/reaches.h"

#include "core/base/keep_if.h"
#include "core/sim/step/tuning.h"

#include <array>

namespace carom {

std::span<RoughBox> Reaches::reset(const WorldSettings& settings, std::size_t count) {
    if (!index_ || kind_ != settings.broadphase || cellSize_ != settings.gridCellSize) {
        kind_ = settings.broadphase;
        cellSize_ = settings.gridCellSize;
        index_ = makeIndex(kind_, cellSize_);
    }
    boxes_.resize(count);
    return boxes_;
}

void Reaches::index() {
    index_->buildRough(boxes_);
    indexedBoxes_.resize(boxes_.size());
    overhang_ = 0;
    strays_.clear();
    standings_.assign(boxes_.size(), Standing::AsIndexed);

    // The side of an ordinary box: a median, so that one huge or fast body does not set it.
    std::array<double, 15> sides{};
    for (std::size_t i = 0; i < sides.size() && !boxes_.empty(); ++i) {
        const Vec2 size = boxes_[i * boxes_.size() / sides.size()].exact().size();
        sides[i] = std::max(size.x, size.z);
    }
    std::ranges::sort(sides);
    mostOverhang_ = sides[sides.size() / 2];
}

void Reaches::change(ItemIndex mover, const Aabb& box) {
    if (standings_[mover] == Standing::AsIndexed) {
        standings_[mover] = Standing::Moved;
        indexedBoxes_[mover] = boxes_[mover];
    }
    boxes_[mover] = RoughBox::around(box);
    const Aabb now = of(mover);
    const Aabb indexed = indexedBoxes_[mover].exact();
    const double overhang = std::max({indexed.min.x - now.min.x, indexed.min.z - now.min.z,
                                      now.max.x - indexed.max.x, now.max.z - indexed.max.z});
    if (overhang <= mostOverhang_) {
        overhang_ = std::max(overhang_, overhang);
    } else if (standings_[mover] != Standing::Stray) {
        standings_[mover] = Standing::Stray;
        strays_.push_back(mover);
        // About where scanning the strays starts to cost more than indexing again.
        if (strays_.size() * strays_.size() > 8 * boxes_.size() + 256) {
            index();
        }
    }
}

void Reaches::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    const RoughBox rough = RoughBox::of(area);
    const std::size_t first = found.size();
    index_->query(RoughBox::of(rough.exact().grown(overhang_ + tuning::slop)).exact(), found);
    keepIf(found, first, [&](ItemIndex mover) {
        return allOf(boxes_[mover].meets(rough), standings_[mover] != Standing::Stray);
    });
    for (const ItemIndex mover : strays_) {
        if (boxes_[mover].meets(rough)) {
            found.push_back(mover);
        }
    }
}

} // namespace carom
