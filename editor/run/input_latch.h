#pragma once

#include "core/sim/settings.h"

namespace carom::editor {

/// The input for the next step. A key counts while it is held, and one that is tapped while the run is paused
/// stays on until it is tapped again.
class InputLatch {
public:
    void hold(const Input& held, bool paused);
    /// Turns on each part that `parts` has, or off if it is on.
    void toggle(const Input& parts);
    /// Empty once the trigger is let go.
    void aim(const std::optional<Vec2>& target);
    void releaseAll() {
        held_ = unused_ = {};
        target_.reset();
    }
    void unlatch() { latched_ = {}; }

    Input next() const;
    /// Returns next() and consumes it. A jump or a shot stays latched until then, however brief the press.
    Input take();

private:
    Input held_;
    /// Held, and no step has seen it yet.
    Input unused_;
    Input latched_;
    std::optional<Vec2> target_;
};

} // namespace carom::editor
