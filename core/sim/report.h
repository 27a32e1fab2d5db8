#pragma once

#include "core/geometry/vec2.h"
#include "core/sim/party.h"

#include <cstddef>
#include <vector>

namespace carom {

enum class ContactKind {
    /// A moving body ran into something.
    Impact,
    /// A move ended inside something, or the step began there.
    Overlap,
    /// One rests on or presses against the other.
    Resting,
    /// They only touch, in a map where that counts.
    Touch,
};

struct Contact {
    /// Always a body.
    ObjectId a{};
    Party b;
    ContactKind kind = ContactKind::Impact;
    /// From 0 to 1 within the step.
    double time = 0;
    Vec2 point;
    /// From B to A.
    Vec2 normal;
    /// Metres.
    double depth = 0;
};

enum class Crossing { Enter, Leave };

/// At least one of the two is a sensor.
struct SensorEvent {
    ObjectId body{};
    Party other;
    Crossing crossing = Crossing::Enter;
};

/// What happened in one step, whether or not it was traced.
struct StepReport {
    /// In the order in which they were resolved.
    std::vector<Contact> contacts;
    std::vector<SensorEvent> sensorEvents;
    /// Bodies that did not finish their move, because they reached the limit of impacts or were pinned.
    std::vector<ObjectId> stoppedShort;
    std::size_t pairsTested = 0;
};

} // namespace carom
