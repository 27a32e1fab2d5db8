#include "core/output/exporter.h"

#include "core/base/name_list.h"
#include "core/base/phrases.h"
#include "core/checks/find_problems.h"
#include "core/compare/conflicts.h"
#include "core/formats/exports/custom_json.h"
#include "core/formats/exports/extended_writer.h"
#include "core/formats/map_writer.h"
#include "core/output/tiled_export.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase unknownKeysNotExtended{"unknown-keys-left-out", CAROM_TEXT("core", "Unknown keys left out: %1.")};
// clang-format on
} // namespace phrases

namespace {

/// Of the plain export's notes, keeps those about its boxes.
std::vector<Message> notesOfExtended(const Map& map, std::vector<Message> notes) {
    std::erase_if(notes, [](const Message& note) {
        return note.phrase.code.ends_with("-left-out") && note.phrase.code != phrases::pathsLeftOut.code;
    });
    NameList keys;
    const auto take = [&keys](const UnknownKeys& unknownKeys) {
        for (const UnknownKey& unknown : unknownKeys) {
            if (!isNestedProperty(unknown)) {
                keys.add(unknown.key);
            }
        }
    };
    take(map.settings.unknownKeys);
    for (const ObjectPtr& object : map.objects) {
        take(object->unknownKeys);
    }
    keys.report(notes, phrases::unknownKeysNotExtended);
    return notes;
}

} // namespace

OutputKind outputKindOf(ExportTarget target) {
    return target == ExportTarget::Tiled ? OutputKind::TiledExport : OutputKind::Export;
}

std::vector<Problem> problemsForExport(const Map& map, ExportTarget target) {
    std::vector<Problem> problems = findProblems(map);
    if (target == ExportTarget::Tiled) {
        // Any other error says what the Go server would refuse, and Tiled takes all of that.
        std::erase_if(problems, [](const Problem& problem) {
            return problem.severity == Severity::Error && problem.code() != conflictCode;
        });
    }
    return problems;
}

Result<MadeExport> makeExport(const Map& map, ExportTarget target, const Output& output,
                              const Progress& progress) {
    if (target == ExportTarget::Tiled) {
        return makeTiledExport(map, output, progress);
    }
    return compileServerMap(map, progress.part(0, 0.8)).and_then([&](const ServerMap& server) {
        const std::size_t boxes = server.obstacles.size();
        if (target == ExportTarget::Server) {
            return Result<MadeExport>(MadeExport{writeServerMap(server), boxes, server.notes});
        }
        return writeExtendedMap(server, map, progress.part(0.8, 1)).map([&](std::string bytes) {
            return MadeExport{std::move(bytes), boxes, notesOfExtended(map, server.notes)};
        });
    });
}

} // namespace carom
