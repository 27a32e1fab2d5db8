#pragma once

#include "core/map/properties.h"

#include <type_traits>

namespace carom {

/// The alternative of PropertyValue that stands for a member of type T.
template <class T>
using PropertyValueFor =
    std::conditional_t<std::is_same_v<T, int> || std::is_same_v<T, ObjectId>, std::int64_t,
                       std::conditional_t<std::is_enum_v<T>, ChoiceIndex, T>>;

/// A property that is simply a member, reached through a chain of member pointers.
template <class Owner, class... Members>
Property<Owner> memberProperty(const PropertyInfo& info, bool (*appliesTo)(const Owner&),
                               Members... members) {
    using Member = std::remove_cvref_t<decltype((std::declval<Owner>().*....*members))>;
    using Value = PropertyValueFor<Member>;
    return {info, appliesTo,
            [=](const Owner& owner) { return PropertyValue(static_cast<Value>((owner.*....*members))); },
            [=](Owner& owner, const PropertyValue& value) {
                (owner.*....*members) = static_cast<Member>(std::get<Value>(value));
            }};
}

/// Marks an entry of a table as having no effect on a run.
template <class Owner>
Property<Owner> cosmetic(Property<Owner> property) {
    property.isCosmetic = true;
    return property;
}

/// Joins runs of entries into one table, and gives each entry its run's topic.
template <class Owner>
std::vector<Property<Owner>>
byTopic(std::initializer_list<std::pair<Topic, std::vector<Property<Owner>>>> runs) {
    std::vector<Property<Owner>> table;
    for (const auto& [topic, entries] : runs) {
        for (const Property<Owner>& entry : entries) {
            table.emplace_back(entry).topic = topic;
        }
    }
    return table;
}

} // namespace carom
