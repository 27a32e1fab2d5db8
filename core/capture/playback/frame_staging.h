#pragma once

#include "core/capture/playback/cast.h"
#include "core/timeline/run_view.h"

namespace carom {

/// Turns the frames of one capture into what a window shows of a run: a map, a world and a state. Static
/// objects are shared from frame to frame, so that the difference between two maps is small.
class FrameStaging {
public:
    /// With no frame in the capture, it gives the backdrop alone.
    RunView stage(const Capture& capture, FrameIndex frame, const Cast& cast, const Units& units);

private:
    struct StaticObject {
        Hitbox hitbox;
        ObjectPtr object;
    };

    void updateStatics(const Capture& capture, FrameIndex frame, const Cast& cast, const Units& units);

    /// How many static changes the lists below follow from.
    std::size_t changes_ = 0;
    /// In order of actor, and in order of key.
    std::vector<StaticObject> statics_;
    std::vector<ObjectPtr> staticsByKey_;
};

/// The trails that end in a frame. `followed` is in order.
std::vector<Trail> capturedTrails(const Capture& capture, FrameIndex frame, const Cast& cast,
                                  const Units& units, std::span<const ObjectId> followed);

} // namespace carom
