#pragma once

#include <vector>

namespace carom {

/// Drops the items from `first` on that fail a test, and keeps the order. Unlike std::erase_if it never
/// branches on the test, so it suits an unpredictable one. The test may change the item.
template <class Item, class Test>
void keepIf(std::vector<Item>& items, std::size_t first, const Test& test) {
    auto kept = items.begin() + static_cast<std::ptrdiff_t>(first);
    for (auto next = kept; next != items.end(); ++next) {
        Item item = *next;
        const bool passes = test(item);
        *kept = item;
        kept += static_cast<std::ptrdiff_t>(passes);
    }
    items.erase(kept, items.end());
}

} // namespace carom
