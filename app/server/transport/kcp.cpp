#include "app/server/transport/kcp.h"

#include <algorithm>
#include <utility>

namespace carom::server {
namespace {

/// Milliseconds.
constexpr std::int32_t shortestTimeout = 30;
constexpr std::int32_t longestTimeout = 60'000;
constexpr Milliseconds firstProbeGap = 500;

} // namespace

void ResendTimeout::addRoundTrip(std::int32_t sample) {
    // The peer chooses the sample, so it may be anything.
    if (sample < 0 || sample > longestTimeout) {
        return;
    }
    if (mean_ == 0) {
        mean_ = sample;
        spread_ = sample >> 1;
    } else {
        const std::int32_t error = sample - mean_;
        mean_ += error >> 3;
        spread_ += (std::abs(error) - spread_) >> (sample < mean_ - spread_ ? 5 : 2);
    }
    constexpr std::int32_t flushInterval = 10;
    value_ = std::clamp(mean_ + std::max(flushInterval, 4 * spread_), shortestTimeout, longestTimeout);
}

/// Fills packets with segments, which never span two.
class Kcp::Packer {
public:
    Packer(const Kcp& kcp, const ByteSink& send) : kcp_(kcp), send_(send) {}

    void add(Segment::Command command, Milliseconds time = 0, std::uint32_t number = 0,
             std::string_view data = {}) {
        if (filling.size() + Segment::headerBytes + data.size() > packetBytes) {
            finish();
        }
        const auto room = static_cast<std::uint16_t>(window - kcp_.unread_.size());
        putSegment(filling, {kcp_.conversation_, command, room, time, number, kcp_.expected_, data});
    }

