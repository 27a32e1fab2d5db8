#include "core/checks/find_problems.h"
#include "core/formats/map_reader.h"
#include "core/formats/runs/recording_json.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

std::filesystem::path releasedPath(const char* name) {
    return std::filesystem::path(CAROM_SOURCE_DIR "/tests/released") / name;
}

std::string releasedText(const char* name) {
    return readFile(releasedPath(name)).value();
}

} // namespace

/// While a file's format is the newest, writing it again shows that nothing was lost. A migration replaces
/// that comparison with one against the new format's file.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aMapOpensWhole() {
        for (const char* name : {"map-1.json", "imported-map-1.json"}) {
            const Result<LoadedMap> loaded = readMap(releasedText(name));
            CAROM_VERIFY_RESULT(loaded);
            QVERIFY(loaded->fileProblems.empty());
            QCOMPARE(writeMap(loaded->map), releasedText(name));
            // Or else a key that is no longer understood would pass, since unknown ones are kept.
            for (const Problem& problem : findProblems(loaded->map)) {
                QVERIFY(problem.message.phrase.code != "unknown-key");
            }
        }
    }

    void anImportedMapStillKnowsItsSource() {
        const Map map = readMap(releasedText("imported-map-1.json"))->map;
        const Source source = loadSource(releasedPath("imported-map-1.tmx"), {}).value();
        const Result<Imported> again = importSource(source, map.settings.import->choices, &map);
        CAROM_VERIFY_RESULT(again);
        QCOMPARE(writeMap(again->map), writeMap(map));
    }

    void aRecordingOpensWholeAndReplays() {
        const Result<LoadedMap> loaded = readMap(releasedText("recording-1.json"));
        CAROM_VERIFY_RESULT(loaded);
        const Recording recording = loaded->recording.value();
        QCOMPARE(writeRecording(recording, loaded->map), releasedText("recording-1.json"));
        QCOMPARE(recording.script.nudges.size(), 1U);
        // The step has been corrected since, and Carom says so.
        QCOMPARE(recording.simulation, 1);
        QVERIFY(recording.versionNote());
    }
};

CAROM_TEST_SUITE(ReleasedFilesTest)

} // namespace carom::test

#include "released_files_test.moc"
