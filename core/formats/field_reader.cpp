#include "core/formats/field_reader.h"

#include "core/base/listing.h"
#include "core/base/overloaded.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/io/json_writer.h"
#include "core/map/validation.h"

#include <charconv>
#include <map>

namespace carom {
namespace {

Colour readColour(JsonValue value) {
    const std::string_view text = value.asText();
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + text.size(), rgb, 16).ptr !=
            text.data() + text.size()) {
        value.fail(Message(phrases::badColour, value.excerpt()));
    }
    return Colour{rgb};
}

/// Empty if a custom property cannot hold the value exactly. It is then kept as an unknown key.
std::optional<CustomValue> readCustomValue(JsonValue value) {
    if (value.kind() == JsonKind::Flag) {
        return value.asFlag();
    }
    if (value.kind() == JsonKind::Text) {
        return std::string(value.asText());
    }
    if (value.isNumber() && std::abs(value.asNumber()) < 0x1p53) {
        return value.asNumber();
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> readNames(JsonValue list, std::size_t most) {
    std::vector<std::string> names;
    for (const JsonValue name : list.asList(most)) {
        names.push_back(name.asTextOrNumber());
    }
    return names;
}

double readInRange(JsonValue value, Range range) {
    const double number = value.asNumber();
    value.require(checkRange(number, range));
    return number;
}

ChoiceIndex readChoice(JsonValue value, std::span<const Choice> choices) {
    std::vector<Message::Value> keys;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (value.kind() == JsonKind::Text && equalsIgnoringCase(value.asText(), choices[i].key)) {
            return ChoiceIndex{static_cast<int>(i)};
        }
        keys.emplace_back(std::string(choices[i].key));
    }
    value.fail(Message(phrases::expectedChoice, listOf(keys), value.excerpt()));
}

void FieldReader::readVec2(JsonValue value, Vec2& vector, Range range) const {
    // Elsewhere the second axis is called y, and taking it for an unknown key would lose it silently.
    if (value.member("y") && !value.member("z")) {
        value.fail(Message(phrases::yForZ));
    }
    read(value, field("x", [&](JsonValue x) { vector.x = readInRange(x, range); }),
         field("z", [&](JsonValue z) { vector.z = readInRange(z, range); }));
}

std::vector<Vec2> FieldReader::readPoints(JsonValue list, std::size_t longest) const {
    std::vector<Vec2> points;
    for (const JsonValue point : list.asList(longest)) {
        readVec2(point, points.emplace_back(), coordinateRange);
    }
    return points;
}

PropertyValue FieldReader::readProperty(JsonValue value, const PropertyInfo& property,
                                        PropertyValue current) const {
    std::visit(Overloaded{[&](bool& flag) { flag = value.asFlag(); },
                          [&](std::int64_t& integer) { integer = value.asInteger(); },
                          [&](double& number) { number = value.asNumber(); },
                          [&](Vec2& vector) { readVec2(value, vector, property.range); },
                          [&](std::string& text) { text = value.asTextOrNumber(); },
                          [&](ChoiceIndex& choice) { choice = readChoice(value, property.choices); },
                          [&](LayerList& layers) { layers = readNames(value, limits::layers); },
                          [&](std::optional<Colour>& colour) { colour = readColour(value); }},
               current);
    value.require(checkValue(property, current));
    return current;
}

void FieldReader::readCustom(JsonValue properties, std::vector<CustomProperty>& custom) const {
    std::map<std::string, std::size_t, std::less<>> places;
    for (const CustomProperty& property : custom) {
        places.emplace(property.name, places.size());
    }
    read(properties, [&](JsonValue member) -> std::string_view {
        const std::optional<CustomValue> value = readCustomValue(member);
        if (!value || member.key().empty()) {
            return {};
        }
        const auto entry = places.emplace(member.key(), places.size()).first;
        custom.resize(places.size());
        custom[entry->second] = {entry->first, *value};
        return member.key();
    });
}

std::string FieldReader::pathOf(JsonValue object) const {
    return canonicalPath(object.path(owner_));
}

void FieldReader::keep(JsonValue member, const std::string& parent, std::string_view after) const {
    unknown_.push_back({parent, std::string(after), std::string(member.key()), member.toJson()});
}

} // namespace carom
