#pragma once

#include "core/import/source/importer_descriptor.h"

#include <span>
#include <string>

/// Every format that Carom imports, in the order in which they are tried: the Importer that its own file
/// defines. Tiled takes all XML, so another XML format goes above it.
#define CAROM_IMPORTERS(IMPORTER)                                                                            \
    IMPORTER(tiledImporter)                                                                                  \
    IMPORTER(ldtkImporter)                                                                                   \
    IMPORTER(unityExportImporter)                                                                            \
    IMPORTER(unitySceneImporter)

namespace carom {

#define CAROM_DECLARE_IMPORTER(name) extern const Importer name;
CAROM_IMPORTERS(CAROM_DECLARE_IMPORTER)
#undef CAROM_DECLARE_IMPORTER

std::span<const Importer* const> importers();

/// The first that recognises the file, or null.
const Importer* findImporter(SourceFile& file);

/// Every importer's patterns, each once, for a file dialog: "*.tmx *.tmj ...".
std::string importerFilePatterns();

} // namespace carom
