#pragma once

#include "core/checks/check_context.h"
#include "core/checks/findings.h"
#include "core/checks/reach/approaches.h"
#include "core/checks/reach/side_reach.h"

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase endTooRemote{"end-unreachable", CAROM_TEXT("core", "The character cannot reach %1: at its nearest, it is %2 away.")};
inline constexpr Phrase platformTooRemote{"platform-unreachable", endTooRemote.english};
inline constexpr Phrase pickupTooRemote{"pickup-unreachable", endTooRemote.english};
inline constexpr Phrase markerTooRemote{"marker-unreachable", endTooRemote.english};
// clang-format on
} // namespace phrases

/// Reports the goals that a platformer cannot reach, and returns the shortfall of each that it lists. It
/// fails only when it is cancelled.
Result<std::vector<Shortfall>> checkJumps(const CheckContext& context, const SideReach& reach,
                                          Findings& findings, const Progress& progress);

} // namespace carom
