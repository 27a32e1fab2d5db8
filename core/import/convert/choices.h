#pragma once

#include "core/import/source/source_level.h"

namespace carom {

/// A use for each part. One that was not chosen follows the choices for its layer if those agree. Otherwise
/// it is guessed, and an earlier guess stands unless the new one is firm.
PartUses usesFor(const SourceLevel& level, const ImportChoices& choices = {});

/// `choices`, with the uses that they give this level as the last ones: what its map is to remember.
ImportChoices choicesToRemember(const SourceLevel& level, const ImportChoices& choices);

/// A use for each part, from names of layers, groups, classes, tags and IntGrid values, with A to Z in
/// either case. A name for the kind counts before one for the layer, and a part with no name given is left
/// out. Names in a row are one name if the level has one that they spell with commas between them.
Result<PartUses> usesNamed(const SourceLevel& level, std::span<const std::string> solid,
                           std::span<const std::string> sensors);

/// The choices when only sensors are named: what is solid under `earlier` stays so, and the rest is left out.
Result<PartUses> usesWithSensors(const SourceLevel& level, const ImportChoices& earlier,
                                 std::span<const std::string> sensors);

} // namespace carom
