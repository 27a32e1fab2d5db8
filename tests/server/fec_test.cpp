#include "app/server/transport/link.h"
#include "tests/support/test_suite.h"

#include <set>

namespace carom::server {
namespace {

using Datagrams = std::vector<std::string>;

/// As kcp-go 5.6.1 sends the ten writes "hi", then "1" to "9".
Datagrams tenWrites() {
    Datagrams packets(dataShards);
    for (std::uint32_t number = 0; number < dataShards; ++number) {
        const std::string data = number == 0 ? "hi" : std::to_string(number);
        putSegment(packets[number], {0x3A8F29D0, Segment::Command::Push, 128, 1, number, 0, data});
    }
    return packets;
}

Datagrams encoded(const Datagrams& packets) {
    FecEncoder encoder;
    Datagrams datagrams;
    for (const std::string& packet : packets) {
        encoder.send(packet, [&](std::string_view datagram) { datagrams.emplace_back(datagram); });
    }
    return datagrams;
}

std::multiset<std::string> rebuiltFrom(const Datagrams& datagrams) {
    FecDecoder decoder;
    std::multiset<std::string> rebuilt;
    for (const std::string& datagram : datagrams) {
        decoder.take(*parseDatagram(datagram), [&](std::string_view packet) { rebuilt.emplace(packet); });
    }
    return rebuilt;
}

} // namespace

class FecTest : public QObject {
    Q_OBJECT

private slots:
    void theBytesAreThoseOfKcpGo() {
        const Datagrams sent = encoded(tenWrites());
        const auto hex = [&](std::size_t place) { return QByteArray::fromStdString(sent.at(place)).toHex(); };
        QCOMPARE(sent.size(), groupShards);
        QCOMPARE(hex(0), "00000000f1001c00d0298f3a51008000010000000000000000000000020000006869");
        QCOMPARE(hex(10), "0a000000f200bb00d0298f3a51008000010000000a000000000000009f00000079d7");
        QCOMPARE(hex(11), "0b000000f200de00d0298f3a51008000010000000b00000000000000a6000000040b");
        QCOMPARE(hex(12), "0c000000f2000100d0298f3a51008000010000000c00000000000000dd0000006eac");
        QCOMPARE(parseDatagram(sent[12])->conversation, 0x3A8F29D0U);
    }

    void everyLossOfUpToThreeIsRebuiltAndNoMore() {
        Datagrams packets;
        for (std::size_t place = 0; place < 2 * dataShards; ++place) {
            packets.emplace_back(24 + place * 337 % 1319, static_cast<char>(place + 1));
        }
        const Datagrams sent = encoded(packets);
        for (unsigned lost = 0; lost < 1U << groupShards; ++lost) {
            if (std::popcount(lost) > 4) {
                continue;
            }
            Datagrams arrived(sent.begin(), sent.begin() + groupShards);
            std::multiset<std::string> expected;
            for (std::size_t place = 0; place < groupShards; ++place) {
                if ((lost >> place & 1U) == 0) {
                    arrived.insert(arrived.end(), 2, sent[groupShards + place]);
                } else if (place < dataShards && std::popcount(lost) <= 3) {
                    expected.insert(packets[dataShards + place]);
                }
            }
            QVERIFY(rebuiltFrom(arrived) == expected);
        }
    }

    void brokenOrForeignParityRebuildsNothing() {
        Datagrams sent = encoded(tenWrites());
        sent.erase(sent.begin());
        QCOMPARE(rebuiltFrom(sent).size(), 1U);
        Datagrams changed = sent;
        changed[9].resize(25);
        QCOMPARE(rebuiltFrom(changed).size(), 0U);
        changed = sent;
        changed[9][7] = 0x70;
        QCOMPARE(rebuiltFrom(changed).size(), 0U);
        // Parity among the first ten means other shard counts.
        changed = sent;
        changed[4][4] = '\xF2';
        QCOMPARE(rebuiltFrom(changed).size(), 0U);
    }

    void aLinkDeliversWhatItRebuildsAndAnswersInKind() {
        for (const bool offersParity : {false, true}) {
            Link link(0x3A8F29D0, offersParity);
            link.markProven();
            const Datagrams sent = encoded(tenWrites());
            QVERIFY(Link::opens(*parseDatagram(sent[0])));
            for (std::size_t place = 3; place < groupShards; ++place) {
                QVERIFY(!Link::opens(*parseDatagram(sent[place])));
                QCOMPARE(link.receive(*parseDatagram(sent[place]), 0), place == 12 ? 3U : 0U);
            }
            std::string bytes;
            while (link.stream().read(bytes)) {
            }
            QCOMPARE(bytes, "hi123456789");
            link.stream().write(std::string(10 * Kcp::segmentDataBytes, 'a'));
            std::size_t parity = 0;
            link.flush(0, [&](std::string_view datagram) {
                QVERIFY(datagram.size() <= 1350);
                parity += parseDatagram(datagram)->kind == Datagram::Kind::Parity ? 1 : 0;
            });
            QCOMPARE(parity, offersParity ? 3U : 0U);
        }
    }
};

CAROM_TEST_SUITE(FecTest)

} // namespace carom::server

#include "fec_test.moc"
