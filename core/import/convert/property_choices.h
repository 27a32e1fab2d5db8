#pragma once

#include "core/map/import_record.h"

namespace carom {

/// The choice of a kind such as "with water" also holds for new kinds that have that property among others.
/// One that is remembered without a layer holds in every layer.
class PropertyChoices {
public:
    explicit PropertyChoices(const PartUses& chosen);

    /// By the choice that fits it most closely.
    std::optional<PartUse> useOf(const PartName& name) const;

private:
    struct Choice {
        std::string layer;
        std::vector<std::string> properties;
        PartUse use = PartUse::Solid;
    };

    /// The closest first.
    std::vector<Choice> choices_;
};

} // namespace carom
