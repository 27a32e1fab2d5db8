#include "app/server/game/event.h"

#include "core/base/text.h"
#include "core/io/json_writer.h"

#include <algorithm>
#include <cmath>

namespace carom::server {

Event& Event::with(std::string_view key, std::string_view text) {
    line_.append(" ").append(key).append("=");
    const auto isPlain = [](unsigned char byte) {
        return byte > ' ' && byte < 0x7F && byte != '"' && byte != '=' && byte != '\\';
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        line_ += text;
    } else {
        appendQuoted(line_, text);
    }
    return *this;
}

Event& Event::with(std::string_view key, double number) {
    return with(key, formatNumber(std::round(number * 1000) / 1000));
}

} // namespace carom::server
