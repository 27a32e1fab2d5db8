#include "core/base/listing.h"

namespace carom {

Message::Value listOf(std::span<const Message::Value> items) {
    constexpr Phrase joined{"list", CAROM_TEXT("core", "%1, %2")};
    if (items.size() < 2) {
        return items.empty() ? Message::Value() : items.front();
    }
    // By halves, so that a long list does not nest deeply.
    const std::size_t half = items.size() / 2;
    return std::make_shared<const Message>(joined, listOf(items.first(half)), listOf(items.subspan(half)));
}

} // namespace carom
