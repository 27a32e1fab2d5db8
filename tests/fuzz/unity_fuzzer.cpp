#include "tests/fuzz/fuzz_target.h"
#include "tests/fuzz/import_exercise.h"

namespace carom::fuzz {
namespace {

/// Scenes and prefabs. The input lies in the fixtures' project, so it can name the prefabs there.
void fuzzUnity(std::string_view bytes) {
    exerciseImport(bytes, CAROM_SOURCE_DIR "/tests/fixtures/unity/Assets/Scenes/Courtyard.unity",
                   {"Gate.prefab"});
}

CAROM_FUZZ_TARGET("unity", fuzzUnity)

} // namespace
} // namespace carom::fuzz
