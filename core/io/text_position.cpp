#include "core/io/text_position.h"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

namespace carom {

TextPosition positionOf(std::string_view text, std::size_t offset) {
    TextPosition position;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) {
            position = {position.line + 1, 1};
        } else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80) {
            ++position.column;
        }
    }
    return position;
}

std::optional<std::size_t> findBadUtf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (static_cast<unsigned char>(text[at]) >= 0x80) {
            rapidjson::MemoryStream rest(&text[at], text.size() - at);
            if (unsigned character = 0; !rapidjson::UTF8<>::Decode(rest, &character)) {
                return at;
            }
            at += rest.Tell() - 1;
        }
    }
    return std::nullopt;
}

std::string withValidUtf8(std::string_view text) {
    std::string valid;
    while (const std::optional<std::size_t> bad = findBadUtf8(text)) {
        valid += text.substr(0, *bad);
        valid += "\xEF\xBF\xBD";
        text.remove_prefix(*bad + 1);
    }
    return valid += text;
}

} // namespace carom
