#include "core/spatial/quadtree.h"

#include <array>

namespace carom {

void Quadtree::build(std::span<const Aabb> boxes) {
    entries_.clear();
    nodes_.clear();
    for (ItemIndex item = 0; item < boxes.size(); ++item) {
        entries_.push_back({boxes[item], item});
    }
    addNode(entries_, 0);
}

void Quadtree::addNode(std::span<Entry> entries, int depth) {
    constexpr std::size_t leafSize = 12;
    constexpr int deepest = 64;
    if (entries.empty()) {
        return;
    }
    Aabb bounds = Aabb::none();
    Aabb centres = Aabb::none();
    for (const Entry& entry : entries) {
        bounds = bounds.merged(entry.box);
        centres = centres.merged(entry.box.centre());
    }
    const std::size_t node = nodes_.size();
    const auto first = static_cast<std::uint32_t>(entries.data() - entries_.data());
    nodes_.push_back({bounds, first, first + static_cast<std::uint32_t>(entries.size())});

    if (entries.size() > leafSize && centres.min != centres.max && depth < deepest) {
        const auto split = [](std::span<Entry> all, const auto& goesFirst) {
            const auto count =
                static_cast<std::size_t>(std::partition(all.begin(), all.end(), goesFirst) - all.begin());
            return std::array{all.first(count), all.subspan(count)};
        };
        // Boxes larger than the quarters would swell every node on their way down, so they go apart.
        const double quarterSide = std::max(centres.size().x, centres.size().z) / 2;
        auto [large, small] = split(entries, [&](const Entry& entry) {
            return std::max(entry.box.size().x, entry.box.size().z) > 2 * quarterSide;
        });
        if (small.empty()) {
            std::swap(large, small);
        }
        addNode(large, depth + 1);
        const Vec2 middle = centres.centre();
        for (const auto half :
             split(small, [&](const Entry& entry) { return entry.box.centre().x < middle.x; })) {
            for (const auto quarter :
                 split(half, [&](const Entry& entry) { return entry.box.centre().z < middle.z; })) {
                addNode(quarter, depth + 1);
            }
        }
    }
    nodes_[node].skip = static_cast<std::uint32_t>(nodes_.size());
}

template <class Visit>
void Quadtree::forEntriesMeeting(const Aabb& area, std::uint32_t firstEntry, const Visit& visit) const {
    for (std::uint32_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        if (node.endEntry <= firstEntry || !node.bounds.meets(area)) {
            index = node.skip;
        } else if (++index == node.skip) {
            for (std::uint32_t i = std::max(node.firstEntry, firstEntry); i < node.endEntry; ++i) {
                if (entries_[i].box.meets(area)) {
                    visit(entries_[i].item);
                }
            }
        }
    }
}

void Quadtree::query(const Aabb& area, std::vector<ItemIndex>& found) const {
    forEntriesMeeting(area, 0, [&](ItemIndex item) { found.push_back(item); });
}

void Quadtree::findPairs(std::vector<ItemPair>& found, std::size_t limit) const {
    for (std::uint32_t i = 0; i < entries_.size() && found.size() <= limit; ++i) {
        forEntriesMeeting(entries_[i].box, i + 1,
                          [&](ItemIndex item) { found.push_back(ItemPair::of(entries_[i].item, item)); });
    }
}

std::vector<Aabb> Quadtree::cells(const Aabb& area) const {
    std::vector<Aabb> found;
    for (const Node& node : nodes_) {
        if (node.bounds.meets(area)) {
            found.push_back(node.bounds);
        }
    }
    return found;
}

} // namespace carom
