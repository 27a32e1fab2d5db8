#include "core/compare/parts/shown_values.h"

#include "core/base/listing.h"
#include "core/base/overloaded.h"
#include "core/io/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase valueOn{"value", CAROM_TEXT("core", "on")};
constexpr Phrase valueOff{"value", CAROM_TEXT("core", "off")};
constexpr Phrase valueNone{"value", CAROM_TEXT("core", "none")};
constexpr Phrase valueEveryLayer{"value", CAROM_TEXT("core", "every layer")};
constexpr Phrase valueNoLayer{"value", CAROM_TEXT("core", "no layer")};
constexpr Phrase valueLayers{"value", CAROM_TEXT("core", "%1 and %2")};
constexpr Phrase valueMoreLayers{"value", CAROM_TEXT("core", "%1 more layers")};
// clang-format on
} // namespace phrases

namespace {

Message::Value shownLayers(const LayerList& layers) {
    if (!layers || layers->empty()) {
        return Message::valueOf(layers ? phrases::valueNoLayer : phrases::valueEveryLayer);
    }
    // One short of the most, so that at least two are left to count.
    constexpr std::size_t mostNames = 8;
    const std::size_t named = layers->size() > mostNames ? mostNames - 1 : layers->size();
    std::vector<Message::Value> names;
    std::ranges::transform(std::span(*layers).first(named), std::back_inserter(names), inQuotes);
    if (named < layers->size()) {
        names.emplace_back(std::make_shared<const Message>(phrases::valueMoreLayers, layers->size() - named));
    }
    if (names.size() == 1) {
        return names.front();
    }
    return std::make_shared<const Message>(phrases::valueLayers,
                                           listOf(std::span(names).first(names.size() - 1)), names.back());
}

} // namespace

Message::Value shownNone() {
    return Message::valueOf(phrases::valueNone);
}

Message::Value shownLabel(const char* english) {
    return Message::valueOf(Phrase{"label", english});
}

Message::Value shownFlag(bool isOn) {
    return Message::valueOf(isOn ? phrases::valueOn : phrases::valueOff);
}

std::string abridged(std::string text) {
    std::size_t end = 60;
    if (text.size() <= end) {
        return text;
    }
    while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    text.resize(end);
    return text.append("…");
}

std::string inQuotes(std::string_view text) {
    std::string quoted;
    appendQuoted(quoted, text);
    return abridged(std::move(quoted));
}

Message::Value labelWithName(const Phrase& phrase, std::string_view name) {
    return std::make_shared<const Message>(phrase, inQuotes(name));
}

Message::Value nounFor(const PropertyInfo& property) {
    static const std::map<std::string_view, const char*> nouns{
        {"minY", CAROM_TEXT("core", "bottom height")},
        {"maxY", CAROM_TEXT("core", "top height")},
        {"collidesWith", CAROM_TEXT("core", "collision mask")},
        {"atStart", CAROM_TEXT("core", "number at the start")},
        {"minScale", CAROM_TEXT("core", "smallest scale")},
        {"maxScale", CAROM_TEXT("core", "largest scale")},
        {"minSpeed", CAROM_TEXT("core", "lowest speed")},
        {"maxSpeed", CAROM_TEXT("core", "highest speed")},
        {"a", CAROM_TEXT("core", "type A")},
        {"b", CAROM_TEXT("core", "type B")},
        {"remove", CAROM_TEXT("core", "choice of what to remove")},
        {"invulnerable", CAROM_TEXT("core", "number of safe frames")},
        {"end", CAROM_TEXT("core", "outcome")}};
    const auto noun = nouns.find(property.key);
    return shownLabel(noun == nouns.end() ? property.label : noun->second);
}

Message::Value shownProperty(const PropertyInfo& property, const PropertyValue& value) {
    using Value = Message::Value;
    return std::visit(
        Overloaded{
            [](bool flag) { return shownFlag(flag); }, [](std::int64_t number) { return Value(number); },
            [&](double number) { return Value(Quantity{property.unit, {number, 0}}); },
            [&](Vec2 vector) { return Value(Quantity{property.unit, vector, true}); },
            [](const std::string& text) { return text.empty() ? shownNone() : Value(inQuotes(text)); },
            [&](ChoiceIndex choice) { return shownLabel(property.choices[static_cast<int>(choice)].label); },
            [](const LayerList& layers) { return shownLayers(layers); },
            [](const std::optional<Colour>& colour) {
                return colour ? Value(fmt::format("#{:06x}", static_cast<std::uint32_t>(*colour)))
                              : shownNone();
            }},
        value);
}

} // namespace carom
