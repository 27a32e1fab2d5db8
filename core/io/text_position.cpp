#include "core/io/text_position.h"

#include <utf8.h>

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
    const auto offset = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    return offset < text.size() ? std::optional(offset) : std::nullopt;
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
