#pragma once

#include "core/base/name_list.h"
#include "core/import/source/budget.h"
#include "core/import/source/file_reader.h"
#include "core/import/source/source_level.h"
#include "core/io/files.h"
#include "core/io/json_value.h"
#include "core/map/properties.h"

namespace carom {

/// Collects a SourceLevel for an importer. Past a limit it throws a ReadFailure.
class LevelBuilder {
public:
    /// `sourceBytes` is the size of the level's own file.
    LevelBuilder(FileReader readNamed, std::size_t sourceBytes)
        : readNamed_(std::move(readNamed)), bytesRead_(sourceBytes) {}

    SourceLevel level;
    ImportBudget budget;
    /// The names of the things whose properties are left out.
    NameList withProperties;
    NameList images;

    /// The index of the part with this layer and kind, which starts as a copy of `layer`.
    std::size_t partOf(const Part& layer, const std::string& kind);
    void define(const std::string& name);
    void add(SourceObject object);
    /// Counts its cells into their parts.
    void add(CellLayer layer);
    void setGrid(Vec2 corner, Vec2 tileSize, double columns, double rows);

    /// A number too large for a map to hold exactly is kept as text.
    void setProperty(Properties& properties, const std::string& name, CustomValue value);
    /// An object's members become properties of their own, as "name.member"; a list is kept as its JSON.
    void setProperty(Properties& properties, const std::string& name, JsonValue value);

    Result<std::string> readNamedFile(const std::filesystem::path& path);

    SourceLevel finish();

private:
    FileReader readNamed_;
    std::size_t bytesRead_;
    std::map<PartName, std::size_t> parts_;
};

/// A path as a file gives it, from that file's folder.
std::filesystem::path resolveReference(const std::filesystem::path& file, std::string reference);

/// Runs `read`, and names the file in a failure that names none.
template <class Read>
auto withFileInErrors(const std::filesystem::path& path, const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (ReadFailure& failed) {
        if (failed.error.file.empty()) {
            failed.error.file = toUtf8(path);
        }
        throw;
    }
}

/// Pixels. Further out nothing could be in range at any scale.
inline constexpr Range pixelRange{-1e11, 1e11};

} // namespace carom
