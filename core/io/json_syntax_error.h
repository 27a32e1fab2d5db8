#pragma once

#include "core/base/message.h"

#include <cstddef>
#include <string_view>

namespace carom {

/// What the grammar allows after the last key, value or bracket that the parser accepted.
enum class JsonExpectation { Value, Key, Colon, CommaInObject, CommaInList, End };

/// Where the parser stopped, in bytes from the start of the text.
struct JsonSyntaxError {
    /// The end of the last key, value or bracket that was accepted.
    std::size_t accepted = 0;
    /// The last byte that was read, or the text's size if the parser reached its end.
    std::size_t stopped = 0;
    JsonExpectation expected = JsonExpectation::Value;
    bool isNumberOverflow = false;
};

/// Gives the error a code, a translatable cause and a position. nlohmann_json's own messages are English
/// only, and point at the end of the wrong token instead of its start.
Error explainSyntaxError(std::string_view text, const JsonSyntaxError& error);

} // namespace carom
