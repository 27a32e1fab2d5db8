#include "app/server/transport/kcp.h"
#include "core/base/random.h"
#include "tests/support/test_suite.h"

namespace carom::server {
namespace {

using Command = Segment::Command;
using Numbers = std::vector<std::uint32_t>;

constexpr std::uint32_t conversation = 9;

std::string packetOf(Command command, std::uint32_t number, std::string_view data = {},
                     std::uint32_t expected = 0, std::uint16_t window = 128, Milliseconds time = 0) {
    std::string packet;
    putSegment(packet, {conversation, command, window, time, number, expected, data});
    return packet;
}

/// The numbers of the segments of one kind that a flush sends.
Numbers flushed(Kcp& kcp, Milliseconds now, Command command) {
    Numbers numbers;
    kcp.flush(now, [&](std::string_view packet) {
        ByteReader reader(packet);
        while (const auto segment = takeSegment(reader)) {
            if (segment->command == command) {
                numbers.push_back(segment->number);
            }
        }
    });
    return numbers;
}

std::string readAll(Kcp& kcp) {
    std::string bytes;
    while (kcp.read(bytes)) {
    }
    return bytes;
}

} // namespace

class KcpTest : public QObject {
    Q_OBJECT

private slots:
    void streamsSurviveLossReorderingAndDuplicatesWhileTheClockWraps() {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Random random(seed);
            std::array ends{Kcp(conversation), Kcp(conversation)};
            std::array<std::string, 2> written;
            std::array<std::string, 2> read;
            std::multimap<int, std::pair<int, std::string>> underWay;
            for (int elapsed = 0; elapsed < 20'000; elapsed += 10) {
                const Milliseconds now = Milliseconds{0xFFFFFC00} + elapsed;
                while (!underWay.empty() && underWay.begin()->first <= elapsed) {
                    const auto [end, packet] = underWay.extract(underWay.begin()).mapped();
                    ends[end].receive(packet, now);
                }
                for (const int end : {0, 1}) {
                    const std::string more(elapsed < 2000 ? random.below(4000) : 0,
                                           static_cast<char>(elapsed));
                    written[end] += more;
                    ends[end].write(more);
                    // A long pause in reading closes the window.
                    read[end] += elapsed > 300 && elapsed < 4000 ? std::string() : readAll(ends[end]);
                    ends[end].flush(now, [&](std::string_view packet) {
                        QVERIFY(packet.size() <= Kcp::packetBytes);
                        for (int copies = std::array{0, 0, 0, 1, 1, 1, 1, 1, 1, 2}[random.below(10)];
                             copies > 0; --copies) {
                            underWay.emplace(elapsed + random.below(80), std::pair(1 - end, packet));
                        }
                    });
                }
            }
            QVERIFY(read[0] == written[1] && read[1] == written[0]);
            QCOMPARE(ends[0].queuedBytes() + ends[1].queuedBytes(), 0U);
        }
    }

    void anUnansweredSegmentIsSentAtGapsThatGrowByHalfTheTimeout() {
        Kcp kcp(conversation);
        kcp.write("a");
        Numbers times;
        for (Milliseconds now = 0; now < 1500; now += 10) {
            if (!flushed(kcp, now, Command::Push).empty()) {
                times.push_back(now);
            }
        }
        QCOMPARE(times, (Numbers{0, 200, 500, 900, 1400}));
        QCOMPARE(kcp.longestWait(1500), 1500U);
    }

    void theTimeoutFollowsTheRoundTrip() {
        ResendTimeout timeout;
        timeout.addRoundTrip(-1);
        timeout.addRoundTrip(std::numeric_limits<std::int32_t>::max());
        QCOMPARE(timeout.value(), 200U);
        timeout.addRoundTrip(100);
        QCOMPARE(timeout.value(), 300U);
        timeout.addRoundTrip(180);
        QCOMPARE(timeout.value(), 110U + 4 * 57);
        for (int sample = 0; sample < 300; ++sample) {
            timeout.addRoundTrip(1);
        }
        QCOMPARE(timeout.value(), 30U);
    }

    void aSkippedSegmentIsSentAgainAtOnceButNotWithoutEnd() {
        Kcp kcp(conversation);
        kcp.write(std::string(10 * Kcp::segmentDataBytes, 'a'));
        QCOMPARE(flushed(kcp, 0, Command::Push).size(), 10U);
        for (std::uint32_t number = 1; number < 10; ++number) {
            kcp.receive(packetOf(Command::Acknowledge, number, {}, 0, 128, 1), 1);
            QCOMPARE(flushed(kcp, 1, Command::Push), Numbers(number < 5 ? 1 : 0, 0));
        }
    }

    void onlyThePeersWindowIsSentAndAClosedOneIsProbed() {
        Kcp kcp(conversation);
        kcp.write(std::string(500 * Kcp::segmentDataBytes, 'a'));
        QCOMPARE(flushed(kcp, 0, Command::Push).size(), 32U);
        kcp.receive(packetOf(Command::TellWindow, 0, {}, 32, 0), 1);
        kcp.receive(packetOf(Command::TellWindow, 0, {}, 32, 99), 1, Kcp::Arrival::Rebuilt);
        QCOMPARE(flushed(kcp, 10, Command::Push).size(), 0U);
        QVERIFY(kcp.isBackedUp());
        QCOMPARE(flushed(kcp, 500, Command::AskWindow).size(), 0U);
        QCOMPARE(flushed(kcp, 510, Command::AskWindow).size(), 1U);
        kcp.receive(packetOf(Command::TellWindow, 0, {}, 32, 9999), 520);
        QCOMPARE(flushed(kcp, 520, Command::Push).size(), 128U);
    }

    void whatAPeerCanMakeUsHoldIsBounded() {
        Kcp kcp(conversation);
        for (std::uint32_t number = 0; number < 1000; ++number) {
            kcp.receive(packetOf(Command::Push, number, "a"), 0);
        }
        QVERIFY(flushed(kcp, 0, Command::Acknowledge).size() <= Kcp::window);
        QCOMPARE(readAll(kcp).size(), 2U * Kcp::window);
        QCOMPARE(flushed(kcp, 10, Command::TellWindow).size(), 1U);
    }

    void parsingStopsAtABadSegmentAndKeepsWhatCameBefore() {
        std::string foreign = packetOf(Command::Push, 1, "b");
        foreign[0] = 8;
        for (const std::string& bad : {foreign, packetOf(Command{85}, 1, "b")}) {
            Kcp kcp(conversation);
            kcp.receive(packetOf(Command::Push, 0, "a").append(bad).append(packetOf(Command::Push, 1, "c")),
                        0);
            QCOMPARE(readAll(kcp), "a");
        }
        Kcp kcp(conversation);
        kcp.receive(packetOf(Command::Push, 0, "cut").substr(0, 26), 0);
        kcp.receive(packetOf(Command::Push, 0).append(packetOf(Command::Push, 1, "b")), 0);
        QCOMPARE(readAll(kcp), "b");
        // An empty push would stall kcp-go for good.
        kcp.write({});
        QCOMPARE(flushed(kcp, 0, Command::Push).size(), 0U);
    }
};

CAROM_TEST_SUITE(KcpTest)

} // namespace carom::server

#include "kcp_test.moc"
