#include "core/formats/exports/custom_json.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace carom {

bool isNestedProperty(const UnknownKey& unknown) {
    return unknown.parent == "properties" || unknown.parent == "carom.properties";
}

std::vector<const UnknownKey*> nestedProperties(const UnknownKeys& unknownKeys,
                                                std::span<const CustomProperty> custom) {
    std::vector<const UnknownKey*> nested;
    if (unknownKeys.empty()) {
        return nested;
    }
    std::set<std::string_view> taken;
    for (const CustomProperty& property : custom) {
        taken.insert(property.name);
    }
    // Of a repeated key, the last value counts.
    for (const UnknownKey& unknown : std::views::reverse(unknownKeys)) {
        if (isNestedProperty(unknown) && taken.insert(unknown.key).second) {
            nested.push_back(&unknown);
        }
    }
    std::ranges::reverse(nested);
    return nested;
}

} // namespace carom
