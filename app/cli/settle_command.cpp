#include "app/cli/console.h"
#include "core/compare/conflicts.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/output/output.h"

#include <fmt/core.h>

#include <set>

namespace carom::cli {

Exit runSettle(const SettleOptions& options) {
    Result<LoadedMap> loaded = loadMap(options.map);
    if (!loaded) {
        return refuse(loaded.error());
    }
    Map& map = loaded->map;
    const std::set<std::int64_t> wanted(options.ids.begin(), options.ids.end());
    std::set<std::int64_t> unmatched = wanted;
    std::vector<ConflictPtr> conflicts;
    for (const ConflictPtr& conflict : map.settings.conflicts) {
        if (const std::optional<ObjectId> id = idOf(*conflict); id && wanted.contains(toInteger(*id))) {
            unmatched.erase(toInteger(*id));
            conflicts.push_back(conflict);
        } else if (wanted.empty()) {
            conflicts.push_back(conflict);
        }
    }
    if (!unmatched.empty()) {
        say(fmt::format("{}: no conflict is about an object with the id {}.", options.map,
                        *unmatched.begin()));
        return Exit::Unusable;
    }
    const std::string path = options.output.value_or(options.map);
    const bool isInPlace = isSameFile(path, options.map);
    if (conflicts.empty() && isInPlace) {
        say(options.map + ": no conflicts.");
        return Exit::Fine;
    }
    const Result<Patch> patch = inFile(options.map, settleConflicts(map, conflicts, options.keep));
    if (!patch) {
        return refuse(patch.error());
    }
    applyPatch(*patch, map);
    Map moved = map;
    rebaseFiles(moved, options.map, path);
    const Output output{
        .path = path, .mapFile = options.map, .isUpdate = isInPlace, .replace = options.replace};
    if (const Result<void> written = writeOutput(output, map, writeMap(moved)); !written) {
        return refuse(written.error());
    }
    say(fmt::format("{}: conflicts settled: {}. Left: {}.", path, conflicts.size(),
                    map.settings.conflicts.size()));
    return Exit::Fine;
}

} // namespace carom::cli
