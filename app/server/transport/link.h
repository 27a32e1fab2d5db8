#pragma once

#include "app/server/transport/fec.h"
#include "app/server/transport/kcp.h"

namespace carom::server {

/// The server's end of one client's stream: KCP inside FEC.
class Link {
public:
    /// Until the address is proven, it is sent at most this many bytes for each that came from it. This
    /// limits reflection attacks from forged addresses.
    static constexpr std::size_t amplification = 3;

    /// Parity is sent only to a proven client that uses FEC itself.
    Link(std::uint32_t conversation, bool offersParity)
        : stream_(conversation), offersParity_(offersParity) {}

    /// Only the start of a stream opens a connection. A client sends it again until it is acknowledged.
    static bool opens(const Datagram& datagram);

    /// Returns how many lost packets it could rebuild.
    std::size_t receive(const Datagram& datagram, Milliseconds now);
    /// Returns how many segments it sent again.
    std::size_t flush(Milliseconds now, const ByteSink& sendDatagram);

    void markProven() { isProven_ = true; }
    Kcp& stream() { return stream_; }
    const Kcp& stream() const { return stream_; }

private:
    Kcp stream_;
    FecDecoder decoder_;
    FecEncoder encoder_;
    bool offersParity_;
    bool isProven_ = false;
    std::size_t bytesAllowed_ = 0;
};

} // namespace carom::server
