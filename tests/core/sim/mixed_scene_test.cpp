#include "tests/support/compare.h"
#include "tests/support/mixed_scene.h"
#include "tests/support/step_laws.h"

namespace carom {
namespace {

/// CAROM_SEEDS asks for a longer run.
std::uint64_t mixedSeedCount() {
    const int asked = qEnvironmentVariableIntValue("CAROM_SEEDS");
    return asked > 0 ? asked : 48;
}

} // namespace

class MixedSceneTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameKeepsTheLaws() {
        for (std::uint64_t seed = 1; seed <= mixedSeedCount(); ++seed) {
            QCOMPARE(test::faultInMixedScene(seed, test::MixedScene::Movers::All, Motion::Continuous), "");
        }
    }

    void aHeldCharacterComesToRestInEveryMode() {
        for (std::uint64_t seed = 1; seed <= mixedSeedCount(); ++seed) {
            for (const Motion motion : test::allMotions) {
                QCOMPARE(test::faultInMixedScene(seed, test::MixedScene::Movers::OneCharacter, motion), "");
            }
        }
    }
};

CAROM_TEST_SUITE(MixedSceneTest)

} // namespace carom

#include "mixed_scene_test.moc"
