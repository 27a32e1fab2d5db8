#include "core/formats/map_reader.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

/// Our maps, the server's and Unity's. The clipboard goes through the same reader.
void fuzzMap(std::string_view bytes) {
    if (const Result<LoadedMap> loaded = readMap(bytes)) {
        exercise(loaded->map);
    } else {
        require(!describe(loaded.error()).empty(), "a refusal has a sentence");
    }
}

CAROM_FUZZ_TARGET("map", fuzzMap)

} // namespace
} // namespace carom::fuzz
