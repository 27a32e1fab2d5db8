#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace carom::server {

/// Where a datagram comes from.
struct Address {
    /// IPv6, with IPv4 mapped into it.
    using Host = std::array<unsigned char, 16>;

    std::uint16_t port = 0;
    Host host{};
    /// The interface, for a link-local address.
    std::uint32_t scope = 0;

    static constexpr Host mapped(std::array<unsigned char, 4> v4) {
        return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, v4[0], v4[1], v4[2], v4[3]};
    }

    bool isV4() const { return host == mapped({host[12], host[13], host[14], host[15]}); }
    bool isLoopback() const {
        return isV4() ? host[12] == 127 : host == Host{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    }
    /// The unit for limits and bans: an IPv4 address, or a whole IPv6 /64, which one user can hold.
    Host subnet() const {
        Host prefix = host;
        std::fill(prefix.begin() + (isV4() ? 16 : 8), prefix.end(), 0);
        return prefix;
    }

    friend bool operator==(const Address&, const Address&) = default;
};

} // namespace carom::server
