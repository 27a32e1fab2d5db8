#pragma once

#include "core/import/source/level_builder.h"
#include "core/import/tiled/tiled_element.h"

namespace carom {

/// The custom properties of a map, layer, tile or object. A class's members are named "property.member".
Properties readTiledProperties(const TiledElement& owner, LevelBuilder& builder);

/// The properties that are lists or classes, by name, each with its class if it has one.
using CompoundProperties = std::map<std::string, std::string>;

CompoundProperties compoundPropertiesOf(const TiledElement& owner, ImportBudget& budget);

/// Adds the properties of a template, a tile or a class that the heir does not have. A list or a class is
/// inherited whole or not at all.
void inheritProperties(Properties& heir, CompoundProperties& heirCompounds, const Properties& from,
                       const CompoundProperties& fromCompounds, ImportBudget& budget);

} // namespace carom
