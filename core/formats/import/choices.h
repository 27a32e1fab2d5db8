#pragma once

#include "core/formats/import/source_level.h"

namespace carom {

/// A use for each part. A part that an earlier import did not have follows the rest of its layer if those
/// agree, and is guessed otherwise.
PartUses usesFor(const SourceLevel& level, const PartUses& earlier = {});

/// A use for each part, from names of layers, groups, classes, tags and IntGrid values, with A to Z in
/// either case. A name for the kind counts before one for the layer, and a part with no name given is left
/// out.
Result<PartUses> usesNamed(const SourceLevel& level, std::span<const std::string> solid,
                           std::span<const std::string> sensors);

} // namespace carom
