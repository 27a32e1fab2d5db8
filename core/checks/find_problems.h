#pragma once

#include "core/checks/findings.h"

#include <vector>

namespace carom {

/// Runs the checks of the map's values, which are quick. checkMap also runs those of its geometry.
std::vector<Problem> findProblems(const Map& map);
/// The same, adding to other findings.
void checkValues(const Map& map, Findings& findings);

} // namespace carom
