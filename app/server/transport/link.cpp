#include "app/server/transport/link.h"

namespace carom::server {

bool Link::opens(const Datagram& datagram) {
    ByteReader reader(datagram.packet);
    const std::optional<Segment> first = takeSegment(reader);
    return first && first->command == Segment::Command::Push && first->number == 0 && !first->data.empty();
}

std::size_t Link::receive(const Datagram& datagram, Milliseconds now) {
    bytesAllowed_ += amplification * datagram.packet.size();
    stream_.receive(datagram.packet, now);
    std::size_t rebuilt = 0;
    decoder_.take(datagram, [&](std::string_view packet) {
        stream_.receive(packet, now, Kcp::Arrival::Rebuilt);
        ++rebuilt;
    });
    return rebuilt;
}

std::size_t Link::flush(Milliseconds now, const ByteSink& sendDatagram) {
    return stream_.flush(now, [&](std::string_view packet) {
        if (isProven_ && offersParity_ && decoder_.matchesPeer()) {
            encoder_.send(packet, sendDatagram);
        } else if (isProven_) {
            sendDatagram(packet);
        } else if (packet.size() <= bytesAllowed_) {
            bytesAllowed_ -= packet.size();
            sendDatagram(packet);
        }
    });
}

} // namespace carom::server
