#include "app/server/game/hub.h"
#include "core/base/overloaded.h"

#include <utility>

namespace carom::server {

void Hub::readMessages(Session& session, double now) {
    // The rest wait in the stream, so that one client's backlog cannot make a long tick.
    constexpr int messagesInTick = 32;
    for (int count = 0; count < messagesInTick && !session.parting; ++count) {
        if (session.stage == Session::Stage::Challenged && joinsLeft_ == 0) {
            return;
        }
        const std::optional<ClientMessage> message = session.nextMessage(settings_.guards.messageBytes);
        if (!message) {
            return;
        }
        session.parting = session.messages.allows(now) ? handle(session, *message, now) : Parting::Flood;
        if (session.stage == Session::Stage::Playing) {
            session.deadline = now + settings_.guards.idleTimeout;
        }
    }
}

std::optional<Parting> Hub::handle(Session& session, const ClientMessage& message, double now) {
    using Outcome = std::optional<Parting>;
    const auto tellTime = [&](ClockQuery query) -> Outcome {
        session.send(encode::clock(query, now), now);
        return std::nullopt;
    };
    const auto move = [&](const MoveRequest& request) -> Outcome {
        if (!session.seat) {
            return Parting::Malformed;
        }
        crowd_.request(*session.seat, request);
        return std::nullopt;
    };
    return std::visit(Overloaded{[&](const Join& join) { return challenge(session, join, now); },
                                 [&](Answer answer) { return admit(session, answer, now); }, tellTime, move,
                                 [](Heartbeat) { return Outcome(); }, [](Unknown) { return Outcome(); },
                                 [](Leave) { return Outcome(Parting::Left); },
                                 [](Malformed) { return Outcome(Parting::Malformed); }},
                      message);
}

std::optional<Parting> Hub::challenge(Session& session, const Join& join, double now) {
    if (session.stage != Session::Stage::Opened) {
        return Parting::Malformed;
    }
    if (join.version != protocolVersion) {
        return Parting::Version;
    }
    session.stage = Session::Stage::Challenged;
    session.join = join;
    // KCP's own numbers start at 0, so a forger could acknowledge what it never saw.
    session.challenge = surroundings_.unguessable();
    session.send(encode::challenge(session.challenge), now);
    return std::nullopt;
}

std::optional<Parting> Hub::admit(Session& session, Answer answer, double now) {
    if (session.stage != Session::Stage::Challenged || answer.challenge != session.challenge) {
        return Parting::Malformed;
    }
    session.link.markProven();
    dropStranger(session);
    --joinsLeft_;
    const std::string address = surroundings_.spell(session.key.address);
    const std::optional<Parting> refusal =
        gate_.refusal(session.key.address, session.join, crowd_.size(), now);
    session.seat = refusal ? std::nullopt : crowd_.join(session.join.name, now);
    if (!session.seat) {
        const Parting parting = refusal.value_or(Parting::NoRoom);
        surroundings_.report(Event("refused").with("address", address).with("reason", nameOf(parting)));
        return parting;
    }
    const PlayerSet::Player& player = *crowd_.at(*session.seat);
    sessionAt_[*session.seat] = &session;
    session.stage = Session::Stage::Playing;
    session.label = player.name;
    session.label.append("#").append(std::to_string(static_cast<std::uint32_t>(player.id)));
    session.send(encode::welcome(player, settings_, now), now);
    session.send(encode::map(crowd_.venue()), now);
    surroundings_.report(Event("joined").with("player", session.label).with("address", address));
    // Or a reader of the log would not know of a player who stands in another's way without ever moving.
    logMove(session, player.position, player.position, player.position);
    return std::nullopt;
}

void Hub::announce(const Judgement& judgement, double now) {
    ++tally_.moves;
    Session& session = *sessionAt_[judgement.seat];
    if (judgement.fate == Judgement::Fate::Made) {
        session.unconfirmed = judgement.move.number;
        logMove(session, judgement.from, judgement.move.target, judgement.end);
    }
    if (judgement.correction) {
        ++tally_.corrections;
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
        ++tally_.strikes;
        surroundings_.report(Event("strike")
                                 .with("player", session.label)
                                 .with("reason", nameOf(*judgement.warning))
                                 .with("strikes", static_cast<std::size_t>(judgement.strikes)));
    }
    if (crowd_.at(judgement.seat)->isBanned) {
        gate_.ban(session.key.address, session.join.name, now);
        session.parting = Parting::Banned;
    }
}

void Hub::logMove(const Session& session, Vec2 from, Vec2 to, Vec2 end) {
    const LiveMap& venue = crowd_.venue();
    surroundings_.logMove({0,
                           {},
                           session.label,
                           venue.raised(from),
                           venue.raised(to),
                           venue.radius,
                           venue.raised(end),
                           settings_.rules});
}

} // namespace carom::server
