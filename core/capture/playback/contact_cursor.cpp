#include "core/capture/playback/contact_cursor.h"

#include <algorithm>

namespace carom {

void ContactCursor::moveTo(FrameIndex frame, const Capture& capture, const Cast& cast,
                           CapturedTouchFinder& finder, std::span<const Breakpoint> breakpoints) {
    if (at_ == frame) {
        return;
    }
    if (!at_ || *at_ + 1 != frame) {
        *this = {};
        if (frame > 0) {
            observe(frame - 1, finder.find(capture, frame - 1, cast), {});
        }
    }
    observe(frame, finder.find(capture, frame, cast), breakpoints);
}

void ContactCursor::observe(FrameIndex frame, FrameTouches touches, std::span<const Breakpoint> breakpoints) {
    const auto pairOf = [](const Contact& contact) { return std::pair(contact.a, contact.b); };
    report_.contacts = touches.contacts;
    for (Contact& contact : report_.contacts) {
        if (contact.kind == ContactKind::Touch &&
            std::ranges::binary_search(touches_.contacts, pairOf(contact), {}, pairOf)) {
            contact.kind = ContactKind::Resting;
        }
    }
    report_.sensorEvents.clear();
    const auto addCrossings = [this](const FrameTouches& with, const FrameTouches& without,
                                     Crossing crossing) {
        for (const auto& pair : with.sensed) {
            if (!std::ranges::binary_search(without.sensed, pair)) {
                report_.sensorEvents.push_back({pair.first, pair.second, crossing, 1});
            }
        }
    };
    addCrossings(touches, touches_, Crossing::Enter);
    addCrossings(touches_, touches, Crossing::Leave);
    touches_ = std::move(touches);
    at_ = frame;

    // Breakpoints on contacts read nothing but the report.
    static const World emptyWorld{WorldDefinition{}};
    const State state{.frame = static_cast<std::int64_t>(frame)};
    hit_ = monitor_.observe(emptyWorld, state, state, report_, breakpoints, {});
}

} // namespace carom
