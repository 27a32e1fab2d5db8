#pragma once

#include "core/map/map.h"

#include <QString>

namespace carom::editor {

/// Two sentences about one map, with counts.
struct ExportSummary {
    QString kept;
    QString leftOut;
};

/// One for each target.
std::map<ExportTarget, ExportSummary> summariseExports(const Map& map);

} // namespace carom::editor
