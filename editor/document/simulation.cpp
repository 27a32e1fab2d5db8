#include "editor/document/simulation.h"

#include "core/map/compile.h"
#include "core/sim/stepper.h"
#include "editor/base/background.h"

#include <QDeadlineTimer>

namespace carom::editor {
namespace {

constexpr std::chrono::milliseconds displayInterval{16};

Frame firstFrame(const Map& map) {
    auto world = std::make_shared<const World>(compileWorld(map));
    return {world, startState(*world), {}};
}

} // namespace

Frame frameAfter(const Map& map, std::int64_t steps) {
    Frame frame = firstFrame(map);
    Stepper stepper;
    while (frame.state.frame < steps) {
        frame.report = stepper.step(frame.state, *frame.world);
    }
    return frame;
}

/// Only one piece of background work uses it at a time.
struct Simulation::Run {
    Stepper stepper;
};

Simulation::Simulation() {
    clock_.setTimerType(Qt::PreciseTimer);
    // Twice a displayed frame, so that the clock and the tick rate do not beat against each other.
    clock_.setInterval(displayInterval / 2);
    connect(&clock_, &QTimer::timeout, this, &Simulation::tick);
}

void Simulation::start(const Map& map) {
    run_ = std::make_shared<Run>();
    tickRate_ = map.settings.world.tickRate;
    stepsAsked_ = 0;
    framesDue_ = 0;
    working_ = true;
    runInBackground(this, [this, map, run = run_]() -> Continuation {
        return [this, run, frame = std::make_shared<const Frame>(firstFrame(map))] {
            if (run == run_) {
                receive(frame);
            }
        };
    });
    emit statusChanged();
}

void Simulation::play() {
    sinceTick_.start();
    framesDue_ = 0;
    clock_.start();
    emit statusChanged();
}

void Simulation::pause() {
    clock_.stop();
    emit statusChanged();
}

void Simulation::step() {
    pause();
    if (working_) {
        ++stepsAsked_;
    } else {
        advance(1);
    }
}

void Simulation::stop() {
    clock_.stop();
    run_.reset();
    frame_.reset();
    input_ = {};
    jumpUnseen_ = false;
    emit frameChanged();
    emit statusChanged();
}

void Simulation::setInput(const Input& input) {
    jumpUnseen_ = jumpUnseen_ || (input.jump && !input_.jump);
    input_ = input;
}

void Simulation::tick() {
    // Time beyond this is dropped: the game slows down and never races to catch up.
    constexpr double longestLagSeconds = 0.05;
    const double seconds = static_cast<double>(sinceTick_.nsecsElapsed()) / 1e9;
    sinceTick_.start();
    framesDue_ = std::min(framesDue_ + seconds * tickRate_, 1 + longestLagSeconds * tickRate_);
    if (!working_ && framesDue_ >= 1) {
        const int steps = static_cast<int>(framesDue_);
        framesDue_ -= steps;
        advance(steps);
    }
}

void Simulation::advance(int steps) {
    Input input = input_;
    input.jump = std::exchange(jumpUnseen_, false) || input.jump;
    working_ = true;
    runInBackground(this, [this, steps, input, run = run_, from = frame_]() -> Continuation {
        auto frame = std::make_shared<Frame>(Frame{from->world, from->state, {}});
        const QDeadlineTimer deadline(displayInterval);
        for (int done = 0; done < steps && (done == 0 || !deadline.hasExpired()); ++done) {
            frame->report = run->stepper.step(frame->state, *frame->world, input);
        }
        return [this, run, frame] {
            if (run == run_) {
                receive(frame);
            }
        };
    });
}

void Simulation::receive(std::shared_ptr<const Frame> frame) {
    frame_ = std::move(frame);
    working_ = false;
    if (stepsAsked_ > 0) {
        --stepsAsked_;
        advance(1);
    } else if (isPlaying()) {
        // A step that is already due runs while this frame is painted.
        tick();
    }
    emit frameChanged();
}

} // namespace carom::editor
