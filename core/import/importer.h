#pragma once

#include "core/formats/map_reader.h"
#include "core/import/convert/conversion.h"

/// Where an import starts. Reading a source is the slow part, so that choices can then be tried on it.
namespace carom {

/// Gives the bytes of a file that a level names.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// Refuses a device or a pipe, which a level has no reason to name and which may never end.
Result<std::string> readPlainFile(const std::filesystem::path& path);

/// A level of Tiled or LDtk, or anything that readMap takes.
using Source = std::variant<SourceLevel, LoadedMap>;

struct LevelSelector {
    /// Empty for the first level.
    std::string name = {};
    /// Otherwise the first level is read when there is none of that name.
    bool isRequired = true;
    /// That of a remembered level, which is then found by this alone.
    std::string iid = {};
};

/// `path` is where the text came from: the files that it names are found from there.
Result<Source> readSource(std::string_view text, const std::filesystem::path& path,
                          const LevelSelector& level = {}, const FileReader& readNamed = readPlainFile);
Result<Source> loadSource(const std::filesystem::path& path, const LevelSelector& level = {});

/// Whether a map made from it has a record, and so can be updated: a level, or a Unity export.
bool isForeign(const Source& source);

/// The map for a source, or `current` brought up to date with it, which is refused while a file that the
/// source names is missing. The caller sets the source's path.
Result<Imported> importSource(const Source& source, const ImportChoices& choices,
                              const Map* current = nullptr);

} // namespace carom
