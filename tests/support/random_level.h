#pragma once

#include "core/base/random.h"
#include "tests/support/scene.h"

namespace carom::test {

/// Rows from the top of the screen down; '#' is blocked.
Terrain terrainFrom(std::vector<std::string> picture, double cellSize = 1);

/// About 8 m square, with blocked cells and boxes. Every coordinate is a multiple of `grain`, or of nothing
/// if that is 0.
Scene randomLevel(Random& random, int boxes, double grain);

} // namespace carom::test
