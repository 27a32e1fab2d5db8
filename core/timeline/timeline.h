#pragma once

#include "core/map/map.h"
#include "core/timeline/breakpoint.h"
#include "core/timeline/script.h"

#include <deque>

namespace carom {

/// A place in a timeline, with the step that led to it. Only the timeline moves it.
struct Playhead {
    State state;
    /// The frame before; meaningless at frame 0.
    State before;
    StepReport report;
    BreakpointMonitor monitor;
    /// The keyframe that it started from; below 0 until it is cued.
    std::int64_t since = -1;

    bool isAt(std::int64_t frame) const { return since >= 0 && state.frame == frame; }
};

struct FrameSummary {
    std::uint64_t hash = 0;
    std::uint32_t contactsBegun = 0;
};

struct LoggedContact {
    std::int64_t frame = 0;
    /// Its index among the contacts of that step; empty for a sensor.
    std::optional<std::uint32_t> place;
    ObjectId a{};
    Party b;
    std::variant<ContactKind, Crossing> kind;
};

/// A run, as far as it has been played. Any frame is worked out again from the keyframe before it, so
/// rewinding is exact. A copy shares the keyframes.
class Timeline {
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 20U;
    static constexpr std::size_t longestLog = 10'000;

    explicit Timeline(Map map, Script script = {}, std::size_t budget = defaultBudget);

    const std::shared_ptr<const Map>& map() const { return map_; }
    /// Swaps in a map that differs only cosmetically. The world is compiled again if the broad phase changed.
    void relabel(Map map);
    const std::shared_ptr<const World>& world() const { return world_; }
    const Script& script() const { return script_; }

    /// The last frame worked out so far. The script may be longer.
    std::int64_t recorded() const { return std::ssize(summaries_) - 1; }
    const std::deque<FrameSummary>& summaries() const { return summaries_; }
    /// The latest contacts that began, oldest first.
    const std::deque<LoggedContact>& log() const { return log_; }

    /// Bytes. Keyframes thin out to keep the history within it.
    void setBudget(std::size_t budget);
    std::size_t bytes() const;
    std::int64_t keyframeInterval() const { return interval_; }
    /// True once the data kept for every frame, which cannot be thinned out, takes half the budget.
    bool isFull() const { return bytes() - keyframeBytes_ > budget_ / 2; }

    std::span<const Breakpoint> breakpoints() const { return breakpoints_; }
    /// Clears the hits, which come back as playheads pass them. Invalidates every playhead.
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    const std::map<std::int64_t, BreakHit>& hits() const { return hits_; }

    /// Readies a playhead to reach a frame by advancing, having passed at least the `lead` frames before.
    void cue(Playhead& head, std::int64_t frame, std::int64_t lead = 0) const;
    std::optional<BreakHit> advance(Playhead& head, Stepper& stepper);
    void seek(Playhead& head, std::int64_t frame, Stepper& stepper);

    /// Runs the step that led to the playhead again, with a trace.
    Trace traceOf(const Playhead& head, Stepper& stepper) const;

    /// Drops all later frames, and invalidates the playheads among them.
    void setInput(std::int64_t frame, const Input& input);
    /// The same, and it also invalidates playheads at the nudge's frame.
    void nudge(const Nudge& nudge);

private:
    void forgetAfter(std::int64_t frame);
    void record(const Playhead& head);
    void recordStart();
    void keep(const State& state);
    void thinKeyframes();

    std::shared_ptr<const Map> map_;
    std::shared_ptr<const World> world_;
    Aabb area_;
    Script script_;
    std::vector<Breakpoint> breakpoints_;

    std::size_t budget_;
    /// Keyframe k is frame k × interval_.
    std::vector<std::shared_ptr<const State>> keyframes_;
    std::int64_t interval_ = 8;
    std::size_t keyframeBytes_ = 0;
    std::deque<FrameSummary> summaries_;
    std::deque<LoggedContact> log_;
    std::map<std::int64_t, BreakHit> hits_;
};

} // namespace carom
