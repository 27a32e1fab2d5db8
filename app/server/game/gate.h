#pragma once

#include "app/server/game/protocol.h"
#include "app/server/game/settings.h"
#include "app/server/transport/address.h"

#include <map>

namespace carom::server {

/// A token bucket: allows `rate` events a second, and a burst after a quiet time.
class RateLimit {
public:
    RateLimit(double rate, double burstSeconds) : gap_(1 / rate), burstSeconds_(burstSeconds) {}

    bool allows(double now);

private:
    double gap_;
    double burstSeconds_;
    /// When the bucket will be full again.
    double fullAt_ = 0;
};

/// Decides who may connect and join. All programs of one machine share the loopback address, so that has
/// no limit of its own, and a ban there holds only the player's name.
class Gate {
public:
    explicit Gate(GuardSettings settings) : settings_(std::move(settings)) {}

    bool hasRoomFor(const Address& address) const;
    void noteOpened(const Address& address) { ++connections_[address.subnet()]; }
    void noteClosed(const Address& address);

    /// Why this client may not join; empty if it may. `players` is how many have joined.
    std::optional<DisconnectReason> refusal(const Address& address, const Join& join, std::size_t players,
                                            double now) const;
    void ban(const Address& address, const std::string& name, double now);

private:
    using BanKey = std::pair<Address::Host, std::string>;

    static BanKey banKeyOf(const Address& address, const std::string& name);

    GuardSettings settings_;
    std::map<Address::Host, std::size_t> connections_;
    /// When each ban ends.
    std::map<BanKey, double> bans_;
};

} // namespace carom::server
