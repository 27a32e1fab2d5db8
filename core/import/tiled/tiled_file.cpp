#include "core/import/tiled/tiled_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/import_phrases.h"
#include "core/io/reasons.h"
#include "core/io/text_position.h"

#include <algorithm>
#include <array>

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

class DepthLimit : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < static_cast<int>(limits::jsonDepth); }
};

} // namespace

TiledFile::TiledFile(SourceFile& file) : text_(file.text()) {
    if (file.looksLikeXml()) {
        text_.remove_prefix(text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        parseXml();
    } else {
        json_ = &file.json();
    }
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
    if (const std::size_t marker = parsed ? std::string_view::npos : text_.find("\n<<<<<<<");
        marker != std::string_view::npos) {
        throw ReadFailure{{Message(phrases::unmergedLevel), positionOf(text_, marker + 1)}};
    }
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
    if (DepthLimit limit; !xml_.traverse(limit)) {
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
