#pragma once

#include "core/base/progress.h"
#include "core/io/json_comments.h"

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// An Integer has no fraction or exponent and fits 64 bits, as Go requires. Every other number is Real.
enum class JsonKind : std::uint32_t { Null, Flag, Integer, Real, Text, List, Object };

/// Parsed JSON that keeps the order of keys, repeated keys and the spelling of numbers. Its nodes lie
/// in document order, each followed by its contents.
struct JsonDocument {
    struct Slice {
        std::uint32_t offset = 0;
        std::uint32_t length = 0;
    };

    static constexpr std::uint32_t maxNodes = (1U << 28U) - 1;

    /// Packed, since a large map has millions.
    struct Node {
        /// The value of a Flag or an Integer, or the bits of text().
        std::int64_t value = 0;
        /// For an item of a list, the length is 0 and the offset is the item's index.
        Slice key;
        std::uint32_t parent = 0;
        /// The node after its contents.
        std::uint32_t end : 28 = 0;
        JsonKind kind : 4 = JsonKind::Null;

        /// The value of a Text, or the spelling of a Real; empty for the others.
        Slice text() const {
            return kind == JsonKind::Text || kind == JsonKind::Real ? std::bit_cast<Slice>(value) : Slice{};
        }
    };

    std::vector<Node> nodes;
    /// The keys, the unescaped strings and the spellings of reals. The slices refer to it.
    std::string characters;

    /// Carom accepts these two, and Go refuses them.
    bool hasByteOrderMark = false;
    bool hasComment = false;
    std::vector<JsonComment> comments;
};

/// Fails on bad syntax, and past the limits on nesting, keys and values.
Result<JsonDocument> parseJson(std::string_view text, const Progress& progress = {});

} // namespace carom
