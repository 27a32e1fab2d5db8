#pragma once

#include "core/import/source/level_builder.h"
#include "core/import/tiled/tiled_element.h"

namespace carom {

/// The custom properties of a map, layer, tile or object. A class's members are named "property.member".
Properties readTiledProperties(const TiledElement& owner, LevelBuilder& builder);

} // namespace carom
