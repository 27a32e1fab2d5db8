#pragma once

#include "core/import/convert/conversion.h"

namespace carom {

/// The source's new terrain, with the cells that were painted in Carom since it gave `last`. A size or a
/// cell size set in Carom stays, unless the source has changed its own.
std::shared_ptr<const Terrain> updatedTerrain(const Terrain& last,
                                              const std::shared_ptr<const Terrain>& current,
                                              const std::shared_ptr<const Terrain>& fresh, Vec2 shift,
                                              std::vector<Message>& notes);

/// Refuses to turn a terrain that was painted in Carom into the source's boxes.
Result<void> checkPaintSurvives(const Terrain& last, const Terrain& current, const Imported& fresh);

} // namespace carom
