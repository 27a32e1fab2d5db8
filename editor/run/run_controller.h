#pragma once

#include "core/base/message.h"
#include "core/timeline/debugger.h"
#include "editor/run/input_latch.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace carom::editor {

using Frame = RunView;

/// Simulates some steps with no input, on the calling thread.
Frame frameAfter(const Map& map, std::int64_t steps);

/// A run of a map. Its debugger works on another thread, so a slow step slows the game and not the window.
/// Commands reach the debugger in order, and are ignored while there is no run.
class RunController : public QObject {
    Q_OBJECT

public:
    RunController();

    /// Begins a run at frame 0. `expected` are a recording's hashes.
    void start(const Map& map, const Script& script = {}, const std::vector<std::uint64_t>& expected = {});
    void stop();
    void play();
    void pause();
    void step();

    // These pause the run, and then call the Debugger's function of the same name.
    void stepBack();
    void goTo(std::int64_t frame);
    void findContact(Direction direction);
    void findAnyContact(Direction direction);
    void nudge(ObjectId body, Vec2 position, Vec2 velocity);
    void cutHere();
    void stopShort();

    void changeMap(const Map& map);
    void relabel(const Map& map);
    void forgetGhost();
    /// Calls `use` with the run's script, once the pending commands are done.
    void withScript(std::function<void(const Script&)> use);

    // These last from run to run.
    void setOptions(const DebuggerOptions& options);
    void follow(std::vector<ObjectId> objects);
    void setSpeed(double speed);
    double speed() const { return speed_; }
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }

    /// The keys that are down.
    void setInput(const Input& held);
    /// The point to shoot at, while the trigger is held.
    void aim(const std::optional<Vec2>& target) { latch_.aim(target); }
    bool hasShots() const {
        return frame_ && frame_->world->game() != nullptr && frame_->world->game()->hasShots();
    }
    void releaseKeys();
    void toggleLatch(const Input& parts);
    Input nextInput() const { return latch_.next(); }

    bool isActive() const { return run_ != nullptr; }
    bool isPlaying() const { return clock_.isActive(); }
    /// The displayed frame is not yet the requested one.
    bool isBehind() const { return !arrived_ || !commands_.empty(); }
    /// Null while stopped, and until the first frame is ready. It has a trace while the run is paused.
    const Frame* frame() const { return frame_.get(); }
    /// It may be newer than the frame.
    const RunOverview& overview() const { return overview_; }

signals:
    void frameChanged();
    void overviewChanged();
    void inputChanged();
    /// The run started, stopped, played or paused, or its speed or breakpoints changed.
    void statusChanged();
    /// The run paused by itself. frame() is already the frame at which it paused.
    void halted(carom::Halt why);
    /// The run was stopped because memory ran out.
    void failed(const carom::Error& error);

private:
    using Command = std::function<void(Debugger&)>;
    struct Run;
    struct Slice;

    void command(Command run);
    void tick();
    void launch();
    void receive(const Slice& slice);

    std::shared_ptr<Run> run_;
    std::vector<Command> commands_;
    /// The last queued command changes the map, so a newer change can replace it.
    bool lastChangesMap_ = false;
    std::vector<std::function<void(const Script&)>> scriptUsers_;
    bool working_ = false;
    bool arrived_ = true;
    bool scanned_ = true;

    std::shared_ptr<const Frame> frame_;
    RunOverview overview_;
    DebuggerOptions options_;
    std::vector<ObjectId> followed_;
    std::vector<Breakpoint> breakpoints_;
    InputLatch latch_;

    double speed_ = 1;
    /// Frames that real time has run ahead of the game.
    double framesDue_ = 0;
    QTimer clock_;
    QElapsedTimer sinceTick_;
};

} // namespace carom::editor
