#include "app/cli/console.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"

#include <iostream>

namespace carom::cli {
namespace {

/// If no map is given, the recording runs on the map that it holds.
Exit replayFile(const std::string& file, const Map* map, bool metres) {
    const Result<LoadedMap> loaded = loadMap(file);
    if (!loaded || !loaded->recording) {
        return refuse(loaded ? inFile<void>(file, failure(phrases::notARecording)).error() : loaded.error());
    }
    const Recording& recording = *loaded->recording;
    if (const auto note = recording.versionNote()) {
        say(file + ": " + describe(*note));
    }
    const Map& played = map ? *map : loaded->map;
    const auto divergence = replay(recording, loaded->map, played);
    const std::string outcome =
        divergence ? describe(divergence->message, unitsOfSentences(played, metres))
                   : "the same up to its last frame, " + std::to_string(recording.script.frames) + ".";
    std::cout << printable(file + ": " + outcome) << '\n';
    return divergence ? Exit::Failed : Exit::Fine;
}

} // namespace

Exit runReplay(const ReplayOptions& options) {
    const Result<LoadedMap> other = options.map ? loadMap(*options.map) : LoadedMap{};
    if (!other) {
        return refuse(other.error());
    }
    Exit result = Exit::Fine;
    for (const std::string& file : options.recordings) {
        result = std::max(result, replayFile(file, options.map ? &other->map : nullptr, options.metres));
    }
    return result;
}

} // namespace carom::cli
