#pragma once

#include "core/timeline/stress.h"
#include "editor/run/run_controller.h"

#include <functional>

namespace carom::editor {

/// A map and its input, sped up for the stress test.
struct StressRun {
    Map map;
    Script script;
};

/// Pauses the run, and calls `use` once its input so far is known. Without a run there is no input.
void prepareStressRun(RunController& runController, const Map& map,
                      const std::function<void(const StressRun&)>& use);

} // namespace carom::editor
