#include "tests/fuzz/fuzz_target.h"
#include "tests/fuzz/import_exercise.h"

namespace carom::fuzz {
namespace {

/// Projects and external levels.
void fuzzLdtk(std::string_view bytes) {
    exerciseImport(bytes, "caves.ldtk", {"Hall.ldtkl"});
}

CAROM_FUZZ_TARGET("ldtk", fuzzLdtk)

} // namespace
} // namespace carom::fuzz
