#pragma once

#include "carom/events.h"
#include "core/sim/state.h"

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

    friend bool operator==(const Contact&, const Contact&) = default;
};

enum class Crossing { Enter, Leave };

/// At least one of the two is a sensor.
struct SensorEvent {
    ObjectId body{};
    Party other;
    Crossing crossing = Crossing::Enter;
    /// From 0 to 1 within the step. Leaving is noticed only at its end.
    double time = 0;
};

/// A body's move went into something that the step never saw it in, or left it on the far side.
struct Tunnelling {
    ObjectId a{};
    Party b;
    /// When and where it first touched; see Contact.
    double time = 0;
    Vec2 point;
    Vec2 normal;
    /// Metres that it moved between two tests, as B saw it.
    double leap = 0;
    /// False when it only cut a corner.
    bool through = false;
};

/// A platform pins a body, or in a discrete mode presses it into something.
struct Crush {
    ObjectId body{};
    ObjectId platform{};
    /// From 0 to 1 within the step.
    double time = 0;
};

/// What came of a rule for two objects that touch.
struct RuleOutcome {
    enum class Kind {
        Fires,
        /// It would harm a body that is invulnerable.
        Waits,
        /// It fired when this touch began.
        Lasts,
        /// An earlier touch in this step removed one of the two.
        TooLate,
    };

    RuleMatch match;
    Kind kind = Kind::Fires;
    /// Of A after the rule fired, or of the body that kept it from firing.
    Vitals vitals = {};
    /// Empty unless it was applied to A's hit points.
    std::optional<std::int64_t> hitPointsBefore = {};
    /// The game's, after it fired.
    std::int64_t score = 0;
};

/// Seconds. What follows an impact, new candidates and tests included, counts as response.
struct PhaseTimes {
    double broad = 0;
    double narrow = 0;
    double response = 0;

    double total() const { return broad + narrow + response; }
};

/// What happened in one step, whether or not it was traced.
struct StepReport {
    /// In the order in which they were resolved. Those of sleepers come first, if StepOptions asks for them.
    std::vector<Contact> contacts;
    std::vector<SensorEvent> sensorEvents;
    /// Bodies that did not finish their move, because they reached the limit of impacts or were pinned. In
    /// order.
    std::vector<ObjectId> stoppedShort;
    std::vector<Crush> crushes;
    /// A measure of work, which differs between steppers.
    std::size_t pairsTested = 0;
    /// In the order in which they were judged.
    std::vector<RuleOutcome> rules;
    /// As they were at the end of the step.
    std::vector<Body> removed;
    /// These three are filled only when StepOptions asks. The first has one for each of sensorEvents.
    std::vector<CrossingDetail> crossingDetails;
    std::vector<Tunnelling> tunnelled;
    PhaseTimes times;
};

} // namespace carom
