#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace carom {

/// Like std::ranges::lower_bound, in a time that grows with the log of the distance that it goes.
template <class Iterator, class Key, class KeyOf = std::identity>
Iterator gallopTo(Iterator first, Iterator last, const Key& key, const KeyOf& keyOf = {}) {
    std::ptrdiff_t stride = 1;
    for (; stride <= last - first && std::invoke(keyOf, first[stride - 1]) < key; stride *= 2) {
        first += stride;
    }
    return std::ranges::lower_bound(first, first + std::min(stride - 1, last - first), key, {}, keyOf);
}

/// Merges one sorted list into another. Unlike std::inplace_merge, it needs no buffer.
template <class Item, class KeyOf = std::identity>
void mergeInto(std::vector<Item>& items, const std::vector<Item>& more, const KeyOf& keyOf = {}) {
    std::size_t old = items.size();
    items.resize(old + more.size());
    for (std::size_t added = more.size(); added > 0;) {
        Item& next = items[old + added - 1];
        const bool oldIsLast =
            old > 0 && std::invoke(keyOf, more[added - 1]) < std::invoke(keyOf, items[old - 1]);
        next = oldIsLast ? items[--old] : more[--added];
    }
}

} // namespace carom
