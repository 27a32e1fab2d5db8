#include "core/base/message.h"

#include "core/base/overloaded.h"
#include "core/base/phrases.h"
#include "core/base/text.h"

namespace carom {
namespace {

std::string spellAxis(AxisName axis, const Units& units, const Translator& translate) {
    constexpr Phrase height{"height-axis", CAROM_TEXT("core", "the height")};
    if (axis == AxisName::Height) {
        return units.inPixels ? describe(Message(height), units, translate) : "Y";
    }
    if (axis == AxisName::Z) {
        return units.inPixels ? "Y" : "Z";
    }
    return "X";
}

} // namespace

std::string describe(const Message& message, const Units& units, const Translator& translate) {
    const std::string pattern = translate ? translate(message.phrase.english) : message.phrase.english;
    std::string sentence;
    // One pass, so that a "%2" inside a user's text is left alone.
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] != '%' || slot >= message.values.size()) {
            sentence += pattern[i];
            continue;
        }
        sentence += std::visit(Overloaded{[](const std::string& text) { return text; },
                                          [](std::int64_t number) { return std::to_string(number); },
                                          [](double number) { return formatNumber(number); },
                                          [&](const Quantity& quantity) { return spell(quantity, units); },
                                          [&](const FieldValue& number) { return spell(number, units); },
                                          [&](AxisName axis) { return spellAxis(axis, units, translate); },
                                          [&](const std::shared_ptr<const Message>& inner) {
                                              return describe(*inner, units, translate);
                                          }},
                               message.values[slot]);
        ++i;
    }
    return sentence;
}

std::string describe(const Error& error, const Units& units, const Translator& translate) {
    constexpr Phrase placed{"placed", CAROM_TEXT("core", "%1: %2")};
    Message line = error.cause;
    if (const auto* position = std::get_if<TextPosition>(&error.place)) {
        line = Message(placed, Message(phrases::atPosition, position->line, position->column), line);
    } else if (const auto* path = std::get_if<JsonPath>(&error.place); path && !path->text.empty()) {
        line = Message(placed, path->text, line);
    }
    const bool isInFile = !error.file.empty() || !std::holds_alternative<std::monostate>(error.place);
    return describe(error.file.empty() ? line : Message(placed, error.file, line), isInFile ? Units() : units,
                    translate);
}

} // namespace carom
