#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The shortest text that reads back as the same double, in any locale. Zero has no sign.
std::string formatNumber(double value);
void appendNumber(std::string& text, double value);

/// Rounds to a tenth of a millimetre. A sentence takes a Quantity instead, which rounds itself.
double roundShown(double metres);

/// The finite number that the whole text spells, in any locale.
std::optional<double> parseNumber(std::string_view text);

/// For ASCII letters, in any locale.
char lowerCase(char letter);

/// Compares as Go matches JSON keys. `ascii` must hold ASCII only.
bool equalsIgnoringCase(std::string_view text, std::string_view ascii);

} // namespace carom
