#pragma once

#include "core/map/map.h"

#include <QString>

namespace carom::editor {

/// Two sentences about one map, with counts.
struct ExportSummary {
    QString kept;
    QString leftOut;
};

ExportSummary summariseExport(const Map& map, ExportTarget target);

} // namespace carom::editor
