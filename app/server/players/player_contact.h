#pragma once

#include "core/authority/swept_rules.h"

namespace carom::server {

/// Where other players, circles of the mover's radius, stop a move before the map does; empty if they do
/// not. Touching is free, and players who overlap may move apart.
std::optional<Vec2> stopAtPlayers(const ReferenceRules& rules, RuleSet set, const Vec3& from, const Vec3& to,
                                  double radius, std::span<const Vec2> others);

} // namespace carom::server
