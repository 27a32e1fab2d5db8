#pragma once

#include "core/import/source/level_builder.h"
#include "core/import/source/level_selector.h"

namespace carom {

/// Reads a level into the builder. `root` is that of the project, or of a level's own file, at `path`. It
/// throws a ReadFailure.
void readLdtkLevel(JsonValue root, const std::filesystem::path& path, const LevelSelector& selector,
                   LevelBuilder& builder);

} // namespace carom
