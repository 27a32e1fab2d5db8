#include "core/compare/conflicts.h"
#include "core/import/importer.h"
#include "core/import/map_loader.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

void exerciseSettled(Map map, MergeSide side) {
    if (const Result<Patch> patch = settleConflicts(map, map.settings.conflicts, side);
        patch && !patch->isEmpty()) {
        applyPatch(*patch, map);
        exercise(map);
    }
}

/// Our maps, the server's and Unity's. The clipboard goes through the same reader.
void fuzzMap(std::string_view bytes) {
    if (const Result<LoadedMap> loaded = loadMapText(bytes)) {
        exercise(loaded->map);
        exerciseSettled(loaded->map, MergeSide::Ours);
        exerciseSettled(loaded->map, MergeSide::Theirs);
        // The record of an import is as open to damage as the rest of the file.
        static const Source unity = loadSource(CAROM_SOURCE_DIR "/tests/fixtures/map/unity.json").value();
        static const Source tiled = loadSource(CAROM_SOURCE_DIR "/tests/fixtures/tiled/infinite.tmx").value();
        if (const auto& record = loaded->map.settings.import) {
            const Source& source = record->format == "unity" ? unity : tiled;
            importSource(source, record->choices, &loaded->map).map([](const Imported& updated) {
                exercise(updated.map);
            });
        }
    } else {
        require(!describe(loaded.error()).empty(), "a refusal has a sentence");
    }
}

CAROM_FUZZ_TARGET("map", fuzzMap)

} // namespace
} // namespace carom::fuzz
