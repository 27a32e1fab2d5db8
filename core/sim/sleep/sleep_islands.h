#pragma once

#include "core/base/disjoint_sets.h"
#include "core/sim/state.h"

namespace carom {

/// Decides who sleeps. Bodies that bear each other, or of which one is in the other as a sensor, are an
/// island, and sleep and wake together. An island that has a character or a platform in it stays awake.
class SleepIslands {
public:
    /// Which bodies would sleep if their whole island did.
    enum class Ready { None, Sleepers, AllAtRest };

    /// Adds the sleepers' warm starts to the others. Call it before decide, and before stepping sleepers.
    static void lendWarmStarts(State& state);
    /// Puts islands to sleep as of the next frame, and wakes others. Returns whether it did either.
    bool decide(State& state, Ready ready);
    /// Whether the last decision left a body's island asleep and untouched.
    bool sleptThrough(MoverIndex body) const { return fates_[body] == Fate::SleepsOn; }

private:
    /// An island gets the last that any of its movers has.
    enum class Fate : std::uint8_t { SleepsOn, FallsAsleep, Awake };

    void findFates(const State& state, Ready ready);

    DisjointSets islands_;
    /// For each mover.
    std::vector<Fate> fates_;
};

} // namespace carom
