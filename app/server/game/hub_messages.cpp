#include "app/server/game/hub.h"
#include "core/base/overloaded.h"

#include <utility>

namespace carom::server {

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
    removeFromUnproven(session);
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

} // namespace carom::server
