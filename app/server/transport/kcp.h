#pragma once

#include "app/server/transport/segment.h"

#include <deque>
#include <map>
#include <vector>

namespace carom::server {

/// Estimates how long to wait for an acknowledgement, in milliseconds.
class ResendTimeout {
public:
    void addRoundTrip(std::int32_t sample);
    std::uint32_t value() const { return value_; }

private:
    std::int32_t mean_ = 0;
    std::int32_t spread_ = 0;
    std::uint32_t value_ = 200;
};

/// One end of a reliable stream of bytes, as kcp-go speaks it with no-delay, fast resend and no congestion
/// control. It has no socket and no clock: its owner hands it packets and the time, and flushes it often.
class Kcp {
public:
    /// Segments, each way.
    static constexpr std::uint16_t window = 128;
    /// An MTU of 1,350 less the FEC header.
    static constexpr std::size_t packetBytes = 1342;
    static constexpr std::size_t segmentDataBytes = packetBytes - Segment::headerBytes;

    /// What a rebuilt packet says of the window and the round trip is out of date.
    enum class Arrival { Direct, Rebuilt };

    explicit Kcp(std::uint32_t conversation) : conversation_(conversation) {}

    /// Stops at the first segment that is broken or of another conversation.
    void receive(std::string_view packet, Milliseconds now, Arrival arrival = Arrival::Direct);
    /// Appends the next portion of the stream. False when there is none yet.
    bool read(std::string& bytes);

    void write(std::string_view bytes) { unsent_ += bytes; }
    /// Gives the packets that are due, and returns how many segments it sent again.
    std::size_t flush(Milliseconds now, const ByteSink& send);

    /// Written, and not yet released by the peer.
    std::size_t queuedBytes() const { return unsent_.size() + bytesInFlight_; }
    /// The peer is not keeping up with what was flushed.
    bool isBackedUp() const { return isHeldBack_ || inFlight_.size() >= window / 4; }
    bool owesAcknowledgement() const { return !owed_.empty(); }
    /// How long the oldest unacknowledged segment has waited.
    Milliseconds longestWait(Milliseconds now) const;

private:
    struct Sent {
        std::string data;
        Milliseconds firstSentAt = 0;
        Milliseconds sentAt = 0;
        Milliseconds timeout = 0;
        int sendings = 0;
        /// How many later segments were acknowledged since it was sent.
        int skips = 0;
        bool isAcknowledged = false;
    };

    struct Acknowledgement {
        std::uint32_t number = 0;
        Milliseconds time = 0;
    };

    class Packer;

    void release(std::uint32_t expected);
    void takeAcknowledgement(const Segment& segment);
    void takePush(const Segment& segment);
    void deliverInOrder();
    bool isProbeDue(Milliseconds now);
    bool admitUnsent(Milliseconds now);
    std::size_t sendPushes(Milliseconds now, Packer& packer);

    std::uint32_t conversation_;

    std::string unsent_;
    bool isHeldBack_ = false;
    /// Numbered from oldestInFlight_.
    std::deque<Sent> inFlight_;
    std::uint32_t oldestInFlight_ = 0;
    std::size_t bytesInFlight_ = 0;
    std::uint16_t peerWindow_ = 32;
    ResendTimeout timeout_;
    /// 0 while the peer's window is open.
    Milliseconds probeGap_ = 0;
    Milliseconds probedAt_ = 0;

    std::uint32_t expected_ = 0;
    std::map<std::uint32_t, std::string> early_;
    std::deque<std::string> unread_;
    std::vector<Acknowledgement> owed_;
    bool owesWindow_ = false;
};

} // namespace carom::server
