#pragma once

#include "core/sim/step/step.h"

namespace carom {

/// Finds what a discrete move jumped over, by sweeping each body from where it was to where it ended up.
/// It changes nothing but the report and the trace.
class TunnellingAudit {
public:
    void noteStarts(const Step& step);
    /// Call it once the move is resolved. `from` and `to` are its start and end, in seconds into the step.
    void inspect(Step& step, double from, double to);

private:
    std::optional<Tunnelling> inspectPair(const Step& step, Pair pair) const;

    /// Each mover's move, from time 0 to 1.
    std::vector<Trajectory> moves_;
    SweptBounds swept_;
};

} // namespace carom
