#pragma once

#include "core/timeline/run_view.h"

#include <algorithm>
#include <functional>

namespace carom {

struct DebuggerOptions {
    /// Bytes for the history.
    std::size_t budget = Timeline::defaultBudget;
    bool trails = false;
    bool log = false;

    friend bool operator==(const DebuggerOptions&, const DebuggerOptions&) = default;
};

enum class Direction { Back, Forward };

/// A run that can be rewound, changed and compared with what it was. Commands return at once and only set
/// a goal; work() moves towards it, a step at a time, so that a new command can always take over.
class Debugger {
public:
    static constexpr std::size_t costsKept = 120;
    /// Frames past the end of the run for which a contact is looked for.
    static constexpr std::int64_t lookAhead = 600;

    /// `expected` are a recording's hashes from frame 0, to compare the run with.
    explicit Debugger(Map map, Script script = {}, std::vector<std::uint64_t> expected = {});

    void setOptions(const DebuggerOptions& options);
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// The selection, which always has trails and whose contacts are looked for.
    void follow(std::vector<ObjectId> objects);

    void goTo(std::int64_t frame);
    /// Steps on, until a breakpoint fires or the game ends. Frames that were played before replay their
    /// input. If `input` differs from that and is not idle, the run branches.
    void play(std::int64_t steps, const Input& input);
    /// Goes to a frame in which a contact of the selection begins, or of anything if none is selected.
    void findContact(Direction direction);
    /// Drops the steps that are yet to be played, or the search.
    void pause();
    /// Goes to the nearest frame that has any contact, even one that began earlier.
    void findAnyContact(Direction direction);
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

    /// Works until the frame asked for is reached, or until `mayGoOn` gives false. It does a step at least.
    void work(const std::function<bool()>& mayGoOn = {});
    bool hasArrived() const;
    /// Low-priority work: simulates the rest of the run, to find its breakpoint hits and the first
    /// difference.
    void scan(const std::function<bool()>& mayGoOn = {});
    bool hasScanned() const { return scanned_ >= timeline_.script().frames; }

    /// The frame that it is at or on its way to.
    std::int64_t frame() const { return target_; }
    /// Returns why it last halted, and clears that.
    Halt takeHalt() { return std::exchange(halt_, Halt::None); }
    /// Needs hasArrived().
    RunView view(bool traced);
    RunOverview overview();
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
    void workOnce();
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
