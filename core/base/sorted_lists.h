#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace carom {

/// Like std::ranges::lower_bound, in a time that grows with the log of the distance that it goes.
template <class Iterator, class Key, class KeyOf = std::identity, class Order = std::ranges::less>
Iterator gallopTo(Iterator first, Iterator last, const Key& key, const KeyOf& keyOf = {}, Order order = {}) {
    std::ptrdiff_t stride = 1;
    for (; stride <= last - first && order(std::invoke(keyOf, first[stride - 1]), key); stride *= 2) {
        first += stride;
    }
    return std::ranges::lower_bound(first, first + std::min(stride - 1, last - first), key, order, keyOf);
}

/// Merges one sorted list into another. Unlike std::inplace_merge, it needs no buffer, and moves the items
/// between two new ones as a block.
template <class Item, class KeyOf = std::identity>
void mergeInto(std::vector<Item>& items, const std::vector<Item>& more, const KeyOf& keyOf = {}) {
    items.resize(items.size() + more.size());
    auto old = items.rbegin() + std::ssize(more);
    auto filled = items.end();
    for (auto added = more.rbegin(); added != more.rend(); ++added) {
        const auto earlier =
            gallopTo(old, items.rend(), std::invoke(keyOf, *added), keyOf, std::ranges::greater());
        filled = std::move_backward(earlier.base(), old.base(), filled);
        *--filled = *added;
        old = earlier;
    }
}

/// Erases the items that have any of the keys. Both lists are sorted.
template <class Item, class Key, class KeyOf>
void eraseKeys(std::vector<Item>& items, const std::vector<Key>& keys, const KeyOf& keyOf) {
    auto kept = items.begin();
    auto next = items.begin();
    for (auto key = keys.begin(); next != items.end(); ++key) {
        if (key = gallopTo(key, keys.end(), std::invoke(keyOf, *next)); key == keys.end()) {
            break;
        }
        const auto found = gallopTo(next, items.end(), *key, keyOf);
        kept = kept == next ? found : std::move(next, found, kept);
        next = gallopTo(found, items.end(), *key, keyOf, std::ranges::less_equal());
    }
    items.erase(kept, next);
}

} // namespace carom
