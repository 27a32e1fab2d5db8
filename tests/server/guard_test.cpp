#include "tests/server/rig.h"
#include "tests/support/compare.h"

namespace carom::server {

class GuardTest : public QObject {
    Q_OBJECT

    static void speedUntilBanned(Rig& rig, Visitor& cheat) {
        for (int strike = 1; strike <= 6; ++strike) {
            QVERIFY(!cheat.disconnectReason);
            cheat.move({0, 500}, rig.now);
            rig.run(0.05);
        }
        QCOMPARE(cheat.disconnectReason, DisconnectReason::Banned);
    }

private slots:
    void littleIsSentToAnAddressThatHasNotAnswered() {
        Rig rig;
        rig.join("ann");
        Visitor& victim = rig.connect();
        victim.sendJoin("a");
        victim.answers = false;
        // A forger asks for all that it can, and sees none of it.
        for (int query = 0; query < 100; ++query) {
            victim.send(ClientType::Clock, "12345678");
        }
        victim.link.flush(0, [&](std::string_view datagram) {
            victim.bytesSent += datagram.size();
            rig.hub.receive(victim.address, datagram, rig.now);
        });
        victim.isCutOff = true;
        rig.run(16);
        QVERIFY(victim.bytesReceived > 0);
        QVERIFY(victim.bytesReceived <= Link::amplification * victim.bytesSent);
        QCOMPARE(rig.hub.connections(), 1U);
    }

    void aGuessedAnswerDoesNotJoin() {
        Rig rig;
        Visitor& forger = rig.connect();
        forger.answers = false;
        forger.sendJoin("eve");
        forger.send(ClientType::Answer, std::string(8, '\0'));
        rig.run(0.1);
        QCOMPARE(forger.disconnectReason, DisconnectReason::Malformed);
        QCOMPARE(forger.count(ServerType::Welcome), 0U);
    }

    void aJoinIsRefusedByName() {
        Settings settings;
        settings.guards.token = "sesame";
        Rig rig(settings);
        for (const char* token : {"", "sesam", "sesamE", "sesamesesame"}) {
            QCOMPARE(rig.join("ann", {}, token).disconnectReason, DisconnectReason::Token);
        }
        for (const char* name :
             {"", "a\nb", "\x1B[2J", "\xFF", "\xC2\x9B", "\xE5\xB0", "123456789012345678901234567890123"}) {
            QCOMPARE(rig.join(name, {}, "sesame").disconnectReason, DisconnectReason::Name);
        }
        Visitor& newer = rig.connect();
        newer.send(ClientType::Join, std::string_view("\2\0", 2));
        QCOMPARE(rig.join("<b>\xE5\xB0\x8F</b>", {}, "sesame").id, PlayerId{1});
        QCOMPARE(newer.disconnectReason, DisconnectReason::Version);
    }

    void aFullMapSaysSo() {
        Rig rig({}, Rig::field(10, 1));
        for (int count = 0; count < 4; ++count) {
            QVERIFY(!rig.join("ann").disconnectReason);
        }
        QCOMPARE(rig.join("ann").disconnectReason, DisconnectReason::NoRoom);
    }

    void aMalformedMessageEndsItsConnectionAlone() {
        using namespace std::string_view_literals;
        Rig rig;
        const Visitor& ann = rig.join("ann");
        // Empty; short; too long, which is told from its size alone; a second join.
        for (const std::string_view bytes : {"\0\0"sv, "\2\0\4\0"sv, "\1\4"sv, "\6\0\1\1\0\1a\0"sv}) {
            Visitor& garbled = rig.join("garbled");
            garbled.link.stream().write(bytes);
            rig.run(0.05);
            QCOMPARE(garbled.disconnectReason, DisconnectReason::Malformed);
        }
        Visitor& early = rig.connect();
        early.move({1, 1}, rig.now);
        rig.run(0.05);
        QCOMPARE(early.disconnectReason, DisconnectReason::Malformed);
        QVERIFY(!ann.disconnectReason);
        QCOMPARE(rig.hub.connections(), 1U);
    }

    void anUnknownTypeIsSkippedButCountsTowardsAFlood() {
        Rig rig;
        Visitor& newer = rig.join("newer");
        newer.send(ClientType{77}, "fields");
        newer.send(ClientType::Clock, "12345678");
        rig.run(0.1);
        QVERIFY(!newer.disconnectReason);
        QCOMPARE(newer.count(ServerType::Clock), 1U);
        for (int count = 0; count < 5000; ++count) {
            newer.send(ClientType{77});
        }
        rig.run(3);
        QCOMPARE(newer.disconnectReason, DisconnectReason::Flood);
    }

