#pragma once

#include "core/sim/inputs.h"
#include "core/sim/state.h"
#include "core/sim/trace.h"

#include <memory>

namespace carom {

/// Frame 0: the map as drawn.
State startState(const World& world);

/// Advances states. It keeps working memory only, so any stepper gives the same result.
class Stepper {
public:
    static constexpr int allThreads = std::numeric_limits<int>::max();

    Stepper();
    /// For a large crowd it uses up to so many threads, as the processor allows, with the same result.
    explicit Stepper(int threads);
    Stepper(Stepper&& other) noexcept;
    Stepper& operator=(Stepper&& other) noexcept;
    ~Stepper();

    /// Advances by one frame. The report lasts until the next call. Once a game is over, only the frame
    /// changes.
    const StepReport& step(State& state, const World& world, const Input& input = {},
                           const StepOptions& options = {});
    /// The same, where characters may have inputs of their own.
    const StepReport& stepEach(State& state, const World& world, const Inputs& inputs,
                               const StepOptions& options = {});

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The broad phase's occupied cells or nodes that meet `area`, for drawing.
struct BroadphaseCells {
    std::vector<Aabb> fixed;
    /// As the step that leaves this state starts with them.
    std::vector<Aabb> moving;
};

BroadphaseCells broadphaseCells(const State& state, const World& world, const Aabb& area);

} // namespace carom
