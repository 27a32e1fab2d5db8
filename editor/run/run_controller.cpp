#include "editor/run/run_controller.h"

#include "core/map/compile/compile.h"
#include "editor/base/background.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace carom::editor {
namespace {

constexpr std::chrono::milliseconds displayInterval{16};

} // namespace

Frame frameAfter(const Map& map, std::int64_t steps) {
    Frame frame{std::make_shared<const World>(compileWorld(map))};
    frame.map = std::make_shared<const Map>(map);
    frame.state = startState(*frame.world);
    Stepper stepper;
    while (frame.state.frame < steps) {
        frame.report = stepper.step(frame.state, *frame.world, {}, {.listsSleepers = true});
    }
    return frame;
}

/// The result of one time slice of background work.
struct RunController::Slice {
    /// Null unless the source has just reached its target frame.
    std::shared_ptr<const Frame> frame;
    RunOverview overview;
    std::optional<Script> script;
    Halt halt = Halt::None;
    bool arrived = false;
    bool scanned = false;
};

/// Only one piece of background work uses it at a time.
struct RunController::Run {
    std::function<std::shared_ptr<FrameSource>()> make;
    std::shared_ptr<FrameSource> source = {};
    bool viewIsDue = true;

    Slice work(const std::vector<Command>& commands, bool playing, bool live, bool wantsScript) {
        if (!source) {
            source = make();
        }
        FrameSource& run = *source;
        for (const Command& command : commands) {
            command(run);
        }
        // Any command may have given the source more frames.
        if (live && !commands.empty()) {
            run.play(std::numeric_limits<std::int32_t>::max(), {});
        }
        viewIsDue = viewIsDue || !commands.empty();
        // While playing, scanning ahead gets only a short slice between frames.
        const QDeadlineTimer deadline(playing && !viewIsDue ? displayInterval / 4 : displayInterval);
        const auto hasTime = [&] { return !deadline.hasExpired(); };
        viewIsDue ? run.work(hasTime) : run.scan(hasTime);
        if (playing && !live) {
            run.pause();
        }

        Slice slice{.arrived = run.hasArrived(), .scanned = run.hasScanned()};
        if (slice.arrived && std::exchange(viewIsDue, false)) {
            slice.halt = run.takeHalt();
            slice.frame = std::make_shared<const Frame>(run.view(!playing || slice.halt != Halt::None));
        }
        slice.overview = slice.frame ? slice.frame->overview : run.overview();
        if (wantsScript) {
            const auto* debugger = dynamic_cast<const Debugger*>(&run);
            slice.script = debugger ? debugger->timeline().script() : Script();
        }
        return slice;
    }
};

RunController::RunController() {
    clock_.setTimerType(Qt::PreciseTimer);
    // Twice a displayed frame, so that the clock and the tick rate do not beat against each other.
    clock_.setInterval(displayInterval / 2);
    connect(&clock_, &QTimer::timeout, this, &RunController::tick);
}

void RunController::start(const Map& map, const Script& script, const std::vector<std::uint64_t>& expected) {
    begin([=] { return std::make_shared<Debugger>(map, script, expected); });
}

void RunController::show(std::shared_ptr<FrameSource> source) {
    begin([source = std::move(source)] { return source; });
}

void RunController::begin(std::function<std::shared_ptr<FrameSource>()> make) {
    run_ = std::make_shared<Run>(Run{std::move(make)});
    commands_.clear();
    working_ = false;
    command([options = options_, followed = followed_, breakpoints = breakpoints_](FrameSource& source) {
        source.setOptions(options);
        source.setSelection(followed);
        source.setBreakpoints(breakpoints);
    });
    emit statusChanged();
}

void RunController::stop() {
    clock_.stop();
    live_ = false;
    run_.reset();
    commands_.clear();
    scriptUsers_.clear();
    arrived_ = true;
    frame_.reset();
    overview_ = {};
    latch_ = {};
    emit frameChanged();
    emit statusChanged();
}

void RunController::play() {
    if (frame_ && frame_->capture && !growing_ && !isBehind() && frame_->state.frame == overview_.frames) {
        goTo(0);
    }
    latch_.unlatch();
    sinceTick_.start();
    framesDue_ = 0;
    clock_.start();
    emit inputChanged();
    emit statusChanged();
}

void RunController::pause() {
    if (isPlaying()) {
        clock_.stop();
        live_ = false;
        command(&FrameSource::pause);
        emit statusChanged();
    }
}

void RunController::setGrowing(bool growing) {
    growing_ = growing;
    if (live_ && !growing) {
        pause();
    }
    emit statusChanged();
}

void RunController::goLive() {
    clock_.stop();
    live_ = isActive();
    command([](FrameSource& source) { source.goTo(std::numeric_limits<std::int64_t>::max()); });
    emit statusChanged();
}

void RunController::step() {
    pause();
    command([input = latch_.take()](FrameSource& source) {
        // Step immediately if possible, so that the next command starts from the new frame.
        const bool wasThere = source.hasArrived();
        source.play(1, input);
        if (wasThere) {
            source.work();
        }
    });
    emit inputChanged();
}

void RunController::stepBack() {
    pause();
    command([](FrameSource& source) { source.goTo(source.frame() - 1); });
}

void RunController::goTo(std::int64_t frame) {
    pause();
    command([frame](FrameSource& source) { source.goTo(frame); });
}

void RunController::findContact(Direction direction) {
    pause();
    command([direction](FrameSource& source) { source.findContact(direction); });
}

