#include "core/import/tiled/tiled_element.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/field_reader.h"
#include "core/import/import_phrases.h"
#include "core/import/source/level_builder.h"
#include "core/io/text_position.h"
#include "core/map/validation.h"

#include <algorithm>
#include <cmath>

namespace carom {

std::string quotedExcerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    return std::string("\"")
        .append(withValidUtf8(text.substr(0, longest)))
        .append(text.size() > longest ? "…\"" : "\"");
}

std::string_view trimmedXml(std::string_view text) {
    constexpr std::string_view xmlBlanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(xmlBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(xmlBlanks) + 1);
}

std::string nameOfLayer(const TiledElement& layer) {
    const std::string name = layer.text("name").value_or("");
    return name.empty() ? std::string("Layer ").append(layer.text("id").value_or("0")) : name;
}

std::optional<std::string> TiledElement::text(const char* key) const {
    if (json_) {
        const std::optional<JsonValue> value = json_->member(key);
        return value ? std::optional(value->asTextOrNumber()) : std::nullopt;
    }
    // A character reference can spell what is not UTF-8.
    const pugi::xml_attribute attribute = xml_.attribute(key);
    return attribute.empty() ? std::nullopt : std::optional(withValidUtf8(attribute.value()));
}

std::optional<double> TiledElement::number(const char* key, Range range) const {
    if (json_) {
        const std::optional<JsonValue> value = json_->member(key);
        return value ? std::optional(readInRange(*value, range)) : std::nullopt;
    }
    const pugi::xml_attribute attribute = xml_.attribute(key);
    if (attribute.empty()) {
        return std::nullopt;
    }
    const std::optional<double> value = parseNumber(trimmedXml(attribute.value()));
    if (!value) {
        failIn(key, Message(phrases::expectedNumber, quotedExcerpt(attribute.value())));
    }
    if (const Result<void> checked = checkRange(*value, range); !checked) {
        failIn(key, checked.error().cause);
    }
    return value;
}

std::optional<std::int64_t> TiledElement::integer(const char* key, Range range) const {
    const std::optional<double> value = number(key, range);
    if (value && std::trunc(*value) != *value) {
        failIn(key, Message(phrases::expectedInteger, *value));
    }
    return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

std::int64_t TiledElement::requiredInteger(const char* key, Range range) const {
    const std::optional<std::int64_t> value = integer(key, range);
    if (!value) {
        fail(Message(phrases::missingKey, key));
    }
    return *value;
}

std::optional<bool> TiledElement::flag(const char* key) const {
    if (json_) {
        const std::optional<JsonValue> value = json_->member(key);
        return value ? std::optional(value->asFlag()) : std::nullopt;
    }
    const std::optional<std::string> spelling = text(key);
    if (!spelling) {
        return std::nullopt;
    }
    const bool isTrue = parseNumber(*spelling) == 1 || equalsIgnoringCase(*spelling, "true");
    if (!isTrue && parseNumber(*spelling) != 0 && !equalsIgnoringCase(*spelling, "false")) {
        failIn(key, Message(phrases::expectedFlag, quotedExcerpt(*spelling)));
    }
    return isTrue;
}

Vec2 TiledElement::pixels(const char* across, const char* down) const {
    return {number(across, pixelRange).value_or(0), number(down, pixelRange).value_or(0)};
}

std::string TiledElement::className() const {
    const std::string type = text("type").value_or("");
    return type.empty() ? text("class").value_or("") : type;
}

std::string TiledElement::kind() const {
    return json_ ? text("type").value_or("") : xml_.name();
}

bool TiledElement::isMarked(const char* key) const {
    if (!json_) {
        return !xml_.child(key).empty();
    }
    const std::optional<JsonValue> value = json_->member(key);
    return value && (value->kind() == JsonKind::Object || value->kind() == JsonKind::List || value->asFlag());
}

std::optional<TiledElement> TiledElement::child(const char* key) const {
    if (json_) {
        const std::optional<JsonValue> value = json_->member(key);
        return value ? std::optional(TiledElement(*value)) : std::nullopt;
    }
    const pugi::xml_node element = xml_.child(key);
    return element.empty() ? std::nullopt : std::optional(TiledElement(element, fileText_));
}

void TiledElement::forEach(const char* tag, const char* key, const Visit& visit) const {
    if (const std::optional<JsonValue> list = json_ ? json_->member(key) : std::nullopt) {
        for (const JsonValue item : list->asList(limits::jsonValues)) {
            visit(TiledElement(item));
        }
    }
    for (const pugi::xml_node element : xml_.children()) {
        if (element.type() == pugi::node_element &&
            (tag == nullptr || std::string_view(tag) == element.name())) {
            visit(TiledElement(element, fileText_));
        }
    }
}

void TiledElement::fail(Message cause) const {
    if (json_) {
        json_->fail(std::move(cause));
    }
    // The parser's offset is that of the tag's name.
    throw ReadFailure{
        {std::move(cause), positionOf(fileText_, static_cast<std::size_t>(xml_.offset_debug() - 1))}};
}

void TiledElement::failIn(const char* key, const Message& cause) const {
    fail(Message(phrases::inAttribute, key, cause));
}

} // namespace carom
