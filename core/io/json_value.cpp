#include "core/io/json_value.h"

#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/io/json_writer.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace carom {

std::size_t JsonValue::count() const {
    std::size_t items = 0;
    for (auto item = begin(); item != end(); ++item) {
        ++items;
    }
    return items;
}

std::optional<JsonValue> JsonValue::member(std::string_view wanted) const {
    std::optional<JsonValue> found;
    for (const JsonValue item : asObject()) {
        if (item.hasKey(wanted) && !item.isNull()) {
            found = item;
        }
    }
    return found;
}

JsonValue JsonValue::requiredMember(std::string_view wanted) const {
    const auto found = member(wanted);
    if (!found) {
        fail(Message(phrases::missingKey, wanted));
    }
    return *found;
}

JsonValue JsonValue::asObject() const {
    if (kind() != JsonKind::Object && !isNull()) {
        fail(Message(phrases::expectedObject, excerpt()));
    }
    return *this;
}

JsonValue JsonValue::asList(std::size_t longest) const {
    if (kind() != JsonKind::List && !isNull()) {
        fail(Message(phrases::expectedList, excerpt()));
    }
    if (static_cast<std::uint32_t>(node_->end) - index_ > longest && count() > longest) {
        fail(Message(phrases::tooManyItems, longest));
    }
    return *this;
}

std::string_view JsonValue::asText() const {
    if (kind() != JsonKind::Text) {
        fail(Message(phrases::expectedText, excerpt()));
    }
    return characters(node_->text());
}

std::string JsonValue::asTextOrNumber() const {
    return isNumber() ? toJson() : std::string(asText());
}

double JsonValue::asNumber() const {
    if (kind() == JsonKind::Integer) {
        return static_cast<double>(node_->value);
    }
    if (const auto number = parseNumber(characters(node_->text()))) {
        return *number;
    }
    // Past a double's range. Go takes what is too small for 0.
    if (kind() == JsonKind::Real) {
        const std::string_view spelling = characters(node_->text());
        const bool isTiny =
            spelling.find('-', 1) != std::string_view::npos ||
            (spelling.find_first_of("eE") == std::string_view::npos && spelling.find('.') <= 2);
        return isTiny ? 0
                      : std::copysign(std::numeric_limits<double>::max(), spelling.starts_with('-') ? -1 : 1);
    }
    fail(Message(phrases::expectedNumber, excerpt()));
}

std::int64_t JsonValue::asInteger() const {
    if (kind() == JsonKind::Integer || kind() == JsonKind::Flag) {
        return node_->value;
    }
    // Digits first, since a double cannot hold every 64-bit integer.
    const std::string_view text = characters(node_->text());
    std::int64_t integer = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), integer);
    const std::string_view rest = text.substr(stop - text.data());
    if (error == std::errc{} &&
        (rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) == std::string_view::npos))) {
        return integer;
    }
    const auto number = parseNumber(text);
    if (!number || std::trunc(*number) != *number || std::abs(*number) > 0x1p53) {
        fail(Message(phrases::expectedInteger, excerpt()));
    }
    return static_cast<std::int64_t>(*number);
}

bool JsonValue::asFlag() const {
    const std::string_view text = characters(node_->text());
    if (kind() == JsonKind::Flag ||
        (kind() == JsonKind::Integer && (node_->value == 0 || node_->value == 1))) {
        return node_->value == 1;
    }
    if (!equalsIgnoringCase(text, "true") && !equalsIgnoringCase(text, "false")) {
        fail(Message(phrases::expectedFlag, excerpt()));
    }
    return equalsIgnoringCase(text, "true");
}

std::string JsonValue::path(std::optional<JsonValue> from) const {
    if (index_ == (from ? from->index_ : 0)) {
        return {};
    }
    const JsonValue parent(*document_, node_->parent);
    const std::string above = parent.path(from);
    if (parent.kind() == JsonKind::Object) {
        return above + (above.empty() ? "" : ".") + std::string(key());
    }
    return above + "[" + std::to_string(node_->key.offset) + "]";
}

void JsonValue::appendJson(std::string& json, std::size_t enough) const {
    switch (kind()) {
    case JsonKind::Null:
        json += "null";
        return;
    case JsonKind::Flag:
        json += node_->value == 1 ? "true" : "false";
        return;
    case JsonKind::Integer:
        json += std::to_string(node_->value);
        return;
    case JsonKind::Real:
        json += characters(node_->text());
        return;
    case JsonKind::Text:
        appendQuoted(json, asText());
        return;
    case JsonKind::List:
    case JsonKind::Object:
        break;
    }
    const bool isObject = kind() == JsonKind::Object;
    json += isObject ? '{' : '[';
    for (auto item = begin(); item != end() && json.size() < enough; ++item) {
        json += item == begin() ? "" : ", ";
        if (isObject) {
            appendQuoted(json, (*item).key());
            json += ": ";
        }
        (*item).appendJson(json, enough);
    }
    json += isObject ? '}' : ']';
}

std::string JsonValue::toJson() const {
    std::string json;
    appendJson(json, std::string::npos);
    return json;
}

std::string JsonValue::excerpt() const {
    std::size_t longest = 40;
    std::string json;
    appendJson(json, longest);
    if (json.size() <= longest) {
        return json;
    }
    // Cut between characters, never inside one.
    while ((static_cast<unsigned char>(json[longest]) & 0xC0U) == 0x80) {
        --longest;
    }
    return json.substr(0, longest) + "…";
}

void JsonValue::fail(Message cause) const {
    throw ReadFailure{{std::move(cause), JsonPath{path()}}};
}

void JsonValue::require(const Result<void>& result) const {
    if (!result) {
        fail(result.error().cause);
    }
}

} // namespace carom