void RunController::findAnyContact(Direction direction) {
    pause();
    command([direction](FrameSource& source) { source.findAnyContact(direction); });
}

void RunController::nudge(ObjectId body, Vec2 position, Vec2 velocity) {
    pause();
    tell<Debugger>([=](Debugger& debugger) { debugger.nudge(body, position, velocity); });
}

void RunController::cutHere() {
    pause();
    tell<Debugger>(&Debugger::cutHere);
}

void RunController::stopShort() {
    pause();
    tell<Debugger>(&Debugger::stopShort);
}

void RunController::changeMap(const Map& map) {
    if (!isActive()) {
        return;
    }
    if (lastChangesMap_ && !commands_.empty()) {
        commands_.pop_back();
    }
    tell<Debugger>([map](Debugger& debugger) { debugger.changeMap(map); });
    lastChangesMap_ = true;
}

void RunController::relabel(const Map& map) {
    tell<Debugger>([map](Debugger& debugger) { debugger.relabel(map); });
}

void RunController::forgetGhost() {
    tell<Debugger>(&Debugger::forgetGhost);
}

void RunController::withScript(std::function<void(const Script&)> use) {
    const auto isServed = std::make_shared<bool>(false);
    scriptUsers_.emplace_back([isServed, use = std::move(use)](const Script& script) {
        *isServed = true;
        use(script);
    });
    launch();
    // The user's next key waits, since stopping the run would drop the request.
    waitUntil([isServed, self = QPointer(this), run = run_] {
        return *isServed || self.isNull() || !run || self->run_ != run;
    });
}

void RunController::setOptions(const DebuggerOptions& options) {
    if (std::exchange(options_, options) != options) {
        command([options](FrameSource& source) { source.setOptions(options); });
    }
}

void RunController::setSelection(std::vector<ObjectId> objects) {
    followed_ = std::move(objects);
    command([followed = followed_](FrameSource& source) { source.setSelection(followed); });
}

void RunController::setSpeed(double speed) {
    speed_ = speed;
    emit statusChanged();
}

void RunController::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    command([all = breakpoints_](FrameSource& source) { source.setBreakpoints(all); });
    emit statusChanged();
}

void RunController::setInput(const Input& held) {
    latch_.hold(held, !isPlaying());
    emit inputChanged();
}

void RunController::releaseKeys() {
    latch_.releaseAll();
    emit inputChanged();
}

void RunController::toggleLatch(const Input& parts) {
    latch_.toggle(parts);
    emit inputChanged();
}

void RunController::command(Command run) {
    if (isActive()) {
        commands_.push_back(std::move(run));
        lastChangesMap_ = false;
        launch();
    }
}

void RunController::tick() {
    // Time beyond this is dropped: the game slows down and never races to catch up.
    constexpr double longestLagSeconds = 0.05;
    const double rate = frame_ ? speed_ * frame_->world->settings().tickRate : 0;
    const double seconds = static_cast<double>(sinceTick_.nsecsElapsed()) / 1e9;
    sinceTick_.start();
    framesDue_ = std::min(framesDue_ + seconds * rate, 1 + longestLagSeconds * rate);
    if (!isBehind() && framesDue_ >= 1) {
        const int steps = static_cast<int>(framesDue_);
        framesDue_ -= steps;
        command([steps, input = latch_.take()](FrameSource& source) { source.play(steps, input); });
    }
}

void RunController::launch() {
    if (!isActive() || working_ || (!isBehind() && scanned_ && scriptUsers_.empty())) {
        return;
    }
    working_ = true;
    arrived_ = !isBehind();
    runInBackground(
        this,
        [this, run = run_, commands = std::exchange(commands_, {}), playing = isPlaying(), live = live_,
         users = std::exchange(scriptUsers_, {})]() -> Continuation {
            return [this, run, users, slice = run->work(commands, playing, live, !users.empty())] {
                if (run != run_) {
                    return;
                }
                receive(slice);
                for (const auto& use : users) {
                    use(*slice.script);
                }
            };
        },
        [this, run = std::weak_ptr(run_)](const Error& error) {
            // The source was interrupted in mid-step, so its state is unusable.
            if (isActive() && run.lock() == run_) {
                stop();
                emit failed(error);
            }
        });
}

void RunController::receive(const Slice& slice) {
    working_ = false;
    arrived_ = slice.arrived;
    const bool endsScan = !std::exchange(scanned_, slice.scanned) && scanned_;
    overview_ = slice.overview;
    frame_ = slice.frame ? slice.frame : frame_;
    const bool goesOnLive = slice.halt == Halt::EndOfCapture && growing_;
    const bool halts = slice.halt != Halt::None && (clock_.isActive() || (live_ && !goesOnLive));
    if (halts) {
        clock_.stop();
        live_ = goesOnLive;
    } else if (clock_.isActive()) {
        // A step that is already due runs while this frame is painted.
        tick();
    }
    if (endsScan && !slice.frame && frame_ && frame_->capture) {
        // The scan filled in the log, which comes with a frame.
        command([](FrameSource& /*source*/) {});
    }
    launch();
    if (slice.frame) {
        emit frameChanged();
    }
    emit overviewChanged();
    if (halts) {
        emit statusChanged();
    }
    if (slice.halt != Halt::None && slice.halt != Halt::EndOfCapture) {
        emit halted(slice.halt);
    }
}

} // namespace carom::editor
