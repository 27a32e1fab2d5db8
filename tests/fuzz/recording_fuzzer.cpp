#include "core/formats/map_reader.h"
#include "core/formats/runs/recording_json.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

void fuzzRecording(std::string_view bytes) {
    const Result<LoadedMap> loaded = readMap(bytes);
    if (!loaded || !loaded->recording) {
        return;
    }
    const Result<LoadedMap> again = readMap(writeRecording(*loaded->recording, loaded->map));
    require(again && again->recording && again->recording->script == loaded->recording->script &&
                again->recording->prints == loaded->recording->prints,
            "a recording reads back as it was written");
    constexpr std::int64_t mostFrames = 20;
    if (!isQuickToRun(loaded->map) || loaded->recording->script.frames > mostFrames) {
        return;
    }
    if (const auto divergence = replay(*loaded->recording, loaded->map, loaded->map)) {
        require(!describe(divergence->message).empty(), "a divergence has a sentence");
    }
    const Result<Recording> fresh = record(loaded->map, loaded->recording->script);
    require(fresh && !replay(*fresh, loaded->map, again->map), "a run is the same on the map as saved");
}

CAROM_FUZZ_TARGET("recording", fuzzRecording)

} // namespace
} // namespace carom::fuzz
