#include "app/server/program/network.h"

#include "app/server/transport/fec.h"

#include <asio/ip/udp.hpp>
#include <asio/signal_set.hpp>

#include <charconv>
#include <csignal>
#include <span>
#include <utility>

namespace carom::server {

using Endpoint = asio::ip::udp::endpoint;

struct Parcel {
    Endpoint peer;
    std::size_t size = 0;
    /// One byte more shows that a datagram is too long.
    std::array<char, Datagram::mostBytes + 1> bytes{};
};

namespace {

Address addressOf(const Endpoint& endpoint) {
    const asio::ip::address host = endpoint.address();
    if (host.is_v4()) {
        return {endpoint.port(), Address::mapped(host.to_v4().to_bytes())};
    }
    return {endpoint.port(), host.to_v6().to_bytes(), static_cast<std::uint32_t>(host.to_v6().scope_id())};
}

Endpoint endpointOf(const Address& address, bool asV4) {
    const asio::ip::address_v6 host(address.host, address.scope);
    return asV4 ? Endpoint(asio::ip::make_address_v4(asio::ip::v4_mapped, host), address.port)
                : Endpoint(host, address.port);
}

Endpoint resolveEndpoint(asio::io_context& context, std::string_view text) {
    const std::size_t colon = text.rfind(':');
    std::string_view host = text.substr(0, colon);
    const std::string port(colon == std::string_view::npos ? "" : text.substr(colon + 1));
    std::uint16_t number = 0;
    const auto [end, failure] = std::from_chars(port.data(), port.data() + port.size(), number);
    if (host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
    }
    if (host.empty() || failure != std::errc() || end != port.data() + port.size()) {
        throw std::runtime_error("--listen: Expected HOST:PORT, such as 127.0.0.1:8888, [::1]:8888 or, for "
                                 "all of IPv4, 0.0.0.0:8888.");
    }
    const auto found =
        asio::ip::udp::resolver(context).resolve(host, port, asio::ip::udp::resolver::numeric_service);
    // As Go does, when it dials a name.
    for (const auto& entry : found) {
        if (entry.endpoint().address().is_v4()) {
            return entry.endpoint();
        }
    }
    return found.begin()->endpoint();
}

constexpr std::size_t batchSize = 32;

#ifdef __linux__

// Linux moves a batch in one call, and calls are much of a busy server's time.
struct SystemBatch {
    explicit SystemBatch(std::span<Parcel> parcels) {
        for (std::size_t index = 0; index < parcels.size(); ++index) {
            Parcel& parcel = parcels[index];
            buffers[index] = {parcel.bytes.data(), parcel.size};
            msghdr& header = headers[index].msg_hdr;
            header.msg_name = parcel.peer.data();
            header.msg_namelen = static_cast<socklen_t>(parcel.peer.capacity());
            header.msg_iov = &buffers[index];
            header.msg_iovlen = 1;
        }
    }

