#pragma once

#include "app/server/game/gate.h"
#include "app/server/game/view.h"
#include "app/server/transport/link.h"

namespace carom::server {

/// All that the server holds for one connection. Times are in seconds.
struct Session {
    enum class Stage { Opened, Challenged, Playing, Closing };

    /// It includes KCP's conversation id, so that forging an address is not enough to disturb a connection.
    struct Key {
        std::uint32_t conversation = 0;
        Address address;

        friend bool operator==(const Key&, const Key&) = default;
    };

    /// Empty until a whole one has arrived.
    std::optional<ClientMessage> nextMessage(std::size_t mostBytes);
    void send(std::string_view bytes, double now);
    bool isDueBroadcast(double now, double interval) const;

    Key key;
    /// Counts connections as they open.
    std::uint64_t serial = 0;
    Link link;
    RateLimit datagrams;
    RateLimit messages;
    /// When it times out; while it is closing, when it is dropped.
    double deadline = 0;

    Stage stage = Stage::Opened;
    /// Read from the stream, and taken up to `taken`.
    std::string input = {};
    std::size_t taken = 0;
    Join join = {};
    std::uint64_t challenge = 0;
    /// Set when it is to be closed. Closing waits until its last moves are judged.
    std::optional<DisconnectReason> disconnectReason = {};

    std::optional<PlayerSlot> slot = {};
    /// The name and the id, as the logs have them.
    std::string label = {};
    View view = {};
    /// The last accepted move, until the client has been told of it.
    std::optional<std::uint32_t> unconfirmed = {};
    double broadcastAt = 0;
    double sentAt = 0;
};

} // namespace carom::server
