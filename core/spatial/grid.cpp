#include "core/spatial/grid.h"

#include "core/base/keep_if.h"
#include "core/base/scratch.h"

namespace carom {
namespace {

/// Fewer boxes do not repay the laying out of strips.
constexpr std::size_t leastForStrips = 100;

} // namespace

bool Grid::fileInStrips(std::span<const FloatAabb> boxes) {
    const auto large = boxes.size() < leastForStrips ? std::nullopt : filer_.file(boxes, strips_);
    hasStrips_ = large.has_value();
    if (hasStrips_) {
        largeItems_.assign(large->begin(), large->end());
        largeBoxes_.clear();
        for (const ItemIndex item : largeItems_) {
            largeBoxes_.push_back(exact_.empty() ? boxes[item].exact() : exact_[item]);
        }
        ranked_.build(largeBoxes_);
    }
    return hasStrips_;
}

void Grid::build(std::span<const Aabb> boxes) {
    exact_.assign(boxes.begin(), boxes.end());
    std::vector<FloatAabb> floats(boxes.size());
    std::ranges::transform(boxes, floats.begin(), FloatAabb::of);
    if (!fileInStrips(floats)) {
        exact_.clear();
        ranked_.build(boxes);
    }
}

void Grid::buildFromFloats(std::span<const FloatAabb> boxes) {
    exact_.clear();
    if (!fileInStrips(boxes)) {
        ranked_.buildFromFloats(boxes);
    }
}

void Grid::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    if (!hasStrips_) {
        ranked_.query(area, found);
        return;
    }
    const std::size_t first = found.size();
    strips_.query(FloatAabb::of(area), markForTouches(), found);
    if (!exact_.empty()) {
        keepIf(found, first, [&](ItemIndex& item) { return confirm(item, area); });
    }
    if (!largeItems_.empty()) {
        const std::size_t firstLarge = found.size();
        ranked_.query(area, found);
        for (ItemIndex& item : std::span(found).subspan(firstLarge)) {
            item = largeItems_[item];
        }
    }
}

void Grid::queryEach(std::span<const Aabb> areas, std::vector<Match>& found) const {
    const std::size_t first = found.size();
    ranked_.queryEach(areas, found);
    if (!hasStrips_) {
        return;
    }
    for (Match& match : std::span(found).subspan(first)) {
        match.item = largeItems_[match.item];
    }
    const std::size_t firstFromStrips = found.size();
    strips_.queryEach(areas, markForTouches(), found);
    if (!exact_.empty()) {
        keepIf(found, firstFromStrips, [&](Match& match) { return confirm(match.item, areas[match.area]); });
    }
}

void Grid::findPairs(std::vector<ItemPair>& found, std::size_t limit) const {
    const std::size_t first = found.size();
    ranked_.findPairs(found, limit);
    if (!hasStrips_) {
        return;
    }
    for (ItemPair& pair : std::span(found).subspan(first)) {
        pair = ItemPair::of(largeItems_[pair.low], largeItems_[pair.high]);
    }
    const std::size_t firstFromStrips = found.size();
    // Pairs of float boxes that the exact boxes then reject must not count towards the limit.
    const std::size_t stripLimit = exact_.empty() ? limit : noPairLimit;
    strips_.findPairs(found, stripLimit);
    Scratch<ItemIndex> met;
    for (std::size_t large = 0; large < largeItems_.size() && found.size() <= stripLimit; ++large) {
        met.clear();
        strips_.query(FloatAabb::of(largeBoxes_[large]), 0, met);
        for (const ItemIndex item : met) {
            found.push_back(ItemPair::of(largeItems_[large], item));
        }
    }
    if (!exact_.empty()) {
        keepIf(found, firstFromStrips,
               [&](ItemPair pair) { return exact_[pair.low].meets(exact_[pair.high]); });
    }
}

std::vector<Aabb> Grid::cells(const Aabb& area) const {
    std::vector<Aabb> found = ranked_.cells(area);
    if (hasStrips_) {
        appendStripCells(strips_, area, found);
    }
    return found;
}

} // namespace carom
