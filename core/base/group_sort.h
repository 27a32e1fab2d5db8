#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace carom {

/// Sorts lists that fall into many small groups, such as contacts by body, in linear time. It keeps its
/// memory from one call to the next.
template <class Item>
class GroupSort {
public:
    /// `groupOf` gives a number below `groups`, and must agree with the order of `keyOf`.
    template <class GroupOf, class KeyOf>
    void sort(std::vector<Item>& items, std::size_t groups, const GroupOf& groupOf, const KeyOf& keyOf) {
        if (items.size() <= few) {
            std::ranges::sort(items, {}, keyOf);
            return;
        }
        // Neighbouring groups share a bin, so that there are not many more bins than items.
        const auto shift = static_cast<unsigned>(std::bit_width(groups / (4 * items.size())));
        starts_.assign((groups >> shift) + 2, 0);
        std::uint32_t fullest = 0;
        for (const Item& item : items) {
            fullest = std::max(fullest, ++starts_[(groupOf(item) >> shift) + 1]);
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        sorted_.resize(items.size());
        for (const Item& item : items) {
            sorted_[starts_[groupOf(item) >> shift]++] = item;
        }
        items.swap(sorted_);
        if (fullest > few) {
            sortFullBins(items, keyOf);
        }
        for (auto next = items.begin() + 1; next != items.end(); ++next) {
            for (auto at = next;
                 at != items.begin() && std::invoke(keyOf, *at) < std::invoke(keyOf, *(at - 1)); --at) {
                std::iter_swap(at, at - 1);
            }
        }
    }

private:
    /// Up to this many, insertion sort is fastest.
    static constexpr std::uint32_t few = 16;

    template <class KeyOf>
    void sortFullBins(std::vector<Item>& items, const KeyOf& keyOf) const {
        std::uint32_t start = 0;
        // Filling has moved each start to the bin's end.
        for (const std::uint32_t end : starts_) {
            if (end - start > few) {
                std::ranges::sort(items.begin() + start, items.begin() + end, {}, keyOf);
            }
            start = end;
        }
    }

    std::vector<std::uint32_t> starts_;
    std::vector<Item> sorted_;
};

} // namespace carom