    void aMessageMayComeByteByByteAndHaveMoreFields() {
        Rig rig;
        Visitor& ann = rig.join("ann");
        for (const char byte : std::string_view("\x0B\0\00312345678..", 13)) {
            QCOMPARE(ann.count(ServerType::Clock), 0U);
            ann.link.stream().write({&byte, 1});
            rig.run(0.01);
        }
        const auto reply = std::ranges::find(ann.heard, ServerType::Clock, &Visitor::Heard::type);
        QVERIFY(reply != ann.heard.end());
        ByteReader fields(reply->fields);
        QCOMPARE(fields.takeBytes(8), "12345678");
        QCOMPARE(fields.take<std::int64_t>(), 160'000);
    }

    void anotherConversationFromAPlayersAddressCannotTouchIt() {
        Rig rig;
        const Visitor& ann = rig.join("ann");
        Visitor& forger = rig.connect(ann.address);
        forger.move({0.25, 0}, rig.now);
        forger.send(ClientType::Leave);
        // And the right conversation from another address.
        std::string packet;
        putSegment(packet, {100, Segment::Command::Push, 128, 0, 2, 0, std::string_view("\1\0\6", 3)});
        rig.hub.receive(Rig::remote(9), packet, rig.now);
        rig.run(1);
        QVERIFY(!ann.disconnectReason);
        QCOMPARE(rig.hub.playerSet().at(0)->position, Vec2{});
    }

    void junkIsNotAnsweredAndOpensNothing() {
        Rig rig;
        Random random(1);
        for (int count = 0; count < 2000; ++count) {
            std::string junk(random.below(count % 2 == 0 ? 40 : 1600), '\0');
            std::ranges::generate(
                junk, [&] { return std::array{'\0', '\1', 'Q', '\xF1', '\xF2'}[random.below(5)]; });
            rig.hub.receive(Rig::remote(1), junk, 0);
        }
        rig.run(0.1);
        const HubCounters counters = rig.hub.takeCounters();
        QCOMPARE(counters.dropped, 2000U);
        QCOMPARE(counters.sent + rig.hub.connections(), 0U);
    }

    void strangersGiveWayWhenConnectionsRunOutAndPlayersDoNot() {
        Settings settings;
        settings.guards.connections = 3;
        Rig rig(settings);
        const Visitor& ann = rig.join("ann");
        for (int count = 0; count < 20; ++count) {
            Visitor& stranger = rig.connect();
            stranger.answers = false;
            stranger.sendJoin("stranger");
        }
        rig.run(0.1);
        QCOMPARE(rig.hub.connections(), 3U);
        // Each that was pushed out sends its join again, until one is acknowledged.
        rig.run(5);
        QCOMPARE(rig.join("bo").id, PlayerId{2});
        QCOMPARE(rig.join("cy").id, PlayerId{3});
        QCOMPARE(rig.join("dee").bytesReceived, 0U);
        QVERIFY(!ann.disconnectReason);
        // She asks again and again, and it is logged once a second.
        rig.run(0.9);
        QVERIFY(rig.hub.takeCounters().dropped > 1);
        QCOMPARE(std::ranges::count(rig.events, "refused address=123 reason=max-connections"), 1);
    }

    void anAddressesOldestStrangerGivesWayAtItsLimit() {
        Settings settings;
        settings.guards.connectionsOfAddress = 3;
        Rig rig(settings);
        const auto knock = [&](const Address& address) {
            Visitor& stranger = rig.connect(address);
            stranger.answers = false;
            stranger.sendJoin("stranger");
            rig.run(0.05);
            return &stranger;
        };
        Visitor* elsewhere = knock(Rig::remote(2));
        const Visitor& ann = rig.join("ann", Rig::remote(1, 1));
        Visitor* older = knock(Rig::remote(1, 2));
        Visitor* newer = knock(Rig::remote(1, 3));
        QCOMPARE(rig.join("bo", Rig::remote(1, 4)).id, PlayerId{2});
        for (Visitor* stranger : {elsewhere, older, newer}) {
            stranger->send(ClientType::Answer, stranger->heard.at(0).fields);
        }
        rig.run(0.1);
        QCOMPARE(older->id, PlayerId{});
        QCOMPARE(elsewhere->id, PlayerId{3});
        QCOMPARE(newer->id, PlayerId{4});
        QCOMPARE(rig.join("cy", Rig::remote(1, 5)).bytesReceived, 0U);
        QCOMPARE(rig.events.back(), "refused address=1 reason=max-per-address");
        QVERIFY(!ann.disconnectReason);
    }

    void anAddressHasALimitButLoopbackHasNone() {
        Settings settings;
        settings.guards.connectionsOfAddress = 1;
        Rig rig(settings);
        Visitor& first = rig.join("first", Rig::remote(1, 1));
        const Visitor& second = rig.join("second", Rig::remote(1, 2));
        QCOMPARE(second.bytesReceived, 0U);
        first.send(ClientType::Leave);
        rig.run(1);
        QCOMPARE(second.id, PlayerId{2});

        Address v6{1, {0x20, 0x01, 0x0D, 0xB8}};
        QCOMPARE(rig.join("third", v6).id, PlayerId{3});
        v6.host.back() = 9;
        QCOMPARE(rig.join("neighbour", v6).bytesReceived, 0U);
        for (const std::uint16_t port : {1, 2}) {
            QVERIFY(rig.join("local", Address{port, Address::mapped({127, 0, 0, 1})}).id != PlayerId{});
        }
    }

    void aBanHoldsTheAddressForATimeOrOnLoopbackTheName() {
        Settings settings;
        settings.guards.banTime = 3;
        Rig rig(settings);
        speedUntilBanned(rig, rig.join("eve", Rig::remote(1, 1)));
        QCOMPARE(rig.join("renamed", Rig::remote(1, 2)).disconnectReason, DisconnectReason::Banned);
        QVERIFY(!rig.join("eve", Rig::remote(2)).disconnectReason);

        const Address::Host loopback = Address::mapped({127, 0, 0, 1});
        speedUntilBanned(rig, rig.join("eve", Address{1, loopback}));
        QCOMPARE(rig.join("eve", Address{2, loopback}).disconnectReason, DisconnectReason::Banned);
        QVERIFY(!rig.join("ann", Address{3, loopback}).disconnectReason);
        rig.run(3);
        QVERIFY(!rig.join("eve", Rig::remote(1, 3)).disconnectReason);
    }

    void aFloodIsEndedAndAnHonestBacklogIsNot() {
        Rig rig;
        Visitor& flooder = rig.join("flooder");
        Visitor& ann = rig.join("ann");
        for (int count = 0; count < 5000; ++count) {
            flooder.send(ClientType::Heartbeat);
        }
        ann.isCutOff = true;
        for (int frame = 0; frame < 400; ++frame) {
            ann.move(ann.position + Vec2{0, 0.0625}, rig.now);
            rig.run(0.01);
        }
        ann.isCutOff = false;
        rig.run(2);
        QCOMPARE(flooder.disconnectReason, DisconnectReason::Flood);
        QVERIFY(!ann.disconnectReason);
        QCOMPARE(ann.count(ServerType::Warning), 0U);
        QCOMPARE(rig.hub.playerSet().at(1)->position, ann.position);
    }

    void datagramsPastTheRateAreDropped() {
        Rig rig;
        const Visitor& ann = rig.join("ann");
        rig.run(0.5);
        std::string packet;
        putSegment(packet, {100, Segment::Command::AskWindow, 128});
        for (int count = 0; count < 3000; ++count) {
            rig.hub.receive(ann.address, packet, rig.now);
        }
        const auto dropped = static_cast<double>(rig.hub.takeCounters().dropped);
        CAROM_COMPARE_NEAR(dropped, 2000, 2);
    }

    void silenceEndsAConnectionAndHeartbeatsKeepIt() {
        Rig rig;
        const Visitor& ann = rig.join("ann");
        rig.run(30);
        rig.run(9.9, false);
        QVERIFY(!ann.disconnectReason);
        rig.run(0.2, false);
        QCOMPARE(ann.disconnectReason, DisconnectReason::Idle);
        QCOMPARE(rig.events.back(), "left player=ann#1 reason=idle x=0 z=0");
        QCOMPARE(rig.hub.connections(), 0U);
    }

    void aClientThatTakesNothingIsDropped() {
        Settings settings;
        settings.guards.queuedBytes = 2000;
        Rig rig(settings);
        Visitor& deaf = rig.join("deaf");
        deaf.reads = false;
        for (int query = 0; query < 300; ++query) {
            deaf.send(ClientType::Clock, "12345678");
            rig.run(0.01);
        }
        QCOMPARE(rig.events.back(), "left player=deaf#1 reason=slow x=0 z=0");

        // This one talks on, and acknowledges nothing.
        Visitor& mute = rig.join("mute");
        mute.isCutOff = true;
        for (std::uint32_t number = 2; number < 14; ++number) {
            std::string packet;
            putSegment(packet,
                       {101, Segment::Command::Push, 128, 0, number, 0, std::string_view("\1\0\5", 3)});
            rig.hub.receive(mute.address, packet, rig.now);
            rig.run(1);
        }
        QCOMPARE(rig.events.back(), "left player=mute#2 reason=slow x=0 z=0");
        rig.run(5);
        QCOMPARE(rig.hub.connections(), 0U);
    }

    void shuttingDownTellsEveryoneAndAdmitsNobody() {
        Rig rig;
        const Visitor& ann = rig.join("ann");
        rig.hub.shutDown();
        QCOMPARE(rig.join("late").bytesReceived, 0U);
        QCOMPARE(ann.disconnectReason, DisconnectReason::Shutdown);
        QCOMPARE(rig.hub.connections(), 0U);
    }
};

CAROM_TEST_SUITE(GuardTest)

} // namespace carom::server

#include "guard_test.moc"
