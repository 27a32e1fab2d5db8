#include "core/io/json_syntax_error.h"

#include "core/base/phrases.h"
#include "core/io/text_position.h"

#include <algorithm>
#include <optional>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase gitMarkers{"conflict-markers", CAROM_TEXT("core", "The file holds git's conflict markers, from a merge by lines. For a map, make \"carom-cli merge\" git's merge driver, and merge the file again with \"git checkout --merge FILE\". Or keep one side with \"git checkout --ours FILE\" or \"--theirs\".")};
// clang-format on
} // namespace phrases

namespace {

constexpr std::string_view jsonWhitespace = " \t\r\n";

struct Diagnosis {
    std::size_t offset = 0;
    Message reason;
};

Diagnosis diagnosisAt(std::size_t offset, const char* english) {
    return {offset, Message(Phrase{"reason", english})};
}

/// The first byte from `at` on that is not white space or a complete comment.
std::size_t nextToken(std::string_view text, std::size_t at) {
    while (true) {
        at = std::min(text.find_first_not_of(jsonWhitespace, at), text.size());
        if (text.substr(at).starts_with("//")) {
            at = text.find_first_of("\r\n", at);
        } else if (const std::size_t end =
                       text.substr(at).starts_with("/*") ? text.find("*/", at + 2) : std::string_view::npos;
                   end != std::string_view::npos) {
            at = end + 2;
        } else {
            return at;
        }
    }
}

Diagnosis diagnoseString(std::string_view text, std::size_t start, std::size_t stopped) {
    if (const std::optional<std::size_t> bad = findBadUtf8(text.substr(start));
        bad && start + *bad <= stopped && stopped < text.size()) {
        return {start + *bad, Message(phrases::notUtf8)};
    }
    for (std::size_t at = text.find('\\', start); at < stopped; at = text.find('\\', at + 2)) {
        if (at + 1 == stopped) {
            return diagnosisAt(at, CAROM_TEXT("core", "a backslash begins no escape"));
        }
        if (text[at + 1] == 'u' && stopped < at + std::string_view("\\uXXXX").size()) {
            return diagnosisAt(at, CAROM_TEXT("core", "an escape lacks its four hexadecimal digits"));
        }
    }
    return diagnosisAt(stopped,
                       CAROM_TEXT("core", "a text in quotes holds a line end or another control character"));
}

Diagnosis diagnoseValue(std::string_view text, std::size_t start, const JsonSyntaxError& error) {
    const char first = text[start];
    if (first == '"') {
        return diagnoseString(text, start, error.stopped);
    }
    if (error.isNumberOverflow) {
        return diagnosisAt(start, CAROM_TEXT("core", "a number is too large"));
    }
    const bool isNumber = first == '-' || (first >= '0' && first <= '9');
    if (isNumber && text.substr(start, error.stopped - start) != "-") {
        return diagnosisAt(error.stopped, text[error.stopped - 1] == '.'
                                              ? CAROM_TEXT("core", "a number has no digit after its point")
                                              : CAROM_TEXT("core", "a number has no digit in its exponent"));
    }
    constexpr Phrase notAValue{"reason", CAROM_TEXT("core", "expected a value, but found %1")};
    constexpr std::size_t longestQuote = 20;
    const std::string_view word = text.substr(start, longestQuote);
    // A misspelt true, false or null is reported at its first wrong letter.
    const bool beginsLikeValue = isNumber || first == 't' || first == 'f' || first == 'n';
    return {beginsLikeValue ? error.stopped : start,
            Message(notAValue, withValidUtf8(word.substr(0, word.find_first_of(" \t\r\n,]}", 1))))};
}

Diagnosis diagnose(std::string_view text, const JsonSyntaxError& error) {
    if (const std::size_t zero = text.find('\0'); zero <= error.stopped) {
        return diagnosisAt(zero, CAROM_TEXT("core", "it holds a zero byte"));
    }
    using enum JsonExpectation;
    JsonExpectation expected = error.expected;
    std::size_t start = nextToken(text, error.accepted);
    // The parser reports no event for a comma or a colon.
    const bool awaitsSeparator = expected == Colon || expected == CommaInObject || expected == CommaInList;
    if (awaitsSeparator && text.substr(start).starts_with(expected == Colon ? ':' : ',')) {
        expected = expected == CommaInObject ? Key : Value;
        start = nextToken(text, start + 1);
    }
    if (start == text.size()) {
        return diagnosisAt(start, "");
    }
    if (text[start] == '/') {
        return diagnosisAt(error.stopped, CAROM_TEXT("core", "a comment is malformed"));
    }
    switch (expected) {
    case Value:
        break;
    case Key:
        return text[start] == '"' ? diagnoseString(text, start, error.stopped)
                                  : diagnosisAt(start, CAROM_TEXT("core", "expected a key in quotes"));
    case Colon:
        return diagnosisAt(start, CAROM_TEXT("core", "expected a colon after the key"));
    case CommaInObject:
        return diagnosisAt(start, CAROM_TEXT("core", "expected a comma or }"));
    case CommaInList:
        return diagnosisAt(start, CAROM_TEXT("core", "expected a comma or ]"));
    case End:
        return diagnosisAt(start, CAROM_TEXT("core", "more follows its end"));
    }
    return diagnoseValue(text, start, error);
}

/// Whether git has put one of its marker lines at `offset`.
bool isConflictMarkerAt(std::string_view text, std::size_t offset) {
    constexpr std::size_t length = 7;
    const std::string_view marker = text.substr(offset, length);
    return marker.size() == length &&
           std::string_view("<|=>").find(marker.front()) != std::string_view::npos &&
           marker.find_first_not_of(marker.front()) == std::string_view::npos;
}

/// Whether the text ends at `offset`, or inside an escape that starts there.
bool isCutOffAt(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    constexpr std::size_t longestEscape = 6;
    return rest.empty() || (rest.starts_with('\\') && rest.size() < longestEscape &&
                            rest.find('"') == std::string_view::npos);
}

} // namespace

Error explainSyntaxError(std::string_view text, const JsonSyntaxError& error) {
    if (text.find_first_not_of(jsonWhitespace) == std::string_view::npos) {
        return {Message(phrases::emptyFile)};
    }
    const auto [offset, reason] = diagnose(text, error);
    // UTF-16 and UTF-32 start with a byte that UTF-8 lacks, or have a zero among their first two.
    if (static_cast<unsigned char>(text.front()) >= 0xFE ||
        text.substr(0, 2).find('\0') != std::string_view::npos) {
        return {Message(phrases::notUtf8), positionOf(text, offset)};
    }
    if (isConflictMarkerAt(text, offset)) {
        return {Message(phrases::gitMarkers), positionOf(text, offset)};
    }
    if (isCutOffAt(text, offset)) {
        return {Message(phrases::cutOff), positionOf(text, text.size())};
    }
    if (reason.phrase.code == phrases::notUtf8.code) {
        return {reason, positionOf(text, offset)};
    }
    const std::size_t before = text.substr(0, offset).find_last_not_of(jsonWhitespace);
    if ((text[offset] == '}' || text[offset] == ']') && before != std::string_view::npos &&
        text[before] == ',') {
        return {Message(phrases::trailingComma), positionOf(text, before)};
    }
    return {Message(phrases::badJson, reason), positionOf(text, offset)};
}

} // namespace carom
