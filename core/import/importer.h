#pragma once

#include "core/import/convert/conversion.h"
#include "core/import/source/file_reader.h"
#include "core/import/source/level_selector.h"
#include "core/import/source/source.h"

/// An import has two steps. Reading the source is slow, so it is done once; converting it is repeated as the
/// user tries choices.
namespace carom {

/// `path` is where the text came from: the files that it names are found from there.
Result<Source> readSource(std::string_view text, const std::filesystem::path& path,
                          const LevelSelector& level = {}, const FileReader& readNamed = readPlainFile);
Result<Source> loadSource(const std::filesystem::path& path, const LevelSelector& level = {});

/// True for a level or a Unity export. A map made from one has an import record, and can be updated, unless
/// the level is Carom's own export to Tiled.
bool isForeign(const Source& source);

/// Converts the source to a new map, or updates `current` from it. An update is refused while a file that the
/// source names is missing. The caller sets `importedFrom`.
Result<Imported> importSource(const Source& source, const ImportChoices& choices,
                              const Map* current = nullptr);

} // namespace carom
