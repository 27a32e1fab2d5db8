#pragma once

#include "core/base/quantity.h"

#include <tl/expected.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// Marks English text for Qt Linguist, which reads it as QT_TRANSLATE_NOOP.
#define CAROM_TEXT(context, text) text

namespace carom {

/// A message's definition: a stable code, and an English template with %1 to %9.
struct Phrase {
    std::string_view code;
    const char* english = "";
};

/// A phrase and its values. It becomes a sentence only where the reader's language and units are known.
struct Message {
    using Value = std::variant<std::string, std::int64_t, double, Quantity, FieldValue, AxisName,
                               std::shared_ptr<const Message>>;

    template <class... Values>
    explicit Message(const Phrase& said, const Values&... with) : phrase(said), values{valueOf(with)...} {}

    /// A phrase as a value in another.
    static Value valueOf(const Phrase& words) { return valueOf(Message(words)); }

    Phrase phrase;
    std::vector<Value> values;

private:
    static Value valueOf(std::string_view text) { return std::string(text); }
    static Value valueOf(const Message& inner) { return std::make_shared<const Message>(inner); }
    static Value valueOf(const std::same_as<Value> auto& value) { return value; }
    static Value valueOf(const Quantity& quantity) { return quantity; }
    static Value valueOf(const FieldValue& number) { return number; }
    static Value valueOf(AxisName axis) { return axis; }
    static Value valueOf(double number) { return number; }
    static Value valueOf(std::integral auto number) { return static_cast<std::int64_t>(number); }
};

/// Counted from 1, in characters.
struct TextPosition {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// Such as `obstacles[3].bounds.min`.
struct JsonPath {
    std::string text;
};

/// Something that a user caused, and where.
struct Error {
    Message cause;
    std::variant<std::monostate, TextPosition, JsonPath> place = {};
    /// UTF-8; empty when no file is involved.
    std::string file = {};
};

template <class T>
using Result = tl::expected<T, Error>;

template <class... Values>
tl::unexpected<Error> failure(const Phrase& phrase, const Values&... values) {
    return tl::unexpected(Error{Message(phrase, values...)});
}

/// Gives the template to use in place of an English one. An empty translator keeps English.
using Translator = std::function<std::string(const char* english)>;

std::string describe(const Message& message, const Units& units = {}, const Translator& translate = {});
/// The file, the place and the cause, on one line. An error in a file is in metres, as the file is.
std::string describe(const Error& error, const Units& units = {}, const Translator& translate = {});

} // namespace carom
