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

} // namespace carom
