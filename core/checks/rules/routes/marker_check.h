#pragma once

#include "core/checks/findings.h"
#include "core/checks/reach/top_down_reach.h"

namespace carom {

/// Reports the markers that a top-down player could stand at, but cannot walk to from the start.
void checkMarkerRoutes(const CheckContext& context, const TopDownReach& reach, Findings& findings);

} // namespace carom
