#include "core/base/random.h"
#include "core/sim/snapshot/snapshot.h"
#include "tests/support/random_room.h"
#include "tests/support/test_suite.h"

namespace carom {

/// Any compiler, build type and processor must give these bits. A change to the step that changes them
/// also changes every user's runs, so pin new ones only on purpose, and raise simulationVersion.
class PinnedHashesTest : public QObject {
    Q_OBJECT

private slots:
    void runsHashAsPinned_data() {
        QTest::addColumn<Motion>("motion");
        QTest::addColumn<QString>("hash");
        QTest::newRow("discrete") << Motion::Discrete << "b6e2326860744e2b";
        QTest::newRow("clamped") << Motion::Clamped << "2279b2621137bc87";
        QTest::newRow("substeps") << Motion::Substeps << "9b3ccbfafa664c53";
        QTest::newRow("split-axis") << Motion::SplitAxis << "c4e9544090052ad4";
        QTest::newRow("continuous") << Motion::Continuous << "79653ef970d0f293";
    }

    void runsHashAsPinned() {
        QFETCH(const Motion, motion);
        std::uint64_t combined = 0;
        for (int seed = 1; seed <= 8; ++seed) {
            test::RandomRoom room(seed);
            room.scene.world.motion = motion;
            test::Run run(room.scene);
            while (run.state.frame < 90) {
                run.step(1, test::RandomRoom::inputAt(run.state.frame));
                combined = mixBits(combined ^ run.hash());
            }
        }
        QTEST(QString::number(combined, 16), "hash");
    }

    /// If this alone fails, stored_fields.h has changed. After a release, that must raise snapshotFormat.
    void aSnapshotHasThePinnedBytes() {
        test::Run run(test::RandomRoom(1).scene);
        run.step(30, test::walkRight);
        std::uint64_t combined = 0;
        for (const std::byte byte : writeSnapshot({run.state}, fingerprintOf(run.world))) {
            combined = mixBits(combined + std::to_integer<std::uint64_t>(byte));
        }
        QCOMPARE(QString::number(combined, 16), "d8c921fffcb714c7");
    }
};

CAROM_TEST_SUITE(PinnedHashesTest)

} // namespace carom

#include "pinned_hashes_test.moc"
