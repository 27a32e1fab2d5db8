#include "app/cli/console.h"
#include "app/cli/run_setup.h"
#include "core/timeline/naming.h"
#include "core/timeline/stress.h"

#include <iostream>

namespace carom::cli {

Exit runStress(const StressOptions& options) {
    Result<RunSetup> setup = setUpRun(options.run);
    if (!setup) {
        return refuse(setup.error());
    }
    const double factor = options.factor.value_or(usualStress);
    setup->script.frames = options.frames.value_or(std::max(setup->script.frames, usualStressFrames));
    const std::vector<TunnellingPair> pairs =
        *listTunnelling(stressed(setup->map, factor), stressed(setup->script, factor));
    const Names names(setup->map);
    const Units units = unitsOfSentences(setup->map, options.metres);
    for (const TunnellingPair& pair : pairs) {
        std::cout << printable(describe(describeTunnelling(names, pair), units)) << '\n';
    }
    if (pairs.empty()) {
        say(options.run.map + ": nothing tunnelled in " + std::to_string(setup->script.frames) + " frames.");
    }
    return pairs.empty() ? Exit::Fine : Exit::Failed;
}

} // namespace carom::cli
