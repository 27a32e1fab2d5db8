#include "core/base/limits.h"
#include "core/timeline/recording.h"
#include "core/timeline/stress.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {

class RerunTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordingThatIsTooLongOrCancelledFails() {
        const Map map = test::Scene().map();
        const auto tooLong = record(map, {.input = {}, .frames = limits::recordedFrames + 1});
        QVERIFY(!tooLong);
        QCOMPARE(tooLong.error().cause.phrase.code, "recording-too-long");
        const auto stopped =
            record(map, {.input = {}, .frames = 100}, Progress([](double share) { return share < 0.5; }));
        QVERIFY(!stopped && isCancellation(stopped.error()));
    }

    void aReplayFindsADifferenceThatMovesNothing() {
        test::Scene scene;
        MapObject& ball = scene.ball({0, 0}, 0.5, {1, 0});
        ball.hitPoints = 3;
        const auto game = [&] {
            Map map = scene.map();
            map.settings.game.rules.push_back({"ball", "wall"});
            return map;
        };
        const Map recorded = game();
        Recording recording = record(recorded, {.input = {}, .frames = 10}).value();
        ball.hitPoints = 2;
        QCOMPARE(replay(recording, recorded, game()).value().message.phrase.code, "game-differs");

        recording.prints[7].hash ^= 1U;
        QCOMPARE(describe(replay(recording, recorded, recorded).value().message),
                 "frame 7 differs from the recording, though no body can be singled out.");
    }

    void aStressedRunCoversTheSameGroundInFewerFrames() {
        test::Scene scene;
        const MapObject& walker = scene.character({0, 10}, ControllerKind::TopDown);
        MapObject& lift = scene.wall({0, 0}, {2, 1});
        lift.path.points = {{0, 5}};
        const MapObject& rider = scene.box({1, 1.5}, {1, 1});
        test::Run usual(scene);
        test::Run fast(stressed(scene.map(), 5));
        usual.step(50, test::walkRight);
        fast.step(10, test::walkRight);
        QVERIFY(usual[rider].position.z > 3);
        CAROM_COMPARE_POINT(fast[walker].position, 5, 10, 1e-6);
        CAROM_COMPARE_POINT(fast[rider].position, 1, usual[rider].position.z, 0.01);

        const Script thrown{.input = {}, .nudges = {{1, rider.id, {1, 2}, {3, -4}}}};
        QCOMPARE(stressed(thrown, 5).nudges[0].velocity, (Vec2{15, -20}));
    }
};

CAROM_TEST_SUITE(RerunTest)

} // namespace carom

#include "rerun_test.moc"
