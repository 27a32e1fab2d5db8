#pragma once

#include "core/checks/problem.h"
#include "core/map/edit/edits.h"

/// Parts that several fixes share.
namespace carom {

/// A fix that has nothing to say.
Fix plainFix(const Phrase& label, std::function<Result<Patch>(const Map&)> edit);
Fix objectFix(const Phrase& label, const MapObject& object, std::function<void(MapObject&)> change);
Fix deleteFix(const MapObject& object);
/// Puts one face of a plain box at a coordinate.
Fix faceFix(const Phrase& label, const MapObject& box, Vec2 Aabb::* side, double Vec2::* axis, double to);

} // namespace carom
