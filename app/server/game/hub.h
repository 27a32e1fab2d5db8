#pragma once

#include "app/server/game/event.h"
#include "app/server/game/session_table.h"
#include "core/authority/move_audit.h"
#include "core/base/workers.h"

namespace carom::server {

/// What a hub needs from the world outside.
class HubIo {
public:
    virtual ~HubIo() = default;

    virtual void send(const Address& to, std::string_view datagram) = 0;
    virtual void report(const Event& event) = 0;
    /// The move has no time stamp yet; the implementation adds it.
    virtual void logMove(LoggedMove move) = 0;
    virtual std::string spell(const Address& address) const = 0;
    virtual std::uint64_t secureRandom() = 0;
    /// Seconds from any origin. It serves the statistics only.
    virtual double stopwatch() const = 0;
};

struct HubCounters {
    std::size_t received = 0;
    /// Datagrams that were malformed, of no connection, or past a limit.
    std::size_t dropped = 0;
    std::size_t rebuilt = 0;
    std::size_t sent = 0;
    std::size_t resent = 0;
    /// All that were judged, whatever became of them.
    std::size_t moves = 0;
    std::size_t corrections = 0;
    std::size_t strikes = 0;
    double judgingSeconds = 0;
};

/// The whole server but for its socket, clock and files. `now` is in seconds from 0, and never runs back.
class Hub {
public:
    /// Seconds. It is also how often KCP is flushed.
    static constexpr double tickInterval = 0.01;

    Hub(std::shared_ptr<const LiveMap> liveMap, const Settings& settings, HubIo& io);

    /// Queues a datagram. Its messages are handled in the next tick.
    void receive(const Address& from, std::string_view bytes, double now);
    /// Reads messages, judges moves, broadcasts, and sends what is due.
    void tick(double now);

    void changeMap(std::shared_ptr<const LiveMap> liveMap, double now);
    /// Tells every client to leave, and takes no new ones. Tick on until no connection is left.
    void shutDown();

    std::size_t connections() const { return sessions_.size(); }
    const PlayerSet& playerSet() const { return playerSet_; }
    /// Returns the counts since the last call.
    HubCounters takeCounters();

private:
    Session* open(const Session::Key& key, double now);
    /// At a limit, evicts the oldest connection that has not answered its challenge. Forged connections never
    /// answer, and could otherwise take every place.
    bool makeRoomFor(const Address& address, double now);
    void forget(const Session& session);
    void disconnect(Session& session, double now);
    void broadcast(double now);
    void flush(double now);

    void readMessages(Session& session, double now);
    std::optional<DisconnectReason> handle(Session& session, const ClientMessage& message, double now);
    std::optional<DisconnectReason> challenge(Session& session, const Join& join, double now);
    std::optional<DisconnectReason> admit(Session& session, Answer answer, double now);
    void announce(const Judgement& judgement, double now);
    void logMove(const Session& session, Vec2 from, Vec2 to, Vec2 end);

    Settings settings_;
    HubIo& io_;
    Workers workers_;
    PlayerSet playerSet_;
    Gate gate_;
    SessionTable sessions_;
    /// Any datagram can cause a refusal, so only one a second is logged.
    RateLimit refusalLines_{1, 0};
    std::vector<Session*> sessionAt_;
    std::size_t joinsLeft_ = 0;
    bool isShuttingDown_ = false;
    HubCounters counters_;
};

} // namespace carom::server
