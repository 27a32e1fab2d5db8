#include "editor/run/stress_run.h"

#include <algorithm>

namespace carom::editor {

void prepareStressRun(RunController& simulation, const Map& map,
                      const std::function<void(const StressRun&)>& use) {
    const auto speedUp = [map, use](const Script& script) {
        StressRun run{stressed(map, usualStress), stressed(script, usualStress)};
        run.script.frames = std::max(run.script.frames, usualStressFrames);
        use(run);
    };
    simulation.pause();
    simulation.isActive() ? simulation.withScript(speedUp) : speedUp({});
}

} // namespace carom::editor
