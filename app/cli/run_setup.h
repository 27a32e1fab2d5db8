#pragma once

#include "app/cli/commands.h"
#include "core/timeline/input_script.h"

namespace carom::cli {

struct RunSetup {
    Map map;
    InputScript input;
};

/// Reads the files, and puts the command line's settings in place of the map's.
Result<RunSetup> setUpRun(const RunOptions& options);

} // namespace carom::cli
