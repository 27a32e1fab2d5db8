#include "tests/server/rig.h"
#include "tests/support/compare.h"

namespace carom::server {

class BroadcastTest : public QObject {
    Q_OBJECT

    static void walk(Rig& rig, Visitor& walker, Vec2 stride, int strides) {
        for (; strides > 0; --strides) {
            rig.run(0.05);
            walker.move(walker.position + stride, rig.now);
        }
    }

private slots:
    void deltasDoNotDrift() {
        Rig rig;
        Visitor& ann = rig.join("ann");
        const Visitor& bo = rig.join("bo");
        // Each stride rounds the same way, by 0.4 mm.
        walk(rig, ann, {0.0124, 0.0124}, 500);
        rig.run(0.1);
        QCOMPARE(bo.others.at(ann.id), (Millimetres{6200, 6200}));
        QCOMPARE(bo.count(ServerType::Snapshot), 1U);
        QVERIFY(bo.count(ServerType::Delta) > 400);
    }

    void aSmallChangeWaitsUntilItAddsUpOrThePlayerRests() {
        Rig rig;
        Visitor& ann = rig.join("ann");
        const Visitor& bo = rig.join("bo");
        walk(rig, ann, {0.001, 0}, 10);
        QCOMPARE(bo.count(ServerType::Delta), 0U);
        walk(rig, ann, {0.001, 0}, 5);
        QCOMPARE(bo.count(ServerType::Delta), 1U);
        rig.run(5);
        QCOMPARE(bo.others.at(ann.id), (Millimetres{15, 0}));
        QCOMPARE(bo.count(ServerType::Delta), 2U);
        QCOMPARE(bo.count(ServerType::Heartbeat), 4U);
    }

    void onlyThoseNearbyAreSeen() {
        Rig rig;
        Visitor& ann = rig.join("ann");
        const Visitor& bo = rig.join("bo");
        walk(rig, ann, {0, 0.4}, 70);
        QCOMPARE(bo.others.size(), 1U);
        walk(rig, ann, {0, 0.4}, 15);
        QCOMPARE(bo.others.size() + ann.others.size(), 0U);
        walk(rig, ann, {0, -0.4}, 15);
        rig.run(0.5);
        QCOMPARE(bo.others.at(ann.id), (Millimetres{0, 28'000}));
    }

    void aThrongShowsItsNearest() {
        Settings settings;
        settings.view.mostPlayers = 4;
        Rig rig(settings);
        const Visitor& ann = rig.join("ann");
        for (int count = 0; count < 12; ++count) {
            rig.join("other");
        }
        rig.run(0.5);
        QCOMPARE(ann.others.size(), 4U);
        for (const auto& [id, position] : ann.others) {
            QCOMPARE(std::abs(position.x) + std::abs(position.z), 1125);
        }
    }

    void aSeatThatChangesHandsIsAnotherPlayer() {
        Rig rig;
        const Visitor& ann = rig.join("ann");
        Visitor& bo = rig.join("bo");
        rig.run(0.5);
        bo.move(bo.position + Vec2{-0.25, 0}, rig.now);
        bo.send(ClientType::Leave);
        const Visitor& cy = rig.join("cy");
        QCOMPARE(bo.disconnectReason, DisconnectReason::Left);
        QCOMPARE(bo.count(ServerType::Accepted), 1U);
        rig.run(0.5);
        QCOMPARE(ann.others.size(), 1U);
        QCOMPARE(ann.others.at(PlayerId{3}), Millimetres::of(cy.position));
        QCOMPARE(rig.hub.connections(), 2U);
    }

    void aClientThatWasBehindIsSentThePresentAndNotTheBacklog() {
        Settings settings;
        settings.view.distance = 1000;
        Rig rig(settings);
        Visitor& ann = rig.join("ann");
        Visitor& bo = rig.join("bo");
        bo.reads = false;
        walk(rig, ann, {0, 0.4}, 600);
        bo.reads = true;
        rig.run(1);
        QVERIFY(!bo.disconnectReason);
        QVERIFY(bo.count(ServerType::Delta) < 140);
        // That is too far for a delta.
        QCOMPARE(bo.count(ServerType::Snapshot), 2U);
        QCOMPARE(bo.others.at(ann.id), (Millimetres{0, 240'000}));
    }

    void aReloadMovesOnlyThoseWhomItWallsIn() {
        Rig rig;
        const Visitor& ann = rig.join("ann");
        Visitor& bo = rig.join("bo");
        walk(rig, bo, {-0.25, 0}, 16);
        rig.run(0.1);
        rig.hub.changeMap(Rig::field(bo.position.x), rig.now);
        rig.run(0.5);
        QCOMPARE(ann.count(ServerType::Map), 2U);
        QCOMPARE(ann.epoch, 0U);
        QCOMPARE(bo.epoch, 1U);
        QCOMPARE(length(bo.position), 1.125);
        QCOMPARE(ann.others.at(bo.id), Millimetres::of(bo.position));
        QCOMPARE(rig.moves.back().ended->onGround(), bo.position);
    }
};

CAROM_TEST_SUITE(BroadcastTest)

} // namespace carom::server

#include "broadcast_test.moc"
