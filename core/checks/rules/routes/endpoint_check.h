#pragma once

#include "core/checks/problem.h"

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase startBlocked{"start-blocked", CAROM_TEXT("core", "A player of radius %1 cannot stand at the start: %2 is in the way.")};
inline constexpr Phrase endBlocked{"end-blocked", CAROM_TEXT("core", "A player of radius %1 cannot stand at the end: %2 is in the way.")};
// clang-format on
} // namespace phrases

/// The map's start or its end.
using Endpoint = Vec3 MapSettings::*;

/// Moves it to the nearest free place, in the other endpoint's region if that has one.
Fix endpointFix(const Phrase& label, Endpoint endpoint);

/// The ground that a player of this radius covers.
Aabb squareAround(const Vec3& point, double radius);

} // namespace carom
