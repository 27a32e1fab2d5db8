#pragma once

#include "core/formats/import/level_builder.h"
#include "core/formats/tiled/tiled_file.h"

namespace carom {

/// The custom properties of a map, layer, tile or object. A class's members are named "property.member".
Properties readTiledProperties(const TiledElement& owner, LevelBuilder& builder);

} // namespace carom
