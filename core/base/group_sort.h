#pragma once

#include <algorithm>
#include <cstdint>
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
        constexpr std::size_t mostGroupsPerItem = 32;
        if (items.size() * mostGroupsPerItem < groups) {
            std::ranges::sort(items, {}, keyOf);
            return;
        }
        ends_.assign(groups + 1, 0);
        for (const Item& item : items) {
            ++ends_[groupOf(item) + 1];
        }
        std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
        sorted_.resize(items.size());
        for (const Item& item : items) {
            sorted_[ends_[groupOf(item)]++] = item;
        }
        items.swap(sorted_);
        for (auto first = items.begin(); first != items.end();) {
            const auto last = items.begin() + ends_[groupOf(*first)];
            if (last - first > 1) {
                std::ranges::sort(first, last, {}, keyOf);
            }
            first = last;
        }
    }

private:
    std::vector<std::uint32_t> ends_;
    std::vector<Item> sorted_;
};

} // namespace carom
