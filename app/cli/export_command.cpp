#include "app/cli/console.h"
#include "core/base/server_phrases.h"
#include "core/checks/find_problems.h"
#include "core/formats/map_writer.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/map/edit/merging.h"
#include "core/output/output.h"

namespace carom::cli {

Exit runExport(const ExportOptions& options) {
    Result<LoadedMap> loaded = loadMap(options.map);
    if (!loaded) {
        return refuse(loaded.error());
    }
    Map& map = loaded->map;
    map.settings.exportTolerance = options.tolerance.value_or(map.settings.exportTolerance);

    const std::vector<Problem> problems = findProblems(map);
    for (const Problem& problem : problems) {
        say(problemLine(options.map, problem));
    }
    if (hasErrors(problems)) {
        say("Nothing was exported. Mend the errors first.");
        return Exit::Failed;
    }
    const Patch merging = mergeFlushBoxes(map);
    if (options.merge) {
        applyPatch(merging, map);
    }
    const Result<ServerMap> server = inFile(options.map, compileServerMap(map));
    if (!server) {
        say(describe(server.error()));
        return Exit::Failed;
    }
    const Output output{.path = options.output,
                        .kind = OutputKind::Export,
                        .mapFile = options.map,
                        .replace = options.replace};
    if (const Result<void> written = writeOutput(output, map, writeServerMap(*server)); !written) {
        return refuse(written.error());
    }
    sayFixed(options.map, loaded->fileProblems, options.output);
    for (const Message& note : server->notes) {
        say(options.map + ": note: " + describe(note));
    }
    if (!options.merge && !merging.isEmpty()) {
        say(options.map + ": note: " + describe(Message(phrases::couldMerge, boxesSavedBy(merging))) +
            " Add --merge to do so.");
    }
    say(options.output + ": obstacles exported: " + std::to_string(server->obstacles.size()) + ".");
    return Exit::Fine;
}

} // namespace carom::cli
