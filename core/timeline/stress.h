#pragma once

#include "core/base/progress.h"
#include "core/timeline/naming.h"
#include "core/timeline/script.h"

namespace carom {

inline constexpr double usualStress = 5;
/// The least that a stress test runs for.
inline constexpr std::int64_t usualStressFrames = 600;

/// A map and a script in which everything moves `factor` times as fast. Gravity and acceleration grow with
/// the square, so that falls and jumps keep their shape.
Map stressed(Map map, double factor);
Script stressed(Script script, double factor);

struct TunnellingPair {
    /// The first time that it happened.
    std::int64_t frame = 0;
    Tunnelling first;
    std::int64_t times = 0;
};

Message describeTunnelling(const Names& names, const TunnellingPair& pair);

/// Runs the script, and lists each pair that tunnelled, earliest first.
Result<std::vector<TunnellingPair>> listTunnelling(const Map& map, const Script& script,
                                                   const Progress& progress = {});

} // namespace carom
