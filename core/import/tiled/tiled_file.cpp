#include "core/import/tiled/tiled_file.h"

#include "core/base/limits.h"
#include "core/formats/field_reader.h"
#include "core/import/import_phrases.h"
#include "core/import/source/level_builder.h"
#include "core/io/reasons.h"
#include "core/io/text_position.h"

namespace carom {
namespace {

Message reasonFor(const pugi::xml_parse_result& parsed) {
    using enum pugi::xml_parse_status;
    constexpr auto reasons = std::to_array<Reason<pugi::xml_parse_status>>({
        {status_unrecognized_tag, CAROM_TEXT("core", "a < begins no tag")},
        {status_bad_pi, CAROM_TEXT("core", "a declaration is malformed")},
        {status_bad_doctype, CAROM_TEXT("core", "a declaration is malformed")},
        {status_bad_comment, CAROM_TEXT("core", "a comment is malformed")},
        {status_bad_cdata, CAROM_TEXT("core", "an element's text is malformed")},
        {status_bad_pcdata, CAROM_TEXT("core", "an element's text is malformed")},
        {status_bad_start_element, CAROM_TEXT("core", "a start tag is malformed")},
        {status_bad_attribute, CAROM_TEXT("core", "an attribute is malformed")},
        {status_bad_end_element, CAROM_TEXT("core", "an end tag is malformed")},
        {status_end_element_mismatch, CAROM_TEXT("core", "an end tag does not match its start tag")},
        {status_no_document_element, CAROM_TEXT("core", "it holds no element")},
    });
    return reasonIn(reasons, parsed.status, parsed.description());
}

constexpr std::string_view xmlBlanks = " \t\r\n";

/// At least as many as the parser will allocate.
std::size_t countXmlValues(std::string_view text) {
    std::size_t count = 0;
    char last = '<';
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) > ' ') {
            // Base64 ends in '=' too, but adds only two for a layer.
            count +=
                letter == '=' || (last == '>' && letter != '<') || (last == '<' && letter != '/') ? 1 : 0;
            last = letter;
        }
    }
    return count;
}

class DepthGauge : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < static_cast<int>(limits::jsonDepth); }
};

std::string quotedExcerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    return std::string("\"")
        .append(withValidUtf8(text.substr(0, longest)))
        .append(text.size() > longest ? "…\"" : "\"");
}

} // namespace

std::string_view trimmedXml(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(xmlBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(xmlBlanks) + 1);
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

TiledFile::TiledFile(std::string_view text) : text_(text) {
    if (looksLikeXml(text)) {
        text_.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        parseXml();
        return;
    }
    Result<JsonDocument> parsed = parseJson(text);
    if (!parsed) {
        throw ReadFailure{parsed.error()};
    }
    json_ = std::move(*parsed);
}

void TiledFile::parseXml() {
    const std::size_t badByte = std::min(findBadUtf8(text_).value_or(text_.size()), text_.find('\0'));
    // A cut can fall inside a character.
    constexpr std::size_t longestCharacter = 4;
    if (badByte + longestCharacter <= text_.size()) {
        throw ReadFailure{{Message(phrases::notUtf8), positionOf(text_, badByte)}};
    }
    if (countXmlValues(text_) > limits::xmlValues) {
        throw ReadFailure{{Message(phrases::tooMuchXml, limits::xmlValues)}};
    }
    const pugi::xml_parse_result parsed =
        xml_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        const std::string_view root = xml_.document_element().name();
        const bool isClosed =
            !root.empty() && text_.rfind(std::string("</").append(root)) != std::string_view::npos;
        if (!isClosed && text_.find('<', offset + 1) == std::string_view::npos) {
            throw ReadFailure{{Message(phrases::xmlCutOff), positionOf(text_, text_.size())}};
        }
        throw ReadFailure{{Message(phrases::badXml, reasonFor(parsed)), positionOf(text_, offset)}};
    }
    if (DepthGauge gauge; !xml_.traverse(gauge)) {
        throw ReadFailure{{Message(phrases::xmlTooDeep, limits::jsonDepth)}};
    }
}

TiledElement TiledFile::root(std::string_view kind) const {
    const TiledElement element =
        json_ ? TiledElement(JsonValue(*json_)) : TiledElement(xml_.document_element(), text_);
    // Old JSON does not say what it is.
    if (const std::string found = element.kind(); !found.empty() && !equalsIgnoringCase(found, kind)) {
        throw ReadFailure{{Message(phrases::wrongTiledFile, kind, quotedExcerpt(found))}};
    }
    return element;
}

} // namespace carom
