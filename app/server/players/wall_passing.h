#pragma once

#include "app/server/players/anti_cheat.h"
#include "core/authority/reference_rules.h"

namespace carom::server {

/// For a move that the map stopped: true when only going through a wall explains it. A client reports
/// points on its way, so the straight line may cut a corner that the player went round; and one that
/// knows nothing of the map bumps into walls. Neither counts.
bool passesThroughWall(const ReferenceRules& rules, const Vec3& from, const Vec3& to, double radius,
                       double seconds, const CheatLimits& limits);

} // namespace carom::server
