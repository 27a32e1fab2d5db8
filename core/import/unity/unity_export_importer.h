#pragma once

#include "core/import/source/importer_descriptor.h"

namespace carom {

/// The JSON that a team's Unity exporter writes for the server.
extern const Importer unityExportImporter;

} // namespace carom
