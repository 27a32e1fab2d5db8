#pragma once

#include "core/sim/step/drivers.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {

/// Takes the movers to the end of the step, resolving each impact at its moment, earliest first.
class Impacts {
public:
    /// `candidates` are the pairs whose reaches meet. The paths of the step's redirected movers may have
    /// changed since.
    void run(Step& step, std::vector<Pair>& candidates, Drivers& drivers);

private:
    struct Foreseen {
        /// Seconds into the step.
        double time = 0;
        Meeting meeting;
        /// Of the movers when it was foreseen.
        std::uint16_t revisionA = 0;
        std::uint16_t revisionB = 0;
    };

    struct Queued {
        double time = 0;
        std::uint64_t pairRank = 0;
        /// Its place in foreseen_.
        std::size_t impact = 0;

        bool operator>(const Queued& other) const {
            return anyOf(time > other.time, allOf(time == other.time, pairRank > other.pairRank));
        }
    };

    void resolveUpToHorizon(Step& step, Drivers& drivers);
    void prefetch(const Step& step, const Queued& next) const;
    void foresee(Step& step, std::span<const Pair> pairs, double now);
    void foreseeFor(Step& step, MoverIndex mover, double now);
    void enqueue(const Step& step, const std::optional<Hit>& hit, double now);
    void resolve(Step& step, Drivers& drivers, const Foreseen& impact);
    void foreseeForRedirected(Step& step, double now);

    std::vector<Foreseen> foreseen_;
    /// A heap, earliest on top.
    std::vector<Queued> queue_;
    std::vector<MoverIndex> outOfReach_;
    std::vector<Pair> neighbours_;
};

} // namespace carom