    std::array<iovec, batchSize> buffers{};
    std::array<mmsghdr, batchSize> headers{};
};

std::size_t receiveParcels(asio::ip::udp::socket& socket, std::span<Parcel> parcels) {
    std::ranges::for_each(parcels, [](Parcel& parcel) { parcel.size = parcel.bytes.size(); });
    SystemBatch batch(parcels);
    const int count = recvmmsg(socket.native_handle(), batch.headers.data(),
                               static_cast<unsigned>(parcels.size()), 0, nullptr);
    for (int index = 0; index < count; ++index) {
        parcels[index].size = batch.headers[index].msg_len;
    }
    return std::max(count, 0);
}

void sendParcels(asio::ip::udp::socket& socket, std::span<Parcel> parcels) {
    SystemBatch batch(parcels);
    for (std::size_t done = 0; done < parcels.size();) {
        // Skip a datagram that fails, so that the rest are still sent.
        done += std::max(sendmmsg(socket.native_handle(), &batch.headers[done],
                                  static_cast<unsigned>(parcels.size() - done), 0),
                         1);
    }
}

#else

std::size_t receiveParcels(asio::ip::udp::socket& socket, std::span<Parcel> parcels) {
    std::size_t count = 0;
    for (Parcel& parcel : parcels) {
        // Any other error concerns one datagram, such as one that was sent to a closed port.
        std::error_code error;
        parcel.size = socket.receive_from(asio::buffer(parcel.bytes), parcel.peer, 0, error);
        if (error == asio::error::would_block) {
            break;
        }
        parcel.size = error ? 0 : parcel.size;
        ++count;
    }
    return count;
}

void sendParcels(asio::ip::udp::socket& socket, std::span<Parcel> parcels) {
    for (const Parcel& parcel : parcels) {
        std::error_code ignored;
        socket.send_to(asio::buffer(parcel.bytes, parcel.size), parcel.peer, 0, ignored);
    }
}

#endif

} // namespace

struct Network::Parts {
    asio::io_context context{1};
    asio::ip::udp::socket socket{context};
    asio::signal_set signals{context, SIGINT, SIGTERM};
    std::array<Parcel, batchSize> incoming;
    std::array<Parcel, batchSize> outgoing;
    std::size_t outgoingCount = 0;
    bool isV4 = true;
    bool isWaiting = false;
    bool isToldToStop = false;
};

Network::Network(const std::string& hostAndPort) : parts_(std::make_unique<Parts>()) {
    asio::ip::udp::socket& socket = parts_->socket;
    try {
        const Endpoint endpoint = resolveEndpoint(parts_->context, hostAndPort);
        parts_->isV4 = endpoint.address().is_v4();
        socket.open(endpoint.protocol());
        socket.bind(endpoint);
        socket.non_blocking(true);
    } catch (const std::system_error& error) {
        throw std::runtime_error(hostAndPort + ": The server cannot listen there: " + error.code().message() +
                                 ".");
    }
    // The system may grant less.
    constexpr int bufferBytes = 4 << 20;
    std::error_code ignored;
    // NOLINTBEGIN(bugprone-unused-return-value): older Asio also returns the error.
    socket.set_option(asio::socket_base::receive_buffer_size(bufferBytes), ignored);
    socket.set_option(asio::socket_base::send_buffer_size(bufferBytes), ignored);
    // NOLINTEND(bugprone-unused-return-value)
    parts_->signals.async_wait([this](std::error_code /*error*/, int /*signal*/) {
        parts_->isToldToStop = true;
        // A second signal ends the program at once.
        parts_->signals.clear();
    });
#ifdef SIGPIPE
    // Players should not lose their game because the reader of the log has gone.
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

Network::~Network() = default;

Address Network::address() const {
    return addressOf(parts_->socket.local_endpoint());
}

std::string Network::spell(const Address& address) {
    std::string text = endpointOf(address, address.isV4()).address().to_string();
    if (!address.isV4()) {
        text.insert(text.begin(), '[');
        text += ']';
    }
    return text.append(":").append(std::to_string(address.port));
}

bool Network::receive(std::size_t most, const Receiver& take) {
    for (std::size_t total = 0; total < most; total += batchSize) {
        const std::size_t count = receiveParcels(parts_->socket, parts_->incoming);
        for (const Parcel& parcel : std::span(parts_->incoming).first(count)) {
            take(addressOf(parcel.peer), {parcel.bytes.data(), parcel.size});
        }
        if (count < batchSize) {
            return false;
        }
    }
    return true;
}

void Network::send(const Address& to, std::string_view datagram) {
    Parcel& parcel = parts_->outgoing[parts_->outgoingCount++];
    parcel.peer = endpointOf(to, parts_->isV4);
    parcel.size = datagram.copy(parcel.bytes.data(), parcel.bytes.size());
    if (parts_->outgoingCount == batchSize) {
        flush();
    }
}

void Network::flush() {
    sendParcels(parts_->socket, std::span(parts_->outgoing).first(std::exchange(parts_->outgoingCount, 0)));
}

void Network::wait(std::chrono::milliseconds longest) {
    if (!std::exchange(parts_->isWaiting, true)) {
        parts_->socket.async_wait(asio::socket_base::wait_read,
                                  [this](std::error_code /*error*/) { parts_->isWaiting = false; });
    }
    parts_->context.run_one_for(longest);
}

bool Network::isToldToStop() {
    parts_->context.poll();
    return parts_->isToldToStop;
}

} // namespace carom::server
