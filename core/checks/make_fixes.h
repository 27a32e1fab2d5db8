#pragma once

#include "core/checks/problem.h"

#include <span>

namespace carom {

/// Objects and cells: what the time of a check grows with.
std::size_t sizeToCheck(const Map& map);

/// Makes the fixes one after another, as one edit. It fails only if none of them can be made. With `weighs`,
/// a fix that has an alternative is made in whichever way cuts off less of the map.
Result<FixResult> makeFixesInTurn(const Map& map, std::span<const Fix> fixes, bool weighs);
/// The same, and notes what a player can no longer reach.
Result<FixResult> makeFixes(const Map& map, std::span<const Fix> fixes);

} // namespace carom
