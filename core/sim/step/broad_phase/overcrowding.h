#pragma once

#include "core/base/scratch.h"
#include "core/sim/step/broad_phase/swept_bounds.h"
#include "core/sim/step/movers.h"

/// Thousands of bodies on one point would make millions of contacts. Such bodies ignore each other for the
/// step, and drift apart. They still meet everything else.
namespace carom {

/// The bodies, in order, that lie deep in another of their kind, `time` seconds into the step.
Scratch<MoverIndex> findOvercrowded(const Movers& movers, const SweptBounds& sweptBounds, double time);

/// Metres that an overcrowded body drifts in a move. Each keeps its own way, so that they spread into a disc.
Vec2 driftOf(const Movers& movers, const Mover& body);

} // namespace carom
