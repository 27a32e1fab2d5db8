#pragma once

#include "core/base/message.h"
#include "core/timeline/timeline.h"
#include "core/timeline/trails.h"

namespace carom {

/// What one step cost.
struct StepCost {
    PhaseTimes times;
    std::size_t pairsTested = 0;
    std::size_t contacts = 0;
};

/// What a run is compared with.
enum class Baseline { None, Ghost, Recording };

/// A whole run at a glance.
struct RunOverview {
    /// The script's last frame, and the last that has been worked out.
    std::int64_t frames = 0;
    std::int64_t recorded = 0;
    /// The frame that was asked for, which may be far past both.
    std::int64_t goal = 0;
    /// The most contacts that began in a frame, for each stretch of `stretch` frames from 0.
    std::vector<std::uint32_t> activity;
    std::int64_t stretch = 1;
    /// The first frame of each stretch at which a breakpoint fires.
    std::vector<std::int64_t> marks;

    Baseline baseline = Baseline::None;
    /// Both runs are the same up to here.
    std::int64_t sameUpTo = -1;
    std::optional<std::int64_t> firstDifference;

    /// Of the history, with the ghost's.
    std::size_t bytes = 0;
    std::size_t budget = 0;

    /// The first frame of each stretch at which a capture has a finding.
    std::vector<std::int64_t> findings = {};
};

/// The run before the last change, around the frame on show.
struct GhostView {
    std::shared_ptr<const World> world;
    std::vector<Trail> trails;
};

struct CaptureView;

/// Why a source of frames came to a halt by itself.
enum class Halt { None, Breakpoint, NoContactFound, HistoryFull, GameOver, EndOfCapture };

/// One moment of a run, and all that a window shows with it. It shares nothing that changes.
struct RunView {
    std::shared_ptr<const World> world;
    State state;
    /// Of the step that led here.
    StepReport report;

    std::shared_ptr<const Map> map = {};
    /// That step's start, input and trace, when a trace was asked for.
    State before = {};
    Input input = {};
    std::optional<Trace> trace = {};

    /// A breakpoint that fires in this frame.
    std::optional<BreakHit> hit = {};
    RunOverview overview = {};
    std::vector<Trail> trails = {};
    std::optional<GhostView> ghost = {};
    /// Of the last steps played, oldest first.
    std::vector<StepCost> costs = {};
    /// Null unless it was asked for.
    std::shared_ptr<const std::vector<LoggedContact>> log = {};

    /// Null for a simulation. In a capture, the map and the world are those of this frame alone, the trace
    /// has no events, and frames are counted from 0 whatever numbers the game gave them.
    std::shared_ptr<const CaptureView> capture = {};
    /// These two are empty for a simulation. They give a capture's own words for any object and any frame.
    std::function<Message(const Party&)> name = {};
    std::function<std::int64_t(std::int64_t)> number = {};

    /// The number that the reader knows a frame by.
    std::int64_t numberOf(std::int64_t frame) const { return number ? number(frame) : frame; }
};

} // namespace carom
