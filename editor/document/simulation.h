#pragma once

#include "core/map/map.h"
#include "core/sim/report.h"
#include "core/sim/state.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace carom::editor {

/// One moment of a run, with the report of the step that led to it.
struct Frame {
    std::shared_ptr<const World> world;
    State state;
    StepReport report;
};

/// The map after some steps with no input, worked out on the calling thread.
Frame frameAfter(const Map& map, std::int64_t steps);

/// A run of a map. It steps on another thread, so a slow step slows the game and not the window.
class Simulation : public QObject {
    Q_OBJECT

public:
    Simulation();

    /// Goes to frame 0 of this map. A run that was playing plays on.
    void start(const Map& map);
    /// These three need a started run.
    void play();
    void pause();
    void step();
    void stop();

    /// Applies from the next step. A jump is kept until a step has seen it, however brief the press.
    void setInput(const Input& input);

    bool isActive() const { return run_ != nullptr; }
    bool isPlaying() const { return clock_.isActive(); }
    /// Null while stopped, and until the first frame is ready.
    const Frame* frame() const { return frame_.get(); }

signals:
    void frameChanged();
    /// It started, stopped, or began or ceased to play.
    void statusChanged();

private:
    struct Run;

    void tick();
    void advance(int steps);
    void receive(std::shared_ptr<const Frame> frame);

    std::shared_ptr<Run> run_;
    std::shared_ptr<const Frame> frame_;
    bool working_ = false;
    int stepsAsked_ = 0;
    double tickRate_ = 0;
    /// Frames that real time has run ahead of the game.
    double framesDue_ = 0;
    Input input_;
    bool jumpUnseen_ = false;
    QTimer clock_;
    QElapsedTimer sinceTick_;
};

} // namespace carom::editor
