#pragma once

#include "core/capture/playback/touch_finder.h"
#include "core/timeline/breakpoint.h"

namespace carom {

/// Moves through a capture's frames, and reports on each as a step of a simulation would: its contacts, which
/// of them began, and the breakpoint that they fire. It is quickest going forward.
class ContactCursor {
public:
    void moveTo(FrameIndex frame, const Capture& capture, const Cast& cast, CapturedTouchFinder& finder,
                std::span<const Breakpoint> breakpoints);

    const StepReport& report() const { return report_; }
    const std::vector<bool>& logged() const { return touches_.logged; }
    /// Places in the report's contacts.
    std::span<const std::size_t> begun() const { return monitor_.begun(); }
    const std::optional<BreakHit>& hit() const { return hit_; }

private:
    void observe(FrameIndex frame, FrameTouches touches, std::span<const Breakpoint> breakpoints);

    std::optional<FrameIndex> at_;
    FrameTouches touches_;
    StepReport report_;
    BreakpointMonitor monitor_;
    std::optional<BreakHit> hit_;
};

} // namespace carom
