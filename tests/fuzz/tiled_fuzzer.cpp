#include "tests/fuzz/fuzz_target.h"
#include "tests/fuzz/import_exercise.h"

namespace carom::fuzz {
namespace {

/// Maps, tilesets and templates, as XML or JSON.
void fuzzTiled(std::string_view bytes) {
    exerciseImport(bytes, "tiles.tmx", {"ground.tsx", "crate.tx"});
}

CAROM_FUZZ_TARGET("tiled", fuzzTiled)

} // namespace
} // namespace carom::fuzz