    void finish() {
        if (!filling.empty()) {
            send_(filling);
            filling.clear();
        }
    }

private:
    const Kcp& kcp_;
    const ByteSink& send_;
    /// Empty between flushes. One for each thread spares an allocation for each packet.
    static inline thread_local std::string filling;
};

void Kcp::receive(std::string_view packet, Milliseconds now, Arrival arrival) {
    ByteReader reader(packet);
    std::optional<Milliseconds> echoed;
    while (const std::optional<Segment> segment = takeSegment(reader)) {
        if (segment->conversation != conversation_) {
            break;
        }
        if (arrival == Arrival::Direct) {
            peerWindow_ = segment->window;
        }
        release(segment->expected);
        if (segment->command == Segment::Command::Acknowledge) {
            takeAcknowledgement(*segment);
            echoed = segment->time;
        } else if (segment->command == Segment::Command::Push) {
            takePush(*segment);
        } else if (segment->command == Segment::Command::AskWindow) {
            owesWindow_ = true;
        }
    }
    if (echoed && arrival == Arrival::Direct) {
        timeout_.addRoundTrip(past(now, *echoed));
    }
}

void Kcp::release(std::uint32_t expected) {
    for (; !inFlight_.empty() && past(expected, oldestInFlight_) > 0; ++oldestInFlight_) {
        bytesInFlight_ -= inFlight_.front().data.size();
        inFlight_.pop_front();
    }
}

void Kcp::takeAcknowledgement(const Segment& segment) {
    const std::uint32_t place = segment.number - oldestInFlight_;
    if (place >= inFlight_.size() || std::exchange(inFlight_[place].isAcknowledged, true)) {
        return;
    }
    for (std::uint32_t earlier = 0; earlier < place; ++earlier) {
        inFlight_[earlier].skips += past(segment.time, inFlight_[earlier].sentAt) >= 0 ? 1 : 0;
    }
}

void Kcp::takePush(const Segment& segment) {
    const std::int32_t ahead = past(segment.number, expected_);
    if (std::cmp_greater_equal(ahead, window)) {
        return;
    }
    if (owed_.size() == window) {
        owed_.pop_back();
    }
    owed_.push_back({segment.number, segment.time});
    if (ahead == 0 && unread_.size() < window && !segment.data.empty()) {
        unread_.emplace_back(segment.data);
        ++expected_;
        deliverInOrder();
    } else if (ahead >= 0) {
        early_.try_emplace(segment.number, segment.data);
        deliverInOrder();
    }
}

void Kcp::deliverInOrder() {
    for (; unread_.size() < window; ++expected_) {
        auto next = early_.extract(expected_);
        if (!next) {
            break;
        }
        if (!next.mapped().empty()) {
            unread_.push_back(std::move(next.mapped()));
        }
    }
}

bool Kcp::read(std::string& bytes) {
    if (unread_.empty()) {
        return false;
    }
    owesWindow_ = owesWindow_ || unread_.size() == window;
    bytes += unread_.front();
    unread_.pop_front();
    deliverInOrder();
    return true;
}

bool Kcp::isProbeDue(Milliseconds now) {
    // An acknowledged segment is not sent again, so only a probe can learn that the peer has released it.
    const bool isStuck = peerWindow_ == 0 || (!inFlight_.empty() && inFlight_.front().isAcknowledged);
    if (!isStuck || probeGap_ == 0) {
        probeGap_ = isStuck ? firstProbeGap : 0;
        probedAt_ = now;
        return false;
    }
    if (now - probedAt_ < probeGap_) {
        return false;
    }
    probeGap_ = std::min<Milliseconds>(probeGap_ + probeGap_ / 2, longestTimeout);
    probedAt_ = now;
    return true;
}

bool Kcp::admitUnsent(Milliseconds now) {
    std::size_t taken = 0;
    while (taken < unsent_.size() && inFlight_.size() < std::min(window, peerWindow_)) {
        inFlight_.push_back({unsent_.substr(taken, segmentDataBytes), now});
        taken += inFlight_.back().data.size();
    }
    unsent_.erase(0, taken);
    bytesInFlight_ += taken;
    isHeldBack_ = !unsent_.empty();
    return taken > 0;
}

std::size_t Kcp::sendPushes(Milliseconds now, Packer& packer) {
    // With nothing new on the way, a second skip may never come.
    const int skipsToResend = admitUnsent(now) ? 2 : 1;
    // Past this only the timeout sends it, so that a peer cannot ask for it without end.
    constexpr int mostFastSendings = 5;
    std::size_t resent = 0;
    std::uint32_t next = oldestInFlight_;
    for (Sent& sent : inFlight_) {
        const std::uint32_t number = next++;
        if (sent.isAcknowledged) {
            continue;
        }
        if (sent.sendings == 0 || (sent.skips >= skipsToResend && sent.sendings < mostFastSendings)) {
            sent.timeout = timeout_.value();
        } else if (now - sent.sentAt >= sent.timeout) {
            sent.timeout += timeout_.value() / 2;
        } else {
            continue;
        }
        resent += sent.sendings++ > 0 ? 1 : 0;
        sent.skips = 0;
        sent.sentAt = now;
        packer.add(Segment::Command::Push, now, number, sent.data);
    }
    return resent;
}

std::size_t Kcp::flush(Milliseconds now, const ByteSink& send) {
    Packer packer(*this, send);
    for (const Acknowledgement& owed : owed_) {
        // Each segment says what is expected, which covers all below. The last is for the round trip.
        if (past(owed.number, expected_) >= 0 || &owed == &owed_.back()) {
            packer.add(Segment::Command::Acknowledge, owed.time, owed.number);
        }
    }
    owed_.clear();
    if (isProbeDue(now)) {
        packer.add(Segment::Command::AskWindow);
    }
    if (std::exchange(owesWindow_, false)) {
        packer.add(Segment::Command::TellWindow);
    }
    const std::size_t resent = sendPushes(now, packer);
    packer.finish();
    return resent;
}

Milliseconds Kcp::longestWait(Milliseconds now) const {
    return inFlight_.empty() ? 0 : now - inFlight_.front().firstSentAt;
}

} // namespace carom::server
