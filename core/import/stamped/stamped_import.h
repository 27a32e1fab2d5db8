#pragma once

#include "core/formats/map_reader.h"
#include "core/import/stamped/stamped_file.h"

namespace carom {

struct StampedImport {
    LoadedMap loaded;
    /// The file holds something that was done in Tiled, which exporting again would lose.
    bool isEdited = false;
};

/// The map that was exported, with each edit that was made in Tiled since. Its images have absolute paths.
/// Empty for a file that is not Carom's export. It throws a ReadFailure.
std::optional<StampedImport> importStamped(const TiledElement& root, const std::filesystem::path& path,
                                           LevelBuilder& builder);

} // namespace carom
