#pragma once

#include "core/sim/step/parallel/band.h"

namespace carom {

class Workers;

/// Steps many bodies band by band, so that each fits in the cache and threads can share them.
///
/// Neighbouring bands overlap. If both give the same history to every mover that reaches over the line
/// between them, and to all that are joined to one that does, their halves join into what one step of the
/// whole would give. If not, the work is thrown away.
class Bands {
public:
    /// The default is about as many bodies as fit in the L2 cache, with their working data.
    explicit Bands(int threads, std::size_t bodiesInBand = 8'000);
    ~Bands();

    /// Does what Stages::move does; or returns nothing, with the state as it was.
    std::optional<Moved> move(State& state, const World& world, const Inputs& inputs,
                              const StepOptions& options, Bookkeeping keeps);

private:
    std::size_t bandCountFor(const State& state, const World& world, const StepOptions& options) const;
    bool drawLimits(const State& state, const World& world);
    void listMembers(const State& state, std::size_t share);
    bool bandsAgree() const;
    bool joinReports();
    Moved store(State& state, Bookkeeping keeps);

    std::size_t bodiesInBand_;
    std::unique_ptr<Workers> workers_;
    /// One for each worker.
    std::vector<Stages> stages_;
    std::vector<Band> bands_;
    /// Metres along the axis: where the upper margin of each ends.
    std::vector<double> ends_;
    /// Metres: the widest swept bounds in the last try; 0 before the first.
    double widestTravel_ = 0;
    /// After a failed try, more and more steps pass before the next.
    int pause_ = 0;
    int stepsToWait_ = 0;

    StepReport report_;
    std::vector<FloatAabb> travels_;
};

} // namespace carom
