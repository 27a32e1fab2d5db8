#pragma once

#include "app/server/transport/address.h"

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace carom::server {

/// The UDP socket, and the signals that end the program. Only its source file sees Asio.
class Network {
public:
    using Receiver = std::function<void(const Address& from, std::string_view datagram)>;

    /// Takes HOST:PORT. It throws a std::runtime_error that says why it cannot listen there.
    explicit Network(const std::string& hostAndPort);
    ~Network();

    Address address() const;
    static std::string spell(const Address& address);

    /// Gives the datagrams that are waiting, up to `most`. True if it stopped for that limit.
    bool receive(std::size_t most, const Receiver& take);
    /// It may wait for a flush. What the system has no room for is lost, like any datagram.
    void send(const Address& to, std::string_view datagram);
    void flush();
    /// Returns early for a datagram or a signal.
    void wait(std::chrono::milliseconds longest);
    bool isToldToStop();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace carom::server
