#pragma once

#include "core/checks/problem.h"

/// Each check has a file of its own, and appends what it finds.
namespace carom {

void checkTerrain(const Map& map, std::vector<Problem>& problems);
void checkInvertedBounds(const Map& map, std::vector<Problem>& problems);
void checkDuplicateIds(const Map& map, std::vector<Problem>& problems);

} // namespace carom
