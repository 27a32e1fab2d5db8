#include "app/server/game/gate.h"

namespace carom::server {
namespace {

/// Compares in constant time, so that timing does not give the secret away.
bool isSameSecret(std::string_view guess, std::string_view secret) {
    std::size_t difference = guess.size() ^ secret.size();
    for (std::size_t index = 0; index < guess.size(); ++index) {
        difference |= static_cast<unsigned char>(guess[index] ^ secret[index % secret.size()]);
    }
    return difference == 0;
}

} // namespace

bool RateLimit::allows(double now) {
    if (fullAt_ > now + burstSeconds_) {
        return false;
    }
    fullAt_ = std::max(fullAt_, now) + gap_;
    return true;
}

bool Gate::hasRoomFor(const Address& address) const {
    const auto found = connections_.find(address.subnet());
    return address.isLoopback() || found == connections_.end() ||
           found->second < settings_.connectionsOfAddress;
}

void Gate::noteClosed(const Address& address) {
    if (--connections_[address.subnet()] == 0) {
        connections_.erase(address.subnet());
    }
}

Gate::BanKey Gate::banKeyOf(const Address& address, const std::string& name) {
    return {address.subnet(), address.isLoopback() ? name : std::string()};
}

std::optional<DisconnectReason> Gate::refusal(const Address& address, const Join& join, std::size_t players,
                                              double now) const {
    if (!settings_.token.empty() && !isSameSecret(join.token, settings_.token)) {
        return DisconnectReason::Token;
    }
    if (!isPlayerName(join.name)) {
        return DisconnectReason::Name;
    }
    if (const auto ban = bans_.find(banKeyOf(address, join.name)); ban != bans_.end() && now < ban->second) {
        return DisconnectReason::Banned;
    }
    return players < settings_.players ? std::nullopt : std::optional(DisconnectReason::Full);
}

void Gate::ban(const Address& address, const std::string& name, double now) {
    constexpr std::size_t mostBans = 10'000;
    if (bans_.size() == mostBans) {
        bans_.erase(std::ranges::min_element(bans_, {}, [](const auto& ban) { return ban.second; }));
    }
    bans_[banKeyOf(address, name)] = now + settings_.banTime;
}

} // namespace carom::server
