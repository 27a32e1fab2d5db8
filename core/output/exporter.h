#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"
#include "core/output/output.h"

#include <string>
#include <vector>

namespace carom {

struct MadeExport {
    std::string bytes;
    /// Boxes for a server, and objects for Tiled.
    std::size_t count = 0;
    /// What was left out or changed.
    std::vector<Message> notes;
};

OutputKind outputKindOf(ExportTarget target);

/// The problems of the map's values that matter to the target. An error among them forbids the export.
std::vector<Problem> problemsForExport(const Map& map, ExportTarget target);

/// Makes what is to be written to the output. It does not look for problems.
Result<MadeExport> makeExport(const Map& map, ExportTarget target, const Output& output,
                              const Progress& progress = {});

} // namespace carom
