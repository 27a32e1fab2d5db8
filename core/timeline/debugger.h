#pragma once

#include "core/timeline/frame_source.h"

#include <algorithm>

namespace carom {

/// A run that can be rewound, changed and compared with what it was.
class Debugger final : public FrameSource {
public:
    static constexpr std::size_t costsKept = 120;
    /// Frames past the end of the run for which a contact is looked for.
    static constexpr std::int64_t lookAhead = 600;

    /// `expected` are a recording's hashes from frame 0, to compare the run with.
    explicit Debugger(Map map, Script script = {}, std::vector<std::uint64_t> expected = {});

    void setOptions(const DebuggerOptions& options) override;
    void setBreakpoints(std::vector<Breakpoint> breakpoints) override;
    void setSelection(std::vector<ObjectId> objects) override;

    void goTo(std::int64_t frame) override;
    /// Frames that were played before replay their input. If `input` differs from that and is not idle, the
    /// run branches.
    void play(std::int64_t steps, const Input& input) override;
    void findContact(Direction direction) override;
    void findAnyContact(Direction direction) override;
    void pause() override;
    /// Stops at the last simulated frame, if the target lies past it.
    void stopShort() { goTo(std::min(target_, timeline_.recorded())); }

    /// Runs the same script on another map, as far as the same frame.
    void changeMap(Map map);
    /// Swaps in a map that differs only cosmetically, and keeps the run.
    void relabel(Map map) { timeline_.relabel(std::move(map)); }
    /// Branches at the current frame.
    void nudge(ObjectId body, Vec2 position, Vec2 velocity);
    /// Forgets the rest of the run, so that it goes on with new input.
    void cutHere();
    void forgetGhost();

    bool hasArrived() const override;
    /// A scan simulates the rest of the run, to find its breakpoint hits and the first difference.
    bool hasScanned() const override { return scanned_ >= timeline_.script().frames; }

    std::int64_t frame() const override { return target_; }
    Halt takeHalt() override { return std::exchange(halt_, Halt::None); }
    RunView view(bool traced) override;
    RunOverview overview() override;
    const Timeline& timeline() const { return timeline_; }

private:
    /// A playhead that leaves trails.
    struct Tracker {
        Playhead head;
        TrailRecorder trails;
    };

    struct Search {
        Direction direction = Direction::Forward;
        /// It looks at the frames after `from`, up to `to`.
        std::int64_t from = 0;
        std::int64_t to = 0;
        bool takesAny = false;
        std::optional<std::int64_t> found = {};
        Playhead head = {};
    };

    std::optional<BreakHit> stepTowards(Timeline& timeline, Tracker& tracker, std::int64_t frame,
                                        std::int64_t trail);
    std::int64_t trailLength() const;
    std::int64_t ghostTarget() const;
    bool overshootsEnd() const;
    void workOnce() override;
    void scanOnce() override;
    void playOnce();
    void searchOnce();
    bool concernsFollowed(const Playhead& head) const;
    void beginChange(std::int64_t firstChanged);
    void shareBudget();
    void compare();

    DebuggerOptions options_;
    Stepper stepper_{Stepper::allThreads};
    Timeline timeline_;
    Tracker live_;
    std::vector<ObjectId> followed_;

    std::int64_t target_ = 0;
    std::int64_t stepsToPlay_ = 0;
    Input input_;
    std::optional<Search> search_;
    Halt halt_ = Halt::None;
    std::deque<StepCost> costs_;

    Playhead scanner_;
    std::int64_t scanned_ = 0;

    std::optional<Timeline> ghost_;
    Tracker ghostTracker_;
    std::vector<std::uint64_t> expected_;
    std::int64_t sameUpTo_ = -1;
    bool differs_ = false;
    /// Whether the run was shown since the last change. If not, the next change keeps the older ghost.
    bool watched_ = false;
};

} // namespace carom
