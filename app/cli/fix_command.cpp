#include "app/cli/console.h"
#include "core/base/name_list.h"
#include "core/base/text.h"
#include "core/checks/check_report.h"
#include "core/checks/fix_all.h"
#include "core/compare/conflicts.h"
#include "core/formats/map_writer.h"
#include "core/formats/named_files.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/output/output.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

namespace carom::cli {
namespace {

/// Takes any letter case, and spaces around a code. Empty, after saying why, if one is wrong.
std::optional<std::vector<std::string>> fixableCodesIn(std::vector<std::string> codes) {
    for (std::string& code : codes) {
        std::erase(code, ' ');
        std::ranges::transform(code, code.begin(), lowerCase);
        if (code == conflictCode) {
            say("Carom has no fix for \"merge-conflict\", since you must choose a side. Run carom-cli settle "
                "MAP --keep ours or --keep theirs, or settle each conflict in the editor.");
            return std::nullopt;
        }
        if (std::ranges::count(unfixableCodes, std::string_view(code)) > 0) {
            say(fmt::format("Carom has no fix for \"{}\", since it needs your decision. Open the map in the "
                            "editor, and look at Problems.",
                            code));
            return std::nullopt;
        }
        if (std::ranges::count(fixableCodes, std::string_view(code)) == 0) {
            auto sorted = fixableCodes;
            std::ranges::sort(sorted);
            say(fmt::format("No problem has the code \"{}\". The codes that have a fix are {}.", code,
                            fmt::join(sorted, ", ")));
            return std::nullopt;
        }
    }
    return codes;
}

/// What the file is, if a saved map would not serve in its place.
std::optional<std::string_view> otherThanAMap(const LoadedMap& loaded) {
    if (loaded.recording) {
        return "a recording";
    }
    switch (loaded.origin) {
    case MapOrigin::Carom:
    case MapOrigin::Server:
        return std::nullopt;
    case MapOrigin::Unity:
        return "a Unity export";
    case MapOrigin::Extended:
    case MapOrigin::Tiled:
        break;
    }
    return "an export with more than the server's keys";
}

void printLine(const std::string& file, const std::string& text) {
    std::cout << printable(fmt::format("{}: {}", file, text)) << '\n';
}

std::string sentenceOf(const NameList& names) {
    return describe(Message(Phrase{"names", "%1."}, names.text()));
}

void printFixes(const std::string& file, std::span<const KindFixed> kinds, const Units& units) {
    for (const KindFixed& kind : kinds) {
        NameList labels;
        for (const Phrase& label : kind.labels) {
            labels.add(std::string(label.english));
        }
        if (kind.hasChangedMap) {
            printLine(file,
                      fmt::format("Problems: {}. Fix: {} [{}]", kind.count, sentenceOf(labels), kind.code));
        }
        for (const Message& note : kind.notes) {
            say(fmt::format("{}: note: {}", file, describe(note, units)));
        }
    }
}

void printChanges(const std::string& file, const Patch& patch) {
    NameList added;
    NameList changed;
    NameList removed;
    if (patch.terrain) {
        (patch.terrain->after->isAbsent() ? removed : changed).add("the terrain");
    }
    if (patch.settings) {
        changed.add("the map's settings");
    }
    for (const ObjectChange& change : patch.objects) {
        if (change.after) {
            (change.before ? changed : added).add(change.after->label());
        } else {
            removed.add(change.before->label());
        }
    }
    for (const auto& [verb, names] :
         {std::pair{"Added", &added}, {"Changed", &changed}, {"Removed", &removed}}) {
        if (!names->isEmpty()) {
            printLine(file, fmt::format("{}: {}", verb, sentenceOf(*names)));
        }
    }
}

/// Lists the problems as `check` does, and fails if one has a code that was to be fixed.
Exit printWhatIsLeft(const std::string& file, const Map& map, std::span<const Problem> ofFile,
                     std::span<const std::string> codes, const Units& units) {
    CheckReport report = checkMap(map).value();
    report.problems.insert(report.problems.begin(), ofFile.begin(), ofFile.end());
    std::size_t unfixed = 0;
    for (const Problem& problem : report.problems) {
        std::cout << printable(problemLine(file, problem, units)) << '\n';
        unfixed += std::ranges::count(codes, problem.code()) > 0 ? 1 : 0;
    }
    for (const Message& note : report.notes) {
        say(fmt::format("{}: note: {}", file, describe(note, units)));
    }
    say(fmt::format("{}: problems left: {} with those codes, and {} with others.", file, unfixed,
                    report.problems.size() - unfixed));
    return unfixed == 0 ? Exit::Fine : Exit::Failed;
}

} // namespace

Exit runFix(const FixOptions& options) {
    const std::optional<std::vector<std::string>> codes = fixableCodesIn(options.codes);
    if (!codes) {
        return Exit::Unusable;
    }
    const Result<LoadedMap> loaded = loadMap(options.map);
    if (!loaded) {
        return refuse(loaded.error());
    }
    const std::string target = options.output.value_or(options.map);
    const bool isInPlace = !options.output || isSameFile(target, options.map);
    if (const auto other = otherThanAMap(*loaded); other && isInPlace) {
        say(fmt::format("{}: This is {}, and a map would not serve in its place. Name another file with -o.",
                        options.map, *other));
        return Exit::Unusable;
    }

    Map map = loaded->map;
    const Units units = unitsOfSentences(map, options.metres);
    const std::vector<KindFixed> kinds = fixKinds(map, *codes);
    const Patch changes = patchBetween(loaded->map, map);
    const bool mendsSpelling = std::ranges::any_of(loaded->fileProblems, [&](const Problem& problem) {
        return std::ranges::count(*codes, problem.code()) > 0;
    });
    if (isInPlace && changes.isEmpty() && !mendsSpelling) {
        printFixes(options.map, kinds, units);
        say(options.map + ": nothing was changed.");
        return printWhatIsLeft(options.map, map, loaded->fileProblems, *codes, units);
    }

    if (!isInPlace) {
        rebaseFiles(map, options.map, target);
    }
    const Output output{
        .path = target, .mapFile = options.map, .isUpdate = isInPlace, .replace = options.replace};
    if (const Result<void> written = writeOutput(output, loaded->map, writeMap(map)); !written) {
        return refuse(written.error());
    }
    printFixes(options.map, kinds, units);
    printChanges(target, changes);
    sayFixed(options.map, loaded->fileProblems, target);
    if (loaded->origin == MapOrigin::Server) {
        say(target +
            ": note: It is saved with Carom's own keys. For a server that refuses unknown keys, export it.");
    }
    return printWhatIsLeft(target, map, {}, *codes, units);
}

} // namespace carom::cli
