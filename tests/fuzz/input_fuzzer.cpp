#include "core/formats/runs/input_json.h"
#include "core/import/map_loader.h"
#include "core/io/json_value.h"
#include "core/map/compile/compile.h"
#include "core/timeline/script.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

/// The file of `simulate --input`, played on a sample whose character walks and shoots.
void fuzzInput(std::string_view bytes) {
    static const World world = compileWorld(loadMap(CAROM_SOURCE_DIR "/maps/arena.json").value().map);
    const Result<InputScript> input =
        readJson(bytes, [](const JsonDocument& document) { return readInputList(JsonValue(document)); });
    if (!input) {
        return;
    }
    const Script script{*input};
    State state = script.start(world);
    Stepper stepper;
    for (int frame = 0; frame < 5; ++frame) {
        script.advance(state, world, stepper);
    }
    for (const Body& body : state.bodies) {
        require(std::isfinite(body.position.x) && std::isfinite(body.position.z), "bodies stay finite");
    }
}

CAROM_FUZZ_TARGET("input", fuzzInput)

} // namespace
} // namespace carom::fuzz
