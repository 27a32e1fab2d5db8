#include "app/server/program/network.h"

#include "app/server/transport/fec.h"

#include <asio/ip/udp.hpp>
#include <asio/signal_set.hpp>

#include <charconv>
#include <csignal>
#include <utility>

namespace carom::server {
namespace {

using Endpoint = asio::ip::udp::endpoint;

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
    const auto v4 = std::find_if(found.begin(), found.end(),
                                 [](const auto& entry) { return entry.endpoint().address().is_v4(); });
    return (v4 == found.end() ? found.begin() : v4)->endpoint();
}

} // namespace

struct Network::Parts {
    asio::io_context context{1};
    asio::ip::udp::socket socket{context};
    asio::signal_set signals{context, SIGINT, SIGTERM};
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
    socket.set_option(asio::socket_base::receive_buffer_size(bufferBytes), ignored);
    socket.set_option(asio::socket_base::send_buffer_size(bufferBytes), ignored);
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
    // One byte more shows that a datagram is too long.
    std::array<char, Datagram::mostBytes + 1> buffer{};
    Endpoint sender;
    for (std::size_t count = 0; count < most; ++count) {
        std::error_code error;
        const std::size_t size = parts_->socket.receive_from(asio::buffer(buffer), sender, 0, error);
        if (error == asio::error::would_block) {
            return false;
        }
        // Any other error concerns one datagram, such as one that was sent to a closed port.
        if (!error) {
            take(addressOf(sender), {buffer.data(), size});
        }
    }
    return true;
}

void Network::send(const Address& to, std::string_view datagram) {
    std::error_code ignored;
    parts_->socket.send_to(asio::buffer(datagram), endpointOf(to, parts_->isV4), 0, ignored);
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
