#include "app/cli/console.h"
#include "core/formats/files.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"

namespace carom::cli {

Exit runImport(const ImportOptions& options) {
    const Result<LoadedMap> loaded = loadMap(options.file);
    if (!loaded) {
        return refuse(loaded.error());
    }
    // A saved map holds all that a server map or one of ours did, so those may be tidied in place.
    const bool losesSomething = loaded->origin == MapOrigin::Unity || loaded->recording.has_value();
    const Result<void> written =
        (losesSomething ? checkDistinct(options.file, options.output) : Result<void>{}).and_then([&] {
            return writeFile(options.output, writeMap(loaded->map));
        });
    if (!written) {
        return refuse(written.error());
    }
    sayMended(options.file, loaded->fileProblems, options.output);
    for (const Problem& problem : findProblems(loaded->map)) {
        say(problemLine(options.output, problem));
    }
    return Exit::Fine;
}

} // namespace carom::cli
