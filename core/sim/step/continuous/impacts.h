#pragma once

#include "core/sim/step/drivers/drivers.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {

/// Continuous collision detection: finds each time of impact, and resolves the impacts earliest first.
class Impacts {
public:
    /// `candidates` are from the broad phase. The paths of the step's redirected movers may have changed
    /// since.
    void run(Step& step, std::vector<Pair>& candidates, Drivers& drivers);

private:
    struct PredictedImpact {
        /// Seconds into the step.
        double time = 0;
        Manifold manifold;
        /// The movers' revisions at the prediction. If either has changed, the prediction is void.
        std::uint16_t revisionA = 0;
        std::uint16_t revisionB = 0;
    };

    struct Queued {
        double time = 0;
        std::uint64_t pairRank = 0;
        /// Its place in predicted_.
        std::size_t impact = 0;

        bool operator>(const Queued& other) const {
            return anyOf(time > other.time, allOf(time == other.time, pairRank > other.pairRank));
        }
    };

    void resolveUpToHorizon(Step& step, Drivers& drivers);
    void prefetch(const Step& step, const Queued& next) const;
    void predictImpacts(Step& step, std::span<const Pair> pairs, double now);
    void predictImpactsOf(Step& step, MoverIndex mover, double now);
    void enqueue(const Step& step, const std::optional<Hit>& hit, double now);
    void resolve(Step& step, Drivers& drivers, const PredictedImpact& impact);
    void predictForRedirected(Step& step, double now);

    std::vector<PredictedImpact> predicted_;
    /// A heap, earliest on top.
    std::vector<Queued> queue_;
    std::vector<MoverIndex> outOfBounds_;
    std::vector<Pair> neighbours_;
};

} // namespace carom
