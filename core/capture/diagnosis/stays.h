#pragma once

#include "core/capture/diagnosis/examination.h"

/// Movers that lie on solids, or in them.
namespace carom::diagnosis {

/// Something is embedded once it has been deep for so many frames. Most games take a few to push it out.
inline constexpr int embeddedFrames = 5;

/// Whether a mover's feet are within `tolerance` of the top of a box.
bool standsOn(const Examination& exam, const Track& mover, const Aabb& box, double tolerance);

/// Whether it is a box that stands on a slope by the middle of its feet, so that a corner is in the ground.
bool isPlantedOnSlope(const Examination& exam, const Track& mover, Surroundings around);

/// Near a slope, only the middle of such a box counts as passing through anything.
void noteSlopes(const Examination& exam, Track& mover, Surroundings around);

/// Follows a mover while it overlaps solids. It reports one that stays deep, or comes out on the far side.
/// `isMissed` says that a missed contact already tells of this overlap.
void checkStay(Examination& exam, Track& mover, Surroundings around, bool isMissed);

/// Finds riders that sink into what carried them. Other movers that overlap are not meant to be solid.
class RiderWatch {
public:
    void check(Examination& exam, Track& rider, Track& carrier);
    void endFrame(FrameIndex frame);

private:
    struct Ride {
        FrameIndex last = 0;
        int frames = 0;
        int deepFrames = 0;
        FrameMark deepSince;
        Vec2 wayOut;
        std::optional<FindingId> finding;
    };

    std::unordered_map<std::uint64_t, Ride> rides_;
};

} // namespace carom::diagnosis
