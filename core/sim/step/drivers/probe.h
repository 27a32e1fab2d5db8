#pragma once

#include "core/base/scratch.h"
#include "core/sim/step/narrow_phase.h"

/// A character's casts among the solids, once all have moved. The swept bounds must cover where they now are.
namespace carom {

/// The nearest things that it would meet within `reach` metres, on the way from `from` along a unit vector. A
/// hit's time is its distance.
Scratch<Hit> probe(Step& step, MoverIndex character, Vec2 from, Vec2 way, double reach);

/// The widest of the hits that it can stand on.
std::optional<Hit> widestGround(const Mover& mover, std::span<const Hit> hits);

} // namespace carom
