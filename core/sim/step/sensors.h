#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// Whether a pair overlaps where its paths start, by the map's rule on touching. `manifolds` is left
/// with the pieces that do.
bool isOverlapping(Step& step, Pair pair, std::vector<Manifold>& manifolds);

/// Reports, once all have moved, what entered and left sensors, and what touches where that counts.
class Sensors {
public:
    void report(Step& step);

private:
    void reportCrossings(Step& step);
    void reportTouch(Step& step, Pair pair);

    std::vector<Manifold> manifolds_;
    std::vector<PairKey> inside_;
    /// With the time at which they were seen to meet.
    using Entry = std::pair<PairKey, double>;
    std::vector<Entry> entries_;
    /// The pairs that may have entered or left.
    std::vector<PairKey> changed_;
    std::vector<PairKey> reported_;
};

} // namespace carom
