#pragma once

#include "core/import/source/importer_descriptor.h"

#include <span>
#include <string>

namespace carom {

/// Every format that Carom imports, in the order in which they are tried.
std::span<const Importer* const> importers();

/// The first that recognises the file, or null.
const Importer* findImporter(SourceFile& file);

/// Every importer's patterns, each once, for a file dialog: "*.tmx *.tmj ...".
std::string importerFilePatterns();

} // namespace carom
