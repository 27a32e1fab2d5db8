#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/formats/runs/recording_json.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

struct Alley {
    test::Scene scene;
    MapObject& wall = scene.wall({10, -1}, {11, 1});
    MapObject& player = scene.character({0, 9}, ControllerKind::TopDown);
    MapObject& ball = scene.ball({0.45, 0}, 0.5, {6, 0}, 1);

    Recording recording() const {
        Script script{.nudges = {{100, ball.id, {1, 2}, {0.1, 0}}}, .frames = 120};
        script.input.set(5, test::walkRight);
        return *record(scene.map(), script);
    }
};

std::string divergenceOf(const Recording& recording, const Map& recorded, const Map& map) {
    const auto divergence = replay(recording, recorded, map);
    return divergence ? describe(divergence->message) : "";
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void survivesItsFile() {
        const Alley alley;
        const std::string text = writeRecording(alley.recording(), alley.scene.map());
        const auto loaded = readMap(text);
        CAROM_VERIFY_RESULT(loaded);
        QVERIFY(loaded->recording->script == alley.recording().script);
        QVERIFY(loaded->recording->prints == alley.recording().prints);
        QCOMPARE(writeMap(loaded->map), writeMap(alley.scene.map()));
        QCOMPARE(writeRecording(*loaded->recording, loaded->map), text);
        QCOMPARE(divergenceOf(*loaded->recording, loaded->map, loaded->map), "");
        QVERIFY(!loaded->recording->versionNote());
    }

    void aChangedMapNamesTheFirstFrameAndBody() {
        Alley alley;
        const Recording recording = alley.recording();
        const Map recorded = alley.scene.map();
        alley.scene.wall({50, 50}, {51, 51});
        QCOMPARE(divergenceOf(recording, recorded, alley.scene.map()), "");
        translate(alley.wall, {1, 0});
        QCOMPARE(divergenceOf(recording, recorded, alley.scene.map()),
                 "frame 91: ball 3 is at (9.55, 0) with velocity (6, 0), and was recorded at (9.45, 0) with "
                 "velocity (-6, 0).");
        alley.wall.path.points = {{0, 1}};
        QCOMPARE(divergenceOf(recording, recorded, alley.scene.map()),
                 "frame 0: the moving platform wall 1 differs from the recording.");
        alley.scene.ball({0, 30}, 1);
        QCOMPARE(divergenceOf(recording, recorded, alley.scene.map()),
                 "frame 0: ball 5 is in this run, but not in the recording.");
        alley.ball.id = ObjectId{8};
        QCOMPARE(divergenceOf(recording, recorded, alley.scene.map()),
                 "frame 0: ball 3 is in the recording, but not in this run.");
    }

    void anotherVersionOpensSaysSoAndStillNamesTheBody() {
        Alley alley;
        Recording recording = alley.recording();
        recording.simulation = simulationVersion + 1;
        // What another step would do: the file's own map no longer runs as recorded.
        alley.ball.restitution = 0.5;
        const auto loaded = readMap(writeRecording(recording, alley.scene.map()));
        QCOMPARE(loaded->recording->versionNote()->phrase.code, "other-simulation");
        QCOMPARE(divergenceOf(*loaded->recording, loaded->map, loaded->map),
                 "frame 91: ball 3 differs from the recording.");
    }

    void aBrokenFileGetsItsPlaceAndCause() {
        const Alley alley;
        const QByteArray text =
            QByteArray::fromStdString(writeRecording(alley.recording(), alley.scene.map()));
        const auto errorWith = [&](const char* original, const char* replacement) {
            const auto loaded = readMap(QByteArray(text).replace(original, replacement).toStdString());
            return loaded ? QString() : QString::fromStdString(describe(loaded.error()));
        };
        QVERIFY(errorWith("\"format\": 1", "\"format\": 2")
                    .startsWith("recording.format: The recording is in format 2"));
        QVERIFY(errorWith("\"frames\": 120", "\"frames\": 121").contains("which makes 122"));
        QVERIFY(errorWith("\"frames\": 120", "\"frames\": 1e15").contains("out of range"));
        QVERIFY(errorWith("\"hashes\": [", "\"hashes\": [\"12:3\",")
                    .startsWith("recording.hashes[0]: Expected a hash"));
        QVERIFY(errorWith("\"map\"", "\"chart\"").contains("\"map\" is missing"));
    }
};

CAROM_TEST_SUITE(RecordingTest)

} // namespace carom

#include "recording_test.moc"
