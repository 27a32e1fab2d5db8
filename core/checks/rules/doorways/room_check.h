#pragma once

#include "core/checks/findings.h"
#include "core/checks/reach/top_down_reach.h"

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase roomDoorwayNarrow{"narrow-doorway", CAROM_TEXT("core", "The doorway between %1 and %2 is too narrow, and shuts off a room: it is %3 wide, and the player needs %4.")};
// clang-format on
} // namespace phrases

/// Reports the widest doorway of each room that is cut off from the start. This is for gaps between boxes,
/// walls and cells. A wall's own openings have doorwayCheck, wherever they lead.
void checkRooms(const CheckContext& context, const TopDownReach& reach, Findings& findings);

/// The warning, if one is listed, about the opening of a wall that has both solids and the gap between them.
/// It is valid until the next problem is added.
const Problem* narrowOpeningBetween(const Solid& a, const Solid& b, const Findings& findings);

} // namespace carom
