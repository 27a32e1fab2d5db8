#pragma once

#include "core/io/json_writer.h"
#include "core/map/properties.h"

#include <algorithm>

namespace carom {

void writePropertyValue(JsonWriter& writer, const PropertyInfo& property, const PropertyValue& value);

/// The `properties` of an object or of the map. Writes nothing if there are none.
void writeCustom(JsonWriter& writer, std::span<const CustomProperty> custom);
/// The same, as members of the object that is open.
void writeCustomMembers(JsonWriter& writer, std::span<const CustomProperty> custom);

/// Writes nothing for an empty list.
void writeDismissed(JsonWriter& writer, std::span<const std::string> codes);

/// Writes the properties of one section of a table.
template <class Owner>
struct SectionWriter {
    std::span<const Property<Owner>> table;
    Section section = Section::Own;
    const Owner& owner;
    const Owner& defaults;

    bool isChanged(const Property<Owner>& property) const {
        return property.section == section && property.get(owner) != property.get(defaults);
    }

    bool hasChanges() const {
        return std::ranges::any_of(table,
                                   [this](const Property<Owner>& property) { return isChanged(property); });
    }

    /// Writes what differs from the default or holds unknown keys, and whatever applies and `isSpelledOut`
    /// picks.
    template <class Predicate>
    void write(JsonWriter& writer, const Predicate& isSpelledOut) const {
        for (const Property<Owner>& property : table) {
            if (isChanged(property) ||
                (property.section == section && ((property.appliesTo(owner) && isSpelledOut(property)) ||
                                                 writer.hasUnknownKeysUnder(property.key)))) {
                writePropertyValue(writer.key(property.key), property, property.get(owner));
            }
        }
    }
};

inline bool everyProperty(const PropertyInfo& /*property*/) {
    return true;
}
inline bool noProperty(const PropertyInfo& /*property*/) {
    return false;
}

} // namespace carom
