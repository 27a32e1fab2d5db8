#pragma once

#include "tests/bench/engines.h"

#include <functional>
#include <string>

namespace carom::bench {

struct Entrant {
    std::string name;
    std::function<std::unique_ptr<Engine>(const BenchScene&)> build;
    /// Whether speed-ups may be measured against it.
    bool setsPace = false;
};

struct RaceResult {
    std::string name;
    double millisecondsToBuild = 0;
    /// Heap in use at the end; 0 where the system does not say.
    double mebibytes = 0;
    /// The median of the turns, and their mean, which suits a scene whose cost changes.
    double millisecondsPerStep = 0;
    double meanMilliseconds = 0;
    /// At the end.
    int awake = 0;
    /// At the end, as a share of the start; kinetic only.
    double energyKept = 0;
    /// Of overlapping pairs, as a share of the smaller radius.
    double meanOverlap = 0;
    /// Metres a second.
    double topSpeed = 0;
    int escaped = 0;
};

/// Runs the entrants in turns of a few steps, so that a noisy machine slows them alike.
std::vector<RaceResult> race(const BenchScene& scene, const std::vector<Entrant>& entrants,
                             double (*milliseconds)());

} // namespace carom::bench
