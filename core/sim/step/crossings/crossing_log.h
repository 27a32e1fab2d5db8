#pragma once

#include "core/sim/step/movers.h"

namespace carom {

/// One key for all the pieces of two objects.
inline PairKey objectsOf(const World& world, Pair pair) {
    if (pair.b.isFixed) {
        return {pair.a, true, world.pieces()[pair.b.index].fixture};
    }
    return {std::min(pair.a, pair.b.index), false, std::max(pair.a, pair.b.index)};
}

/// Where movers were during a step, from which the time and place of a sensor crossing are found afterwards.
/// No result of the step depends on it. Times are in seconds into the step.
class CrossingLog {
public:
    /// Two objects as they were when they were seen to meet. A fixed one lies at the origin.
    struct Entry {
        PairKey key;
        double time = 0;
        Vec2 mover;
        Vec2 other;
    };

    /// A part of a mover's way between two impacts.
    struct Leg {
        MoverIndex mover = 0;
        double end = 0;
        /// It starts at `end`, so earlier places have negative times.
        Trajectory path;
        /// Orders the legs that end at one time.
        std::size_t serial = 0;
    };

    void begin(bool locates, bool anyInside);
    bool isOn() const { return isOn_; }
    /// False while nothing is inside a sensor, since then nothing can leave one.
    bool wantsTurns() const { return wantsTurns_; }

    void noteEntry(const Movers& movers, Pair pair, double time);
    /// Call it before an impact changes the pair's paths.
    void noteTurn(const Movers& movers, Pair pair, double time);

    /// Call it once all have moved, and before the two below.
    void sort();
    /// The earliest; null when they were not seen to meet.
    const Entry* entryOf(const PairKey& key) const;
    /// In order of time, without the last one, which the mover itself has.
    std::span<const Leg> legsOf(MoverIndex mover) const;

private:
    bool isOn_ = false;
    bool wantsTurns_ = false;
    std::vector<Entry> entries_;
    std::vector<Leg> legs_;
};

} // namespace carom
