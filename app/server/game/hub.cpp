#include "app/server/game/hub.h"

#include "app/server/game/workers.h"

#include <utility>

namespace carom::server {
namespace {

Milliseconds linkTime(double seconds) {
    return static_cast<Milliseconds>(std::llround(seconds * 1000));
}

} // namespace

Hub::Hub(std::shared_ptr<const Venue> venue, const Settings& settings, Surroundings& surroundings)
    : settings_(settings), surroundings_(surroundings), workers_(makeWorkers(settings.threads)),
      crowd_(std::move(venue), settings.rules, settings.cheats), gate_(settings.guards),
      sessionAt_(settings.guards.players) {}

void Hub::receive(const Address& from, std::string_view bytes, double now) {
    ++tally_.received;
    Session* session = nullptr;
    const std::optional<Datagram> datagram = parseDatagram(bytes);
    if (datagram) {
        const Key key{datagram->conversation, from};
        if (const auto found = sessions_.find(key); found != sessions_.end()) {
            session = &found->second;
        } else if (Link::opens(*datagram)) {
            session = open(key, now);
        }
    }
    if (session != nullptr && session->datagrams.allows(now)) {
        tally_.rebuilt += session->link.receive(*datagram, linkTime(now));
    } else {
        ++tally_.dropped;
    }
}

Session* Hub::open(const Key& key, double now) {
    const auto& [conversation, address] = key;
    const GuardSettings& guards = settings_.guards;
    if (isShuttingDown_ || !gate_.hasRoomFor(address)) {
        return nullptr;
    }
    if (sessions_.size() >= guards.connections) {
        if (strangers_.empty()) {
            return nullptr;
        }
        // Or forged addresses, which never answer, could hold every connection.
        forget(sessions_.find(strangers_.begin()->second));
    }
    gate_.noteOpened(address);
    strangers_.emplace(++opened_, key);
    // An honest client's backlog of messages is never older than the idle timeout.
    Session session{address,
                    opened_,
                    Link(conversation, settings_.sendsParity),
                    RateLimit(guards.datagramRate, 1),
                    RateLimit(guards.messageRate, guards.idleTimeout),
                    now + guards.joinTimeout};
    return &sessions_.emplace(key, std::move(session)).first->second;
}

Hub::Sessions::iterator Hub::forget(Sessions::iterator entry) {
    gate_.noteClosed(entry->second.address);
    strangers_.erase(entry->second.serial);
    return sessions_.erase(entry);
}

void Hub::tick(double now) {
    // Finding a place is slow in a throng, so a rush of joins is spread over ticks.
    constexpr std::size_t joinsInTick = 8;
    joinsLeft_ = joinsInTick;
    for (auto& [key, session] : sessions_) {
        readMessages(session, now);
    }
    const double began = surroundings_.stopwatch();
    const std::vector<Judgement> judgements = crowd_.judge(now, workers_);
    tally_.judgingSeconds += judgements.empty() ? 0 : surroundings_.stopwatch() - began;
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
    workers_(due.size(), [&](std::size_t index) {
        Session& session = *due[index];
        session.broadcastAt = now;
        if (const auto move = std::exchange(session.unconfirmed, std::nullopt)) {
            session.send(encode::accepted(*move, crowd_.at(*session.seat)->position), now);
        }
        session.send(encode::changes(session.view.update(crowd_, *session.seat, settings_.view, now), now),
                     now);
        if (now - session.sentAt >= heartbeatInterval) {
            session.send(encode::heartbeat(), now);
        }
    });
}

void Hub::part(Session& session, double now) {
    const Parting parting = *session.parting;
    if (const std::optional<Seat> seat = std::exchange(session.seat, std::nullopt)) {
        const Crowd::Player& player = *crowd_.at(*seat);
        if (session.unconfirmed) {
            session.send(encode::accepted(*session.unconfirmed, player.position), now);
        }
        surroundings_.report(Event("left")
                                 .with("player", session.label)
                                 .with("reason", nameOf(parting))
                                 .with("x", player.position.x)
                                 .with("z", player.position.z));
        crowd_.leave(*seat);
        sessionAt_[*seat] = nullptr;
    }
    session.send(encode::leave(parting), now);
    session.stage = Session::Stage::Parting;
    // Seconds for the last messages to get through.
    constexpr double linger = 5;
    session.deadline = now + linger;
}

void Hub::flush(double now) {
    const GuardSettings& guards = settings_.guards;
    for (auto entry = sessions_.begin(); entry != sessions_.end();) {
        Session& session = entry->second;
        const Kcp& stream = session.link.stream();
        if (!session.parting && now >= session.deadline) {
            session.parting = Parting::Idle;
        } else if (!session.parting && (stream.queuedBytes() > guards.queuedBytes ||
                                        stream.longestWait(linkTime(now)) > guards.idleTimeout * 1000)) {
            session.parting = Parting::Slow;
        }
        if (session.parting && session.stage != Session::Stage::Parting) {
            part(session, now);
        }
        tally_.resent += session.link.flush(linkTime(now), [&](std::string_view datagram) {
            ++tally_.sent;
            surroundings_.send(session.address, datagram);
        });
        const bool isOver = session.parting && (stream.queuedBytes() == 0 || now >= session.deadline);
        entry = isOver ? forget(entry) : std::next(entry);
    }
}

void Hub::changeVenue(std::shared_ptr<const Venue> venue, double now) {
    const std::vector<Seat> displaced = crowd_.changeVenue(std::move(venue), now);
    const std::string map = encode::map(crowd_.venue());
    for (Session* session : sessionAt_) {
        if (session) {
            session->send(map, now);
        }
    }
    for (const Seat seat : displaced) {
        Session& session = *sessionAt_[seat];
        if (!crowd_.placeAgain(seat, now)) {
            session.parting = Parting::NoRoom;
            continue;
        }
        const Crowd::Player& player = *crowd_.at(seat);
        session.unconfirmed.reset();
        session.send(encode::correction(0, player.epoch, Setback::MapChanged, player.position, {}), now);
        logMove(session, player.position, player.position, player.position);
    }
}

void Hub::shutDown() {
    isShuttingDown_ = true;
    for (auto& [key, session] : sessions_) {
        session.parting = session.parting.value_or(Parting::Shutdown);
    }
}

Tally Hub::takeTally() {
    return std::exchange(tally_, {});
}

} // namespace carom::server
