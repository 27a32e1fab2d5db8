#pragma once

#include "core/timeline/run_view.h"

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

/// Where a timeline's frames come from: a simulation, or a capture of another program. Commands return at
/// once and only set a goal; work() moves towards it, a step at a time, so that a new command can always take
/// over.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    virtual void setOptions(const DebuggerOptions& options) = 0;
    virtual void setBreakpoints(std::vector<Breakpoint> breakpoints) = 0;
    /// The selection, which always has trails and whose contacts are looked for.
    virtual void setSelection(std::vector<ObjectId> objects) = 0;

    virtual void goTo(std::int64_t frame) = 0;
    /// Steps on, until a breakpoint fires or there is nothing more to play.
    virtual void play(std::int64_t steps, const Input& input) = 0;
    /// Goes to a frame in which a contact of the selection begins, or of anything if none is selected.
    virtual void findContact(Direction direction) = 0;
    /// Goes to the nearest frame that has any contact, even one that began earlier.
    virtual void findAnyContact(Direction direction) = 0;
    /// Drops the steps that are yet to be played, or the search.
    virtual void pause() = 0;

    /// Works until the frame asked for is reached, or until `mayGoOn` gives false. It does a step at least.
    void work(const std::function<bool()>& mayGoOn = {}) {
        while (!hasArrived()) {
            workOnce();
            if (mayGoOn && !mayGoOn()) {
                return;
            }
        }
    }
    virtual bool hasArrived() const = 0;
    /// Low-priority work: goes through the rest of the frames, to fill in the overview.
    void scan(const std::function<bool()>& mayGoOn = {}) {
        while (!hasScanned()) {
            scanOnce();
            if (mayGoOn && !mayGoOn()) {
                return;
            }
        }
    }
    virtual bool hasScanned() const = 0;

    /// The frame that it is at or on its way to.
    virtual std::int64_t frame() const = 0;
    /// Returns why it last halted, and clears that.
    virtual Halt takeHalt() = 0;
    /// Needs hasArrived().
    virtual RunView view(bool traced) = 0;
    virtual RunOverview overview() = 0;

private:
    virtual void workOnce() = 0;
    virtual void scanOnce() = 0;
};

} // namespace carom
