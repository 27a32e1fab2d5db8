#pragma once

#include "core/import/source/level_builder.h"
#include "core/import/tiled/tiled_element.h"

namespace carom {

/// Reads the map that lies at `path` into the builder's level. It throws a ReadFailure.
void readTiledMap(const TiledElement& map, const std::filesystem::path& path, LevelBuilder& builder);

} // namespace carom
