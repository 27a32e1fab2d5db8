#include "app/cli/console.h"
#include "app/cli/frame_output.h"
#include "app/cli/run_setup.h"
#include "core/map/compile.h"
#include "core/sim/stepper.h"

#include <iostream>

namespace carom::cli {

Exit runSimulate(const SimulateOptions& options) {
    const Result<RunSetup> setup = setUpRun(options.run);
    if (!setup) {
        return refuse(setup.error());
    }
    const World world = compileWorld(setup->map);
    State state = startState(world);
    Stepper stepper;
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
        report = &stepper.step(state, world, setup->input.at(state.frame));
        for (const SensorEvent& event : report->sensorEvents) {
            sensorEvents.push_back({state.frame, event});
        }
    }
    return Exit::Fine;
}

} // namespace carom::cli
