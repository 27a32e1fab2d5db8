#pragma once

#include "core/import/source/level_selector.h"
#include "core/import/source/source_level.h"
#include "core/map/import_record.h"

#include <filesystem>
#include <optional>

/// Relates a new import to the one that made an existing map.
namespace carom {

/// What the user has asked to be done with a file that is there already.
enum class ExistingFile {
    /// Update it if it was imported from this file, or from one of the same name that is gone.
    UpdateIfSameSource,
    /// Update it, whatever it was imported from.
    Update,
    Replace,
};

/// The map at `output` that an import of the foreign `source` is to update; or none, if the file may simply
/// be written. It is an error if that would lose what the file holds, or mix two levels.
Result<std::optional<Map>> mapToUpdate(const std::filesystem::path& output,
                                       const std::filesystem::path& source, ExistingFile existing);

/// Selects the level that was imported, under whatever name it has now.
LevelSelector rememberedLevel(const ImportRecord& record, bool isRequired);

/// By iid, or by name where there is none.
bool isSameLevel(const ImportRecord& last, const ImportRecord& now);
bool isSameLevel(const ImportRecord& last, const SourceLevel& now);

} // namespace carom
