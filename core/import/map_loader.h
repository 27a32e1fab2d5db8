#pragma once

#include "core/formats/map_reader.h"
#include "core/import/source/source_file.h"

#include <filesystem>
#include <string_view>

namespace carom {

/// Opens a map that a user names. It reads what readMap does, and also knows the importers: a level of one
/// of their formats gives the error phrases::needsImport.
Result<LoadedMap> loadMap(const std::filesystem::path& path);
Result<LoadedMap> loadMapText(std::string_view text, const Progress& progress = {});

/// For a file that is no foreign level. It throws a ReadFailure.
LoadedMap loadMapOrThrow(SourceFile& file, const Progress& progress = {});

} // namespace carom
