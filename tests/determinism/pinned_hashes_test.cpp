#include "core/base/random.h"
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
        QTest::newRow("discrete") << Motion::Discrete << "b389d550d67b51b6";
        QTest::newRow("clamped") << Motion::Clamped << "dd10fdf7aa6045cc";
        QTest::newRow("substeps") << Motion::Substeps << "9be81ec49643d10b";
        QTest::newRow("split-axis") << Motion::SplitAxis << "8b5cad5d77d4ca37";
        QTest::newRow("continuous") << Motion::Continuous << "96ce9c1c026fd019";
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
};

CAROM_TEST_SUITE(PinnedHashesTest)

} // namespace carom

#include "pinned_hashes_test.moc"
