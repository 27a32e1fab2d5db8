#pragma once

#include "core/import/ldtk/ldtk_definitions.h"

namespace carom {

/// Reads a level whose `layerInstances` are there.
void readLdtkLayers(JsonValue level, const LdtkDefinitions& definitions, LevelBuilder& builder);

} // namespace carom
