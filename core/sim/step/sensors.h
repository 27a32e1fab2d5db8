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
    void reportTouch(Step& step, Pair pair);

    std::vector<Manifold> manifolds_;
    std::vector<PairKey> inside_;
    /// With the time at which they were first seen to meet.
    using Met = std::pair<PairKey, double>;
    std::vector<Met> met_;
    std::vector<PairKey> reported_;
};

} // namespace carom
