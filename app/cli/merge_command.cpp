#include "app/cli/console.h"
#include "core/base/phrases.h"
#include "core/checks/problem_changes.h"
#include "core/compare/conflicts.h"
#include "core/compare/merge.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/output/output.h"

#include <fmt/core.h>

namespace carom::cli {
namespace {

constexpr Phrase notMergeable{
    "not-mergeable",
    "This file is %1, and only maps can be merged. Merge what it was made from, and make it again."};
constexpr Phrase mergedUnreadable{"not-mergeable",
                                  "Nothing was written, because the merged map would not open: %1"};

/// Saving one of these as a map would lose what it is for.
Result<LoadedMap> refuseOutputs(LoadedMap loaded) {
    if (loaded.recording) {
        return failure(notMergeable, "a recording");
    }
    if (loaded.origin != MapOrigin::Carom && loaded.origin != MapOrigin::Server) {
        return failure(notMergeable,
                       loaded.origin == MapOrigin::Unity ? "Unity's export" : "an extended export");
    }
    return loaded;
}

Result<LoadedMap> loadSide(const std::string& file) {
    return inFile(file, loadMap(file).and_then(refuseOutputs));
}

/// Git gives an empty base when both sides have added the file.
Result<LoadedMap> loadBase(const std::string& file) {
    Result<LoadedMap> base = loadSide(file);
    if (!base && base.error().cause.phrase.code == phrases::emptyFile.code) {
        return LoadedMap();
    }
    return base;
}

bool arePlain(const LoadedMap& ours, const LoadedMap& theirs) {
    return ours.origin == MapOrigin::Server && theirs.origin == MapOrigin::Server;
}

/// Plain server JSON has no room for these. Without its former ids, a later merge could edit the wrong
/// object.
bool needsCaromKey(const MapSettings& merged) {
    return !merged.conflicts.empty() || !merged.note.empty() || !merged.formerIds.empty();
}

Result<void> writeMerged(const MergeOptions& options, const Map& map, bool staysPlain) {
    Map moved = map;
    rebaseFiles(moved, options.ours, options.output);
    const std::string text = staysPlain ? writePlainMap(moved) : writeMap(moved);
    // Two files within the limits on size may add up to one that is not.
    if (text.size() > limits::fileBytes) {
        return failure(mergedUnreadable, Message(phrases::fileTooLarge, limits::fileBytes >> 20U));
    }
    if (const Result<LoadedMap> reopened = readMap(text); !reopened) {
        return failure(mergedUnreadable, reopened.error().cause);
    }
    Output output{.path = options.output, .mapFile = options.ours, .replace = options.replace};
    output.isUpdate = isSameFile(options.output, options.ours);
    if (!output.isUpdate) {
        output.inputs = {options.base, options.theirs};
    }
    return writeOutput(output, map, text);
}

} // namespace

Exit runMerge(const MergeOptions& options) {
    const Result<LoadedMap> base = loadBase(options.base);
    const Result<LoadedMap> ours = loadSide(options.ours);
    const Result<LoadedMap> theirs = loadSide(options.theirs);
    for (const auto& [side, loaded] : {std::pair{"BASE", &base}, {"OURS", &ours}, {"THEIRS", &theirs}}) {
        if (!*loaded) {
            // Git's names for the three files do not tell which is which.
            say(fmt::format("Nothing was merged, because {} cannot be used.", side));
            return refuse(loaded->error());
        }
    }
    const Result<MergedMap> merged = mergeMaps(base->map, ours->map, theirs->map);
    if (!merged) {
        return refuse(merged.error());
    }
    const Map& map = merged->map;
    const bool werePlain = arePlain(*ours, *theirs);
    const bool staysPlain = werePlain && !needsCaromKey(map.settings);
    if (const Result<void> written = writeMerged(options, map, staysPlain); !written) {
        return refuse(written.error());
    }

    const Units units = unitsOfSentences(map, options.metres);
    for (const Message& note : merged->notes) {
        say("note: " + describe(note, units));
    }
    if (werePlain && !staysPlain) {
        say("note: The map now has a \"carom\" key, which Go ignores. If your server refuses unknown keys, "
            "give it an export.");
    }
    for (const Problem& problem : problemsOfMerging(map, ours->map, theirs->map)) {
        say(problemLine("neither side had", problem, units));
    }
    for (const ConflictPtr& conflict : map.settings.conflicts) {
        say("conflict: " + describe(messageOf(*conflict), units));
    }
    if (map.settings.conflicts.empty()) {
        return Exit::Fine;
    }
    say(fmt::format(
        "Conflicts: {}. The map keeps both versions. Settle them in the editor, or with carom-cli settle.",
        map.settings.conflicts.size()));
    return Exit::Failed;
}

} // namespace carom::cli
