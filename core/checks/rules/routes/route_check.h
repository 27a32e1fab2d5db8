#pragma once

#include "core/checks/findings.h"
#include "core/checks/reach/plug_search.h"
#include "core/checks/reach/top_down_reach.h"

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase endCutOff{"end-unreachable", CAROM_TEXT("core", "A player of radius %1 cannot reach the end from the start.")};
// clang-format on
} // namespace phrases

/// Reports an end that a top-down player cannot walk to.
void checkRoute(const CheckContext& context, const TopDownReach& reach, Findings& findings);
/// Reports an end that loose bodies keep a top-down character from.
void checkPushes(const Map& map, const PushFindings& pushes, Findings& findings);
/// Warns that a loose body keeps the character from `goal`, or from the end if that is null.
void reportPlug(const Map& map, std::string_view code, const ObjectPtr& goal, const BodyContact& plug,
                Findings& findings);

} // namespace carom
