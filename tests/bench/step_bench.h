#pragma once

#include "tests/bench/race.h"

namespace carom::bench {

enum class Peers { All, Chipmunk, None };

/// Chipmunk with each of its broad phases, then Box2D.
std::vector<Entrant> peersOf(Peers peers);

/// Each prints a table.
void raceSteps(const char* title, const BenchScene& scene, Peers peers);
void raceCasts(Peers peers);
void raceScaling();
void raceBroadphases();

} // namespace carom::bench
