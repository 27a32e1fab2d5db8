#include "app/cli/console.h"
#include "core/base/server_phrases.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/map/edit/merging.h"
#include "core/output/exporter.h"
#include "core/output/tiled_export.h"

namespace carom::cli {

Exit runExport(const ExportOptions& options) {
    if (const Result<void> named = checkTiledName(options.output);
        options.target == ExportTarget::Tiled && !named) {
        return refuse(named.error());
    }
    Result<LoadedMap> loaded = loadMap(options.map);
    if (!loaded) {
        return refuse(loaded.error());
    }
    Map& map = loaded->map;
    map.settings.exportTolerance = options.tolerance.value_or(map.settings.exportTolerance);

    const std::vector<Problem> problems = problemsForExport(map, options.target);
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
    const Output output{.path = options.output,
                        .kind = outputKindOf(options.target),
                        .mapFile = options.map,
                        .replace = options.replace};
    const Result<MadeExport> made = inFile(options.map, makeExport(map, options.target, output));
    if (!made) {
        say(describe(made.error()));
        return Exit::Failed;
    }
    if (const Result<void> written = writeOutput(output, map, made->bytes); !written) {
        return refuse(written.error());
    }
    sayFixed(options.map, loaded->fileProblems, options.output);
    for (const Message& note : made->notes) {
        say(options.map + ": note: " + describe(note));
    }
    if (!options.merge && !merging.isEmpty()) {
        say(options.map + ": note: " + describe(Message(phrases::couldMerge, boxesSavedBy(merging))) +
            " Add --merge to do so.");
    }
    say(options.output + (options.target == ExportTarget::Tiled ? ": objects" : ": obstacles") +
        " exported: " + std::to_string(made->count) + ".");
    return Exit::Fine;
}

} // namespace carom::cli
