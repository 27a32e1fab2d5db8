#include "app/server/game/session.h"

namespace carom::server {

std::optional<ClientMessage> Session::nextMessage(std::size_t mostBytes) {
    while (true) {
        std::string_view rest = std::string_view(input).substr(taken);
        if (std::optional<ClientMessage> message = takeMessage(rest, mostBytes)) {
            taken = input.size() - rest.size();
            return message;
        }
        input.erase(0, taken);
        taken = 0;
        if (!link.stream().read(input)) {
            return std::nullopt;
        }
    }
}

void Session::send(std::string_view bytes, double now) {
    if (!bytes.empty()) {
        link.stream().write(bytes);
        sentAt = now;
    }
}

bool Session::isDueBroadcast(double now, double interval) const {
    // A little early or late, so that it falls into step with the client's moves and shares a datagram
    // with their acknowledgement. That halves the datagrams sent.
    const double wait = interval * (link.stream().owesAcknowledgement() ? 0.75 : 1.15);
    // A client that is behind is not sent positions that would be old when they arrive.
    return stage == Stage::Playing && now - broadcastAt >= wait && !link.stream().isBackedUp();
}

} // namespace carom::server
