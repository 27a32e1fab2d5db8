#pragma once

#include "app/server/transport/bytes.h"

#include <optional>

namespace carom::server {

/// A reading of a millisecond clock, which wraps.
using Milliseconds = std::uint32_t;

/// How far `a` is past `b`, for clocks and numbers that wrap.
constexpr std::int32_t past(std::uint32_t a, std::uint32_t b) {
    return static_cast<std::int32_t>(a - b);
}

/// KCP's unit on the wire. A datagram holds one or more.
struct Segment {
    enum class Command : std::uint8_t { Push = 81, Acknowledge = 82, AskWindow = 83, TellWindow = 84 };

    static constexpr std::size_t headerBytes = 24;

    /// Drawn by the client, and the same both ways.
    std::uint32_t conversation = 0;
    Command command = Command::Push;
    /// How many more segments the sender can take.
    std::uint16_t window = 0;
    /// When it was sent; an acknowledgement repeats that of the push.
    Milliseconds time = 0;
    std::uint32_t number = 0;
    /// The sender has every push below this number.
    std::uint32_t expected = 0;
    std::string_view data = {};
};

/// Empty when no whole segment follows.
std::optional<Segment> takeSegment(ByteReader& reader);
void putSegment(std::string& bytes, const Segment& segment);

} // namespace carom::server
