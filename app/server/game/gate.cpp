#include "app/server/game/gate.h"

namespace carom::server {
namespace {

/// Takes the same time wherever they differ.
bool isSameSecret(std::string_view guess, std::string_view secret) {
    std::size_t difference = guess.size() ^ secret.size();
    for (std::size_t index = 0; index < guess.size(); ++index) {
        difference |= static_cast<unsigned char>(guess[index] ^ secret[index % secret.size()]);
    }
    return difference == 0;
}

} // namespace

bool RateLimit::allows(double now) {
    if (paidAt_ > now + burstSeconds_) {
        return false;
    }
    paidAt_ = std::max(paidAt_, now) + gap_;
    return true;
}

bool Gate::hasRoomFor(const Address& address) const {
    const auto found = connections_.find(address.party());
    return address.isLoopback() || found == connections_.end() ||
           found->second < settings_.connectionsOfAddress;
}

void Gate::noteClosed(const Address& address) {
    if (--connections_[address.party()] == 0) {
        connections_.erase(address.party());
    }
}

Gate::Culprit Gate::culpritAt(const Address& address, const std::string& name) {
    return {address.party(), address.isLoopback() ? name : std::string()};
}

std::optional<Parting> Gate::refusal(const Address& address, const Join& join, std::size_t players,
                                     double now) const {
    if (!settings_.token.empty() && !isSameSecret(join.token, settings_.token)) {
        return Parting::Token;
    }
    if (!isPlayerName(join.name)) {
        return Parting::Name;
    }
    if (const auto ban = bans_.find(culpritAt(address, join.name)); ban != bans_.end() && now < ban->second) {
        return Parting::Banned;
    }
    return players < settings_.players ? std::nullopt : std::optional(Parting::Full);
}

void Gate::ban(const Address& address, const std::string& name, double now) {
    constexpr std::size_t mostBans = 10'000;
    if (bans_.size() == mostBans) {
        bans_.erase(std::ranges::min_element(bans_, {}, [](const auto& ban) { return ban.second; }));
    }
    bans_[culpritAt(address, name)] = now + settings_.banTime;
}

} // namespace carom::server
