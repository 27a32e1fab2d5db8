#pragma once

#include "core/base/progress.h"

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace carom {

/// An Integer is a literal that Go takes for one; every other number is Real.
enum class JsonKind : std::uint8_t { Null, Flag, Integer, Real, Text, List, Object };

/// Parsed JSON that keeps the order of keys, repeated keys and the spelling of numbers. Its nodes lie
/// in document order, each followed by its contents.
struct JsonDocument {
    struct Slice {
        std::uint32_t offset = 0;
        std::uint32_t length = 0;
    };

    struct Node {
        /// The value of a Flag or an Integer.
        std::int64_t integer = 0;
        Slice key;
        /// The value of a Text, or the spelling of a Real.
        Slice text;
        std::uint32_t parent = 0;
        /// The node after its contents.
        std::uint32_t end = 0;
        JsonKind kind = JsonKind::Null;
    };

    std::deque<Node> nodes;
    /// What the slices refer to.
    std::string characters;

    /// Carom reads past these two, and Go does not.
    bool hasByteOrderMark = false;
    bool hasComment = false;
};

/// Holds the text to the limits on nesting, keys and values.
Result<JsonDocument> parseJson(std::string_view text, const Progress& progress = {});

} // namespace carom
