#pragma once

#include "carom/values.h"

namespace carom {

/// A body that hit, overlapped or rested on something during a step. Two bodies that meet are not listed
/// from both sides, and either may be `body`.
struct Collision {
    ObjectId body{};
    Party other;
    /// From 0 to 1 within the step.
    double time = 0;
    Vec2 point;
    /// From the other to the body.
    Vec2 normal;
};

/// A body that entered or left something, where one is a sensor. Of two bodies, either may be `body`.
struct SensorCrossing {
    ObjectId body{};
    Party other;
    bool entered = false;
};

/// A SensorCrossing with its time and place.
struct CrossingDetail {
    ObjectId body{};
    Party other;
    bool entered = false;
    /// From 0 to 1 within the step.
    double time = 0;
    /// Where the two touched at that time. If they did not, as when the sensor was switched off, it is
    /// `position`.
    Vec2 point;
    /// Where `body` was at that time.
    Vec2 position;

    friend bool operator==(const CrossingDetail&, const CrossingDetail&) = default;
};

} // namespace carom
