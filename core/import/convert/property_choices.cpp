#include "core/import/convert/property_choices.h"

#include "core/import/source/kinds.h"

#include <algorithm>

namespace carom {

PropertyChoices::PropertyChoices(const PartUses& chosen) {
    for (const auto& [name, use] : chosen) {
        if (std::vector<std::string> properties = propertyKindsIn(name.kind);
            !properties.empty() && use != PartUse::LeftOut) {
            std::ranges::sort(properties);
            choices_.push_back({name.layer, std::move(properties), use});
        }
    }
    std::ranges::sort(choices_, std::greater(), [](const Choice& choice) {
        return std::tuple<const std::string&, std::size_t, const std::vector<std::string>&>(
            choice.layer, choice.properties.size(), choice.properties);
    });
}

std::optional<PartUse> PropertyChoices::useOf(const PartName& name) const {
    std::vector<std::string> properties = propertyKindsIn(name.kind);
    if (properties.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(properties);
    const auto found = std::ranges::find_if(choices_, [&](const Choice& choice) {
        return (choice.layer.empty() || choice.layer == name.layer) &&
               std::ranges::includes(properties, choice.properties);
    });
    return found == choices_.end() ? std::nullopt : std::optional(found->use);
}

} // namespace carom
