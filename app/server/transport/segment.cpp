#include "app/server/transport/segment.h"

namespace carom::server {

std::optional<Segment> takeSegment(ByteReader& reader) {
    Segment segment;
    segment.conversation = reader.take<std::uint32_t>();
    segment.command = reader.take<Segment::Command>();
    // The count of fragments means nothing in a stream.
    reader.takeBytes(1);
    segment.window = reader.take<std::uint16_t>();
    segment.time = reader.take<Milliseconds>();
    segment.number = reader.take<std::uint32_t>();
    segment.expected = reader.take<std::uint32_t>();
    segment.data = reader.takeBytes(reader.take<std::uint32_t>());
    if (reader.ranOut() || segment.command < Segment::Command::Push ||
        segment.command > Segment::Command::TellWindow) {
        return std::nullopt;
    }
    return segment;
}

void putSegment(std::string& bytes, const Segment& segment) {
    put(bytes, segment.conversation, segment.command, std::uint8_t{0}, segment.window, segment.time,
        segment.number, segment.expected, static_cast<std::uint32_t>(segment.data.size()));
    bytes += segment.data;
}

} // namespace carom::server
