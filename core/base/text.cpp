#include "core/base/text.h"

#include <fmt/compile.h>

#include <array>
#include <charconv>
#include <cmath>

namespace carom {

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string formatNumber(double value) {
    std::string text;
    appendNumber(text, value);
    return text;
}

void appendNumber(std::string& text, double value) {
    std::array<char, 32> digits{};
    // Adding zero turns -0 into 0.
    text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value + 0.0));
}

double roundShown(double metres) {
    return std::round(metres * 1e4) / 1e4;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

bool equalsIgnoringCase(std::string_view text, std::string_view ascii) {
    // Unicode folds these two onto ASCII letters, and so does Go.
    constexpr std::string_view longS = "\xC5\xBF";
    constexpr std::string_view kelvinSign = "\xE2\x84\xAA";
    for (const char letter : ascii) {
        const char wanted = lowerCase(letter);
        if (!text.empty() && lowerCase(text.front()) == wanted) {
            text.remove_prefix(1);
        } else if (wanted == 's' && text.starts_with(longS)) {
            text.remove_prefix(longS.size());
        } else if (wanted == 'k' && text.starts_with(kelvinSign)) {
            text.remove_prefix(kelvinSign.size());
        } else {
            return false;
        }
    }
    return text.empty();
}

} // namespace carom
