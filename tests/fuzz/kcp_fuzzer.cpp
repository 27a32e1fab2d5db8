#include "app/server/transport/link.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

void requireWellFormed(std::string_view bytes) {
    const std::optional<server::Datagram> datagram = server::parseDatagram(bytes);
    require(datagram && bytes.size() <= 1350, "what is sent is a datagram within the MTU");
    for (server::ByteReader reader(datagram->packet); !reader.rest().empty();) {
        const std::optional<server::Segment> segment = takeSegment(reader);
        require(segment && segment->window <= server::Kcp::window, "what is sent holds whole segments");
        require(segment->data.empty() != (segment->command == server::Segment::Command::Push),
                "every push has data, and nothing else has");
    }
}

/// The input is a list of datagrams. Before each are a byte of flags, a byte of time passed, and its size.
void fuzzKcp(std::string_view bytes) {
    enum Flag : unsigned { Proves = 1, Echoes = 2, WritesMuch = 4 };
    server::Link link(1, true);
    server::Milliseconds now = 0xFFFFFF00;
    bool isProven = false;
    std::size_t received = 0;
    std::size_t sent = 0;
    for (server::ByteReader input(bytes); !input.rest().empty();) {
        const unsigned flags = input.take<std::uint8_t>();
        now += 10U * input.take<std::uint8_t>();
        // A copy of its own, so that a read past its end is noticed.
        const std::string_view portion = input.takeBytes(input.take<std::uint16_t>());
        const std::vector<char> copy(portion.begin(), portion.end());
        if (const auto datagram = server::parseDatagram({copy.data(), copy.size()})) {
            received += copy.size();
            require(!server::Link::opens(*datagram) || !datagram->packet.empty(), "parity opens nothing");
            link.receive(*datagram, now);
        }
        if ((flags & Proves) != 0) {
            link.markProven();
            isProven = true;
        }
        std::string stream((flags & WritesMuch) != 0 ? 3000 : 0, 'a');
        while ((flags & Echoes) != 0 && link.stream().read(stream)) {
        }
        link.stream().write(stream);
        link.flush(now, [&](std::string_view datagram) {
            requireWellFormed(datagram);
            sent += datagram.size();
        });
        require(isProven || sent <= server::Link::amplification * received, "a stranger is sent little");
    }
}

CAROM_FUZZ_TARGET("kcp", fuzzKcp)

} // namespace
} // namespace carom::fuzz
