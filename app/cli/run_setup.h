#pragma once

#include "app/cli/commands.h"
#include "core/timeline/script.h"

namespace carom::cli {

struct RunSetup {
    Map map;
    /// The recording's script, if the file is a recording.
    Script script;
};

/// Reads the files, and puts the command line's settings in place of the map's.
Result<RunSetup> setUpRun(const RunOptions& options);

} // namespace carom::cli
