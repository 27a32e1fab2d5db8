#include "core/sim/step/broad_phase/swept_bounds.h"

#include "core/base/keep_if.h"
#include "core/base/scratch.h"

#include <array>
#include <utility>

namespace carom {
namespace {

/// Appends the movers that meet `area`, from an index of the boxes of `movers`.
void queryAmong(const SpatialIndex& index, std::span<const ItemIndex> movers, const Aabb& area,
                std::vector<ItemIndex>& found) {
    const std::size_t first = found.size();
    index.query(area, found);
    for (ItemIndex& item : std::span(found).subspan(first)) {
        item = movers[item];
    }
}

} // namespace

std::span<FloatAabb> SweptBounds::reset(const WorldSettings& settings, std::size_t count) {
    if (!index_ || kind_ != settings.broadphase || cellSize_ != settings.gridCellSize) {
        kind_ = settings.broadphase;
        cellSize_ = settings.gridCellSize;
        index_ = makeIndex(kind_, cellSize_);
        overcrowdedIndex_ = makeIndex(kind_, cellSize_);
    }
    boxes_.resize(count);
    return boxes_;
}

void SweptBounds::keepTravels(bool keeps) {
    keepsTravels_ = keeps;
    travels_.clear();
}

void SweptBounds::indexApart() {
    ordinary_.clear();
    Scratch<FloatAabb> ordinaryBoxes;
    Scratch<FloatAabb> overcrowdedBoxes;
    for (ItemIndex mover = 0; mover < boxes_.size(); ++mover) {
        if (isOvercrowded(mover)) {
            overcrowdedBoxes.push_back(boxes_[mover]);
        } else {
            ordinaryBoxes.push_back(boxes_[mover]);
            ordinary_.push_back(mover);
        }
    }
    index_->buildFromFloats(ordinaryBoxes);
    overcrowdedIndex_->buildFromFloats(overcrowdedBoxes);
}

void SweptBounds::index() {
    if (overcrowded_.empty()) {
        index_->buildFromFloats(boxes_);
    } else {
        indexApart();
    }
    overhang_ = 0;
    overhangs_.assign(boxes_.size(), 0);
    strays_.clear();
    if (keepsTravels_ && travels_.empty()) {
        travels_ = boxes_;
    } else if (keepsTravels_) {
        std::ranges::transform(travels_, boxes_, travels_.begin(), &FloatAabb::merged);
    }

    // The side of an ordinary box: a median, so that one huge or fast body does not set it.
    std::array<float, 15> sides{};
    for (std::size_t i = 0; i < sides.size() && !boxes_.empty(); ++i) {
        const FloatAabb& box = boxes_[i * boxes_.size() / sides.size()];
        sides[i] = std::max(box.maxX - box.minX, box.maxZ - box.minZ);
    }
    std::ranges::sort(sides);
    mostOverhang_ = sides[sides.size() / 2];
}

void SweptBounds::change(ItemIndex mover, const Aabb& box) {
    const FloatAabb now = FloatAabb::around(box);
    const FloatAabb was = std::exchange(boxes_[mover], now);
    if (keepsTravels_) {
        travels_[mover] = travels_[mover].merged(now);
    }
    const bool wasStray = overhangs_[mover] > mostOverhang_;
    const float below = std::max(was.minX - now.minX, was.minZ - now.minZ);
    const float above = std::max(now.maxX - was.maxX, now.maxZ - was.maxZ);
    const float outward = std::max(below, above);
    overhangs_[mover] += std::max(outward, 0.0F);
    if (overhangs_[mover] <= mostOverhang_) {
        overhang_ = std::max(overhang_, overhangs_[mover]);
    } else if (!wasStray) {
        strays_.push_back(mover);
        // About where scanning the strays starts to cost more than indexing again.
        if (strays_.size() * strays_.size() > 8 * boxes_.size() + 256) {
            index();
        }
    }
}

void SweptBounds::query(const Aabb& area, std::vector<ItemIndex>& found, ItemIndex asker) const {
    // The overhangs are sums of floats.
    constexpr double leeway = 1.001;
    const FloatAabb floatArea = FloatAabb::of(area);
    const std::size_t first = found.size();
    const Aabb widened = FloatAabb::of(floatArea.exact().grown(overhang_ * leeway)).exact();
    const bool skipsOvercrowded = isOvercrowded(asker);
    if (overcrowded_.empty()) {
        index_->query(widened, found);
    } else {
        queryAmong(*index_, ordinary_, widened, found);
        if (!skipsOvercrowded) {
            queryAmong(*overcrowdedIndex_, overcrowded_, widened, found);
        }
    }
    keepIf(found, first, [&](ItemIndex mover) { return boxes_[mover].meets(floatArea); });
    if (strays_.empty()) {
        return;
    }
    keepIf(found, first, [&](ItemIndex mover) { return overhangs_[mover] <= mostOverhang_; });
    for (const ItemIndex mover : strays_) {
        if (boxes_[mover].meets(floatArea) && !(skipsOvercrowded && isOvercrowded(mover))) {
            found.push_back(mover);
        }
    }
}

bool SweptBounds::findPairs(std::vector<ItemPair>& found, std::size_t limit) const {
    found.clear();
    index_->findPairs(found, limit);
    if (!overcrowded_.empty()) {
        for (ItemPair& pair : found) {
            pair = {ordinary_[pair.low], ordinary_[pair.high]};
        }
        Scratch<ItemIndex> met;
        for (std::size_t i = 0; i < ordinary_.size() && found.size() <= limit; ++i) {
            met.clear();
            queryAmong(*overcrowdedIndex_, overcrowded_, boxes_[ordinary_[i]].exact(), met);
            for (const ItemIndex other : met) {
                found.push_back(ItemPair::of(ordinary_[i], other));
            }
        }
    }
    return found.size() <= limit;
}

} // namespace carom
