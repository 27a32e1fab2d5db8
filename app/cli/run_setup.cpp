#include "app/cli/run_setup.h"

#include "core/formats/runs/input_json.h"
#include "core/import/map_loader.h"

namespace carom::cli {

Result<RunSetup> setUpRun(const RunOptions& options) {
    return loadMap(options.map).and_then([&](LoadedMap loaded) {
        WorldSettings& world = loaded.map.settings.world;
        world.motion = options.motion.value_or(world.motion);
        world.broadphase = options.broadphase.value_or(world.broadphase);
        Script script = loaded.recording ? loaded.recording->script : Script{};
        return (options.input ? loadInputScript(*options.input) : script.input).map([&](InputScript input) {
            script.input = std::move(input);
            return RunSetup{std::move(loaded.map), std::move(script)};
        });
    });
}

} // namespace carom::cli
