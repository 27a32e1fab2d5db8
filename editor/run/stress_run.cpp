#include "editor/run/stress_run.h"

#include <algorithm>

namespace carom::editor {

void prepareStressRun(RunController& runController, const Map& map,
                      const std::function<void(const StressRun&)>& use) {
    const auto speedUp = [map, use](const Script& script) {
        StressRun run{stressed(map, usualStress), stressed(script, usualStress)};
        run.script.frames = std::max(run.script.frames, usualStressFrames);
        use(run);
    };
    runController.pause();
    runController.isActive() ? runController.withScript(speedUp) : speedUp({});
}

} // namespace carom::editor
