#include "app/server/game/session_table.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>

namespace carom::server {

std::size_t SessionTable::KeyHash::operator()(const Session::Key& key) const {
    const auto [high, low] = std::bit_cast<std::array<std::uint64_t, 2>>(key.address.host);
    const std::uint64_t rest = std::uint64_t{key.conversation} << 16U | key.address.port;
    return static_cast<std::size_t>(mixBits(mixBits(mixBits(secret ^ high) ^ low) ^ rest));
}

Session* SessionTable::find(const Session::Key& key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? nullptr : found->second;
}

Session* SessionTable::oldestUnproven() const {
    return unproven_.empty() ? nullptr : unproven_.begin()->second;
}

Session* SessionTable::oldestUnprovenInSubnetOf(const Address& address) const {
    const auto oldest = unprovenBySubnet_.lower_bound({address.subnet(), 0});
    return oldest != unprovenBySubnet_.end() && oldest->first.first == address.subnet() ? oldest->second
                                                                                        : nullptr;
}

Session& SessionTable::add(Session session) {
    Session& added = *sessions_.emplace_back(std::make_unique<Session>(std::move(session)));
    added.serial = ++lastSerial_;
    unproven_[added.serial] = unprovenBySubnet_[{added.key.address.subnet(), added.serial}] = &added;
    byKey_[added.key] = &added;
    return added;
}

void SessionTable::markProven(const Session& session) {
    unproven_.erase(session.serial);
    unprovenBySubnet_.erase({session.key.address.subnet(), session.serial});
}

void SessionTable::remove(const Session& session) {
    markProven(session);
    byKey_.erase(session.key);
    sessions_.erase(std::ranges::lower_bound(sessions_, session.serial, {}, &Session::serial));
}

} // namespace carom::server
