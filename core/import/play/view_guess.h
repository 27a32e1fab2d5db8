#pragma once

#include "core/import/source/source_level.h"

namespace carom {

/// Weighs the signs of each view: ladders, parallax, the layers' names, and whether the hero has a floor.
LevelView guessView(const SourceLevel& level);

} // namespace carom
