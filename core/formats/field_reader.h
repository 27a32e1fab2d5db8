#pragma once

#include "core/io/json_value.h"
#include "core/map/properties.h"

namespace carom {

/// Reads the members of JSON objects as Go does: in order, with keys in any letter case, a later
/// value overwriting an earlier one, and null changing nothing. It keeps the unknown keys.
class FieldReader {
public:
    /// `owner` is the JSON object that the unknown keys' paths start from.
    FieldReader(JsonValue owner, UnknownKeys& unknown) : owner_(owner), unknown_(unknown) {}

    /// Offers each member to each handler in turn. One returns the key that it knows the member
    /// by, or nothing.
    template <class... Handlers>
    void read(JsonValue object, const Handlers&... handlers) const {
        std::string_view lastKnown;
        std::optional<std::string> path;
        for (const JsonValue member : object.asObject()) {
            std::string_view known;
            const auto takes = [&](const auto& handler) {
                known = handler(member);
                return !known.empty();
            };
            if ((takes(handlers) || ...)) {
                lastKnown = known;
            } else {
                keep(member, path ? *path : path.emplace(pathOf(object)), lastKnown);
            }
        }
    }

    /// Changes the axes that the value has, and checks them against the range.
    void readVec2(JsonValue value, Vec2& vector, Range range) const;
    std::vector<Vec2> readPoints(JsonValue list, std::size_t longest) const;
    PropertyValue readProperty(JsonValue value, const PropertyInfo& property, PropertyValue current) const;
    /// Reads the `properties` of an object or of the map over those in `custom`.
    void readCustom(JsonValue properties, std::vector<CustomProperty>& custom) const;

private:
    std::string pathOf(JsonValue object) const;
    void keep(JsonValue member, const std::string& parent, std::string_view after) const;

    JsonValue owner_;
    UnknownKeys& unknown_;
};

/// A handler for one key. `read` is not called for null.
template <class Read>
auto field(std::string_view key, Read read) {
    return [key, read](JsonValue member) -> std::string_view {
        if (!member.hasKey(key)) {
            return {};
        }
        if (!member.isNull()) {
            read(member);
        }
        return key;
    };
}

/// A handler for a key that holds a list. Null counts as an empty one, since Go writes them so.
template <class Read>
auto listField(std::string_view key, Read read) {
    return [key, read](JsonValue member) -> std::string_view {
        if (!member.hasKey(key)) {
            return {};
        }
        read(member);
        return key;
    };
}

/// A handler for a key that is read elsewhere.
inline auto knownField(std::string_view key) {
    return field(key, [](JsonValue) {});
}

/// A handler for the properties of one section of a table.
template <class Owner>
auto propertyFields(const FieldReader& reader, std::span<const Property<Owner>> table, Section section,
                    Owner& owner) {
    return [&reader, table, section, &owner](JsonValue member) -> std::string_view {
        for (const Property<Owner>& property : table) {
            if (property.section == section && member.hasKey(property.key)) {
                if (!member.isNull()) {
                    property.set(owner, reader.readProperty(member, property, property.get(owner)));
                }
                return property.key;
            }
        }
        return {};
    };
}

double readInRange(JsonValue value, Range range);
/// A short list, of layers or of problem codes.
std::vector<std::string> readNames(JsonValue list, std::size_t most);

/// Matches in any letter case.
ChoiceIndex readChoice(JsonValue value, std::span<const Choice> choices);

} // namespace carom
