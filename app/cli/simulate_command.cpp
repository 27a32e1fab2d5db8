#include "app/cli/console.h"
#include "app/cli/frame_output.h"
#include "app/cli/run_setup.h"
#include "core/formats/named_files.h"
#include "core/formats/runs/recording_json.h"
#include "core/map/compile/compile.h"
#include "core/output/output.h"
#include "core/sim/stepper.h"

#include <iostream>

namespace carom::cli {

namespace {

Result<void> saveRecording(const SimulateOptions& options, const RunSetup& setup) {
    const Output output{.path = *options.record,
                        .kind = OutputKind::Recording,
                        .mapFile = options.run.map,
                        .inputs = {options.run.input.value_or("")},
                        .replace = options.replace};
    Map saved = setup.map;
    rebaseFiles(saved, output.mapFile, output.path);
    // Checked first too, since the run may take minutes.
    return checkOutput(output, setup.map)
        .and_then([&] { return record(setup.map, setup.script); })
        .and_then([&](const Recording& recording) {
            return writeOutput(output, setup.map, writeRecording(recording, saved));
        });
}

} // namespace

Exit runSimulate(const SimulateOptions& options) {
    Result<RunSetup> setup = setUpRun(options.run);
    if (setup && options.record) {
        setup->script.frames = options.frames;
        setup = saveRecording(options, *setup).map([&] { return *setup; });
    }
    if (!setup) {
        return refuse(setup.error());
    }
    const World world = compileWorld(setup->map);
    State state = setup->script.start(world);
    Stepper stepper(options.threads);
    const StepReport beforeAnyStep;
    const StepReport* report = &beforeAnyStep;
    std::vector<DatedSensorEvent> sensorEvents;

    while (std::cout) {
        if (options.every ? state.frame % *options.every == 0 : state.frame == options.frames) {
            const FrameOutput output{world, state, options.contacts ? report : nullptr, sensorEvents};
            std::cout << (options.json ? output.asJson() : output.asText());
            sensorEvents.clear();
        }
        if (state.frame == options.frames) {
            break;
        }
        report = &setup->script.advance(state, world, stepper, {.listsSleepers = options.contacts});
        for (const SensorEvent& event : report->sensorEvents) {
            sensorEvents.push_back({state.frame, event});
        }
    }
    return Exit::Fine;
}

} // namespace carom::cli
