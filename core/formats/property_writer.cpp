#include "core/formats/property_writer.h"

#include "core/base/overloaded.h"

#include <fmt/core.h>

namespace carom {

void writePropertyValue(JsonWriter& writer, const PropertyInfo& property, const PropertyValue& value) {
    // An empty optional is the default, and so is never written.
    std::visit(
        Overloaded{[&](bool flag) { writer.flag(flag); },
                   [&](ChoiceIndex choice) { writer.value(property.choices[static_cast<int>(choice)].key); },
                   [&](const LayerList& layers) {
                       writer.beginList();
                       for (const std::string& name : layers.value()) {
                           writer.value(name);
                       }
                       writer.end();
                   },
                   [&](const std::optional<Colour>& colour) {
                       writer.value(fmt::format("#{:06x}", static_cast<std::uint32_t>(colour.value())));
                   },
                   [&](const auto& plain) { writer.value(plain); }},
        value);
}

void writeCustom(JsonWriter& writer, std::span<const CustomProperty> custom) {
    if (custom.empty() && !writer.hasUnknownKeysUnder("properties")) {
        return;
    }
    writer.key("properties").beginObject();
    writeCustomMembers(writer, custom);
    writer.end();
}

void writeCustomMembers(JsonWriter& writer, std::span<const CustomProperty> custom) {
    for (const auto& [name, value] : custom) {
        writer.escapedKey(name);
        std::visit(Overloaded{[&](bool flag) { writer.flag(flag); },
                              [&](const auto& plain) { writer.value(plain); }},
                   value);
    }
}

void writeDismissed(JsonWriter& writer, std::span<const std::string> codes) {
    if (codes.empty()) {
        return;
    }
    writer.key("dismissed").beginList();
    for (const std::string& code : codes) {
        writer.value(code);
    }
    writer.end();
}

} // namespace carom
