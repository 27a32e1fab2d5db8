#pragma once

#include "app/server/game/session.h"

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

namespace carom::server {

/// Owns the open connections, and knows which of them have not yet proven their address.
class SessionTable {
public:
    /// Clients choose their keys, and `secret` keeps them from making those collide.
    SessionTable(std::size_t capacity, std::uint64_t secret) : byKey_(capacity, KeyHash{secret}) {}

    /// Oldest first.
    auto begin() const { return sessions_.begin(); }
    auto end() const { return sessions_.end(); }
    std::size_t size() const { return sessions_.size(); }

    /// These three give null if there is none.
    Session* find(const Session::Key& key) const;
    Session* oldestUnproven() const;
    Session* oldestUnprovenInSubnetOf(const Address& address) const;

    /// Gives the session its serial number. It starts unproven.
    Session& add(Session session);
    void markProven(const Session& session);
    void remove(const Session& session);

private:
    struct KeyHash {
        std::size_t operator()(const Session::Key& key) const;

        std::uint64_t secret = 0;
    };

    std::vector<std::unique_ptr<Session>> sessions_;
    std::unordered_map<Session::Key, Session*, KeyHash> byKey_;
    /// By serial number.
    std::map<std::uint64_t, Session*> unproven_;
    /// The same, by subnet first.
    std::map<std::pair<Address::Host, std::uint64_t>, Session*> unprovenBySubnet_;
    std::uint64_t lastSerial_ = 0;
};

} // namespace carom::server
