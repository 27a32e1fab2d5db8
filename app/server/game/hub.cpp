#include "app/server/game/hub.h"

#include "core/base/overloaded.h"

#include <utility>

namespace carom::server {
namespace {

/// Serving fewer players than this takes less time than waking a thread.
constexpr std::size_t playersPerBatch = 256;

Milliseconds linkTime(double seconds) {
    return static_cast<Milliseconds>(std::llround(seconds * 1000));
}

} // namespace

Hub::Hub(std::shared_ptr<const LiveMap> liveMap, const Settings& settings, HubIo& io)
    : settings_(settings), io_(io), workers_(static_cast<int>(settings.threads)),
      playerSet_(std::move(liveMap), settings.rules, settings.cheats), gate_(settings.guards),
      sessions_(settings.guards.connections, io.secureRandom()), sessionAt_(settings.guards.players) {}

void Hub::receive(const Address& from, std::string_view bytes, double now) {
    ++counters_.received;
    Session* session = nullptr;
    const std::optional<Datagram> datagram = parseDatagram(bytes);
    if (datagram) {
        const Session::Key key{datagram->conversation, from};
        session = sessions_.find(key);
        if (session == nullptr && Link::opens(*datagram)) {
            session = open(key, now);
        }
    }
    if (session != nullptr && session->datagrams.allows(now)) {
        counters_.rebuilt += session->link.receive(*datagram, linkTime(now));
    } else {
        ++counters_.dropped;
    }
}

Session* Hub::open(const Session::Key& key, double now) {
    const GuardSettings& guards = settings_.guards;
    if (isShuttingDown_ || !makeRoomFor(key.address, now)) {
        return nullptr;
    }
    gate_.noteOpened(key.address);
    // An honest client's backlog of messages is never older than the idle timeout.
    return &sessions_.add({key, 0, Link(key.conversation, settings_.sendsParity),
                           RateLimit(guards.datagramRate, 1),
                           RateLimit(guards.messageRate, guards.idleTimeout), now + guards.joinTimeout});
}

bool Hub::makeRoomFor(const Address& address, double now) {
    const auto refuse = [&](std::string_view limit) {
        if (refusalLines_.allows(now)) {
            io_.report(Event("refused").with("address", io_.spell(address)).with("reason", limit));
        }
        return false;
    };
    if (!gate_.hasRoomFor(address)) {
        const Session* oldest = sessions_.oldestUnprovenInSubnetOf(address);
        if (oldest == nullptr) {
            return refuse("max-per-address");
        }
        forget(*oldest);
    } else if (sessions_.size() >= settings_.guards.connections) {
        const Session* oldest = sessions_.oldestUnproven();
        if (oldest == nullptr) {
            return refuse("max-connections");
        }
        forget(*oldest);
    }
    return true;
}

void Hub::forget(const Session& session) {
    gate_.noteClosed(session.key.address);
    sessions_.remove(session);
}

void Hub::tick(double now) {
    // Finding a place is slow in a dense crowd, so a rush of joins is spread over ticks.
    constexpr std::size_t joinsInTick = 8;
    joinsLeft_ = joinsInTick;
    for (const auto& session : sessions_) {
        readMessages(*session, now);
    }
    const double began = io_.stopwatch();
    const std::vector<Judgement> judgements =
        playerSet_.judge(now, [this](std::size_t count, const auto& work) {
            workers_.forEachInBatches(count, playersPerBatch, work);
        });
    counters_.judgingSeconds += judgements.empty() ? 0 : io_.stopwatch() - began;
    for (const Judgement& judgement : judgements) {
        announce(judgement, now);
    }
    broadcast(now);
    flush(now);
}

void Hub::readMessages(Session& session, double now) {
    // The rest wait in the stream, so that one client's backlog cannot make a long tick.
    constexpr int messagesInTick = 32;
    for (int count = 0; count < messagesInTick && !session.disconnectReason; ++count) {
        if (session.stage == Session::Stage::Challenged && joinsLeft_ == 0) {
            return;
        }
        const std::optional<ClientMessage> message = session.nextMessage(settings_.guards.messageBytes);
        if (!message) {
            return;
        }
        session.disconnectReason =
            session.messages.allows(now) ? handle(session, *message, now) : DisconnectReason::Flood;
        if (session.stage == Session::Stage::Playing) {
            session.deadline = now + settings_.guards.idleTimeout;
        }
    }
}

std::optional<DisconnectReason> Hub::handle(Session& session, const ClientMessage& message, double now) {
    using Disconnect = std::optional<DisconnectReason>;
    const auto tellTime = [&](ClockQuery query) -> Disconnect {
        session.send(encode::clock(query, now), now);
        return std::nullopt;
    };
    const auto move = [&](const MoveRequest& request) -> Disconnect {
        if (!session.slot) {
            return DisconnectReason::Malformed;
        }
        playerSet_.request(*session.slot, request);
        return std::nullopt;
    };
    return std::visit(Overloaded{[&](const Join& join) { return challenge(session, join, now); },
                                 [&](Answer answer) { return admit(session, answer, now); }, tellTime, move,
                                 [](Heartbeat) { return Disconnect(); }, [](Unknown) { return Disconnect(); },
                                 [](Leave) { return Disconnect(DisconnectReason::Left); },
                                 [](Malformed) { return Disconnect(DisconnectReason::Malformed); }},
                      message);
}

std::optional<DisconnectReason> Hub::challenge(Session& session, const Join& join, double now) {
    if (session.stage != Session::Stage::Opened) {
        return DisconnectReason::Malformed;
    }
    if (join.version != protocolVersion) {
        return DisconnectReason::Version;
    }
    session.stage = Session::Stage::Challenged;
    session.join = join;
    // KCP's own numbers start at 0, so a forger could acknowledge what it never saw.
    session.challenge = io_.secureRandom();
    session.send(encode::challenge(session.challenge), now);
    return std::nullopt;
}

std::optional<DisconnectReason> Hub::admit(Session& session, Answer answer, double now) {
    if (session.stage != Session::Stage::Challenged || answer.challenge != session.challenge) {
        return DisconnectReason::Malformed;
    }
    session.link.markProven();
    sessions_.markProven(session);
    --joinsLeft_;
    const std::string address = io_.spell(session.key.address);
    const std::optional<DisconnectReason> refusal =
        gate_.refusal(session.key.address, session.join, playerSet_.size(), now);
    session.slot = refusal ? std::nullopt : playerSet_.join(session.join.name, now);
    if (!session.slot) {
        const DisconnectReason reason = refusal.value_or(DisconnectReason::NoRoom);
        io_.report(Event("refused").with("address", address).with("reason", nameOf(reason)));
        return reason;
    }
    const PlayerSet::Player& player = *playerSet_.at(*session.slot);
    sessionAt_[*session.slot] = &session;
    session.stage = Session::Stage::Playing;
    session.label = player.name;
    session.label.append("#").append(std::to_string(static_cast<std::uint32_t>(player.id)));
    session.send(encode::welcome(player, settings_, now), now);
    session.send(encode::map(playerSet_.liveMap()), now);
    io_.report(Event("joined").with("player", session.label).with("address", address));
    // Log the join as a move, so that the log also shows players who block others without ever moving.
    logMove(session, player.position, player.position, player.position);
    return std::nullopt;
}

void Hub::announce(const Judgement& judgement, double now) {
    ++counters_.moves;
    Session& session = *sessionAt_[judgement.slot];
    if (judgement.outcome == Judgement::Outcome::Made) {
        session.unconfirmed = judgement.move.number;
        logMove(session, judgement.from, judgement.move.target, judgement.end);
    }
    if (judgement.correction) {
        ++counters_.corrections;
        session.unconfirmed.reset();
        session.send(encode::correction(judgement.move.number, judgement.epoch, *judgement.correction,
                                        judgement.end, judgement.obstacle),
                     now);
    }
    if (!judgement.warning) {
        return;
    }
    session.send(encode::warning(*judgement.warning, judgement.strikes, settings_.cheats.strikes), now);
    if (earnsStrike(*judgement.warning)) {
        ++counters_.strikes;
        io_.report(Event("strike")
                       .with("player", session.label)
                       .with("reason", nameOf(*judgement.warning))
                       .with("strikes", static_cast<std::size_t>(judgement.strikes)));
    }
    if (playerSet_.at(judgement.slot)->isBanned) {
        gate_.ban(session.key.address, session.join.name, now);
        session.disconnectReason = DisconnectReason::Banned;
    }
}

void Hub::logMove(const Session& session, Vec2 from, Vec2 to, Vec2 end) {
    const LiveMap& liveMap = playerSet_.liveMap();
    io_.logMove({0,
                 {},
                 session.label,
                 liveMap.raised(from),
                 liveMap.raised(to),
                 liveMap.radius,
                 liveMap.raised(end),
                 settings_.rules});
}

void Hub::broadcast(double now) {
    std::vector<Session*> due;
    for (Session* session : sessionAt_) {
        if (session != nullptr && session->isDueBroadcast(now, 1 / settings_.view.rate)) {
            due.push_back(session);
        }
    }
    const double heartbeatInterval = std::min(1.0, settings_.guards.idleTimeout / 4);
    workers_.forEachInBatches(due.size(), playersPerBatch, [&](std::size_t index) {
        Session& session = *due[index];
        session.broadcastAt = now;
        if (const auto move = std::exchange(session.unconfirmed, std::nullopt)) {
            session.send(encode::accepted(*move, playerSet_.at(*session.slot)->position), now);
        }
        session.send(
            encode::changes(session.view.update(playerSet_, *session.slot, settings_.view, now), now), now);
        if (now - session.sentAt >= heartbeatInterval) {
            session.send(encode::heartbeat(), now);
        }
    });
}

void Hub::disconnect(Session& session, double now) {
    const DisconnectReason reason = *session.disconnectReason;
    if (const std::optional<PlayerSlot> slot = std::exchange(session.slot, std::nullopt)) {
        const PlayerSet::Player& player = *playerSet_.at(*slot);
        if (session.unconfirmed) {
            session.send(encode::accepted(*session.unconfirmed, player.position), now);
        }
        io_.report(Event("left")
                       .with("player", session.label)
                       .with("reason", nameOf(reason))
                       .with("x", player.position.x)
                       .with("z", player.position.z));
        playerSet_.leave(*slot);
        sessionAt_[*slot] = nullptr;
    }
    session.send(encode::leave(reason), now);
    session.stage = Session::Stage::Closing;
    // Seconds for the last messages to get through.
    constexpr double linger = 5;
    session.deadline = now + linger;
}

void Hub::flush(double now) {
    const GuardSettings& guards = settings_.guards;
    std::vector<const Session*> over;
    for (const auto& entry : sessions_) {
        Session& session = *entry;
        const Kcp& stream = session.link.stream();
        if (!session.disconnectReason && now >= session.deadline) {
            session.disconnectReason = DisconnectReason::Idle;
        } else if (!session.disconnectReason &&
                   (stream.queuedBytes() > guards.queuedBytes ||
                    stream.longestWait(linkTime(now)) > guards.idleTimeout * 1000)) {
            session.disconnectReason = DisconnectReason::Slow;
        }
        if (session.disconnectReason && session.stage != Session::Stage::Closing) {
            disconnect(session, now);
        }
        counters_.resent += session.link.flush(linkTime(now), [&](std::string_view datagram) {
            ++counters_.sent;
            io_.send(session.key.address, datagram);
        });
        if (session.disconnectReason && (stream.queuedBytes() == 0 || now >= session.deadline)) {
            over.push_back(&session);
        }
    }
    for (const Session* session : over) {
        forget(*session);
    }
}

void Hub::changeMap(std::shared_ptr<const LiveMap> liveMap, double now) {
    const std::vector<PlayerSlot> displaced = playerSet_.changeMap(std::move(liveMap), now);
    const std::string map = encode::map(playerSet_.liveMap());
    for (Session* session : sessionAt_) {
        if (session) {
            session->send(map, now);
        }
    }
    for (const PlayerSlot slot : displaced) {
        Session& session = *sessionAt_[slot];
        if (!playerSet_.placeAgain(slot, now)) {
            session.disconnectReason = DisconnectReason::NoRoom;
            continue;
        }
        const PlayerSet::Player& player = *playerSet_.at(slot);
        session.unconfirmed.reset();
        session.send(encode::correction(0, player.epoch, CorrectionReason::MapChanged, player.position, {}),
                     now);
        logMove(session, player.position, player.position, player.position);
    }
}

void Hub::shutDown() {
    isShuttingDown_ = true;
    for (const auto& session : sessions_) {
        session->disconnectReason = session->disconnectReason.value_or(DisconnectReason::Shutdown);
    }
}

HubCounters Hub::takeCounters() {
    return std::exchange(counters_, {});
}

} // namespace carom::server
