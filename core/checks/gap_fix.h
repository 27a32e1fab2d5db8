#pragma once

#include "core/checks/fixes.h"
#include "core/checks/site.h"

namespace carom {

/// Trims or moves one of two solids until the player fits between them. Empty unless one is an obstacle
/// that the other is no part of.
std::optional<Fix> widenGapFix(const Site& site, const Solid& a, const Solid& b);

} // namespace carom
