#pragma once

#include "core/checks/problem.h"
#include "core/map/edit/edits.h"

/// Parts that several fixes share.
namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase noRoomToMove{"no-room", CAROM_TEXT("core", "There is no free place nearby for %1.")};
inline constexpr Phrase fixMoveClear{"move-clear", CAROM_TEXT("core", "Move clear")};
inline constexpr Phrase fixMoveInReach{"move-in-reach", CAROM_TEXT("core", "Move into reach")};
inline constexpr Phrase fixMoveInside{"move-inside", CAROM_TEXT("core", "Move inside")};
inline constexpr Phrase fixRefine{"refine", CAROM_TEXT("core", "Refine")};
// clang-format on
} // namespace phrases

/// A fix that gives no notes.
Fix plainFix(const Phrase& label, std::function<Result<Patch>(const Map&)> edit);
Fix objectFix(const Phrase& label, const MapObject& object, std::function<void(MapObject&)> change);
Fix deleteFix(const MapObject& object);
/// Puts one face of a plain box at a coordinate.
Fix faceFix(const Phrase& label, const MapObject& box, Vec2 Aabb::* side, double Vec2::* axis, double to);

} // namespace carom
