#pragma once

#include "core/import/convert/obstacle_maker.h"

namespace carom {

/// Gives the terrain, and adds obstacles for the cells that cannot be terrain. `uses` has an entry for each
/// of the level's parts, and `toMetres` leads from its pixels to the map.
Terrain convertCells(const SourceLevel& level, std::span<const PartUse> uses, const Affine& toMetres,
                     const ServerSettings& server, ObstacleMaker& maker, std::vector<Message>& notes);

} // namespace carom
