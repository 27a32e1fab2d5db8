#include "app/server/game/hub.h"

#include "core/base/random.h"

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
      sessionOfKey_(settings.guards.connections, KeyHash{io.secureRandom()}),
      sessionAt_(settings.guards.players) {}

std::size_t Hub::KeyHash::operator()(const Session::Key& key) const {
    const auto [high, low] = std::bit_cast<std::array<std::uint64_t, 2>>(key.address.host);
    const std::uint64_t rest = std::uint64_t{key.conversation} << 16U | key.address.port;
    return static_cast<std::size_t>(mixBits(mixBits(mixBits(secret ^ high) ^ low) ^ rest));
}

void Hub::receive(const Address& from, std::string_view bytes, double now) {
    ++counters_.received;
    Session* session = nullptr;
    const std::optional<Datagram> datagram = parseDatagram(bytes);
    if (datagram) {
        const Session::Key key{datagram->conversation, from};
        if (const auto found = sessionOfKey_.find(key); found != sessionOfKey_.end()) {
            session = found->second;
        } else if (Link::opens(*datagram)) {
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
    // An honest client's backlog of messages is never older than the idle timeout.
    sessions_.push_back(std::make_unique<Session>(Session{
        key, ++opened_, Link(key.conversation, settings_.sendsParity), RateLimit(guards.datagramRate, 1),
        RateLimit(guards.messageRate, guards.idleTimeout), now + guards.joinTimeout}));
    gate_.noteOpened(key.address);
    Session* session = sessions_.back().get();
    unproven_[opened_] = unprovenBySubnet_[{key.address.subnet(), opened_}] = session;
    return sessionOfKey_[key] = session;
}

bool Hub::makeRoomFor(const Address& address, double now) {
    const auto refuse = [&](std::string_view limit) {
        if (refusalLines_.allows(now)) {
            io_.report(Event("refused").with("address", io_.spell(address)).with("reason", limit));
        }
        return false;
    };
    if (!gate_.hasRoomFor(address)) {
        const auto oldest = unprovenBySubnet_.lower_bound({address.subnet(), 0});
        if (oldest == unprovenBySubnet_.end() || oldest->first.first != address.subnet()) {
            return refuse("max-per-address");
        }
        forget(*oldest->second);
    } else if (sessions_.size() >= settings_.guards.connections) {
        if (unproven_.empty()) {
            return refuse("max-connections");
        }
        forget(*unproven_.begin()->second);
    }
    return true;
}

void Hub::removeFromUnproven(const Session& session) {
    unproven_.erase(session.serial);
    unprovenBySubnet_.erase({session.key.address.subnet(), session.serial});
}

void Hub::forget(const Session& session) {
    gate_.noteClosed(session.key.address);
    removeFromUnproven(session);
    sessionOfKey_.erase(session.key);
    sessions_.erase(std::ranges::lower_bound(sessions_, session.serial, {}, &Session::serial));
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
