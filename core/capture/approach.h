#pragma once

#include "core/capture/placement.h"

namespace carom {

/// The first moment at which two objects were at their nearest.
struct NearestApproach {
    /// It lies in the move into this frame, at `share` of the way. 1 is the frame itself.
    FrameIndex frame = 0;
    double share = 1;
    /// In the game's units. Below 0 it is the depth of their overlap.
    double gap = 0;
    /// The same as a sentence. Describe it with the capture's units.
    Message message;
};

/// Over the whole capture, taking each move as straight. Empty if the two are never in one frame. It looks
/// through every frame, which takes some tens of milliseconds for ten minutes.
std::optional<NearestApproach> nearestApproach(const Capture& capture, const Map* map, const CaptureParty& a,
                                               const CaptureParty& b);
/// The same within the frames from `first` to `last`, and the move into the first.
std::optional<NearestApproach> nearestApproach(const Capture& capture, const Map* map, const CaptureParty& a,
                                               const CaptureParty& b, FrameIndex first, FrameIndex last);

} // namespace carom
