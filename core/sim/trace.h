#pragma once

#include "core/geometry/sweep.h"
#include "core/sim/report.h"
#include "core/sim/settings.h"

#include <optional>
#include <variant>
#include <vector>

/// What a step did, as it did it. Times run from 0 to 1 within the step.
namespace carom::trace {

/// The broad phase found that the boxes around two objects' moves meet.
struct Candidate {
    ObjectId a{};
    Party b;
    Aabb reachA;
    Aabb reachB;
};

enum class FilterReason { Layers, OneWay, Dropping, Climbing };

/// A candidate was let through without a response.
struct Filtered {
    ObjectId a{};
    Party b;
    FilterReason reason = FilterReason::Layers;
};

enum class TestKind { Overlap, Sweep };

/// One piece of A was tested against one piece of B.
struct Tested {
    ObjectId a{};
    Party b;
    TestKind kind = TestKind::Overlap;
    Convex pieceA;
    Convex pieceB;
    /// Where A goes in B's frame, in seconds from the test.
    Trajectory path;
    /// When the test looked, and how the pieces lay then.
    double time = 0;
    Separation found;
    /// The time of impact that a sweep predicted. An earlier impact may yet prevent it.
    std::optional<double> impactTime;
};

/// A platformer looked straight down for its ground, and found it this many metres away.
struct Probed {
    ObjectId a{};
    Party b;
    double distance = 0;
};

enum class Act {
    StepsUp,
    StepsDown,
    StepTooHigh,
    NoRoomOnStep,
    Climbs,
    JumpsOffLadder,
    DropsThrough,
    JumpsFromBuffer,
    CutsJump,
};

/// A platformer's controller did something beyond walking and jumping, or refused a step.
struct Controlled {
    ObjectId body{};
    Act act = Act::StepsUp;
    /// The step or the ladder, if there is one.
    std::optional<Party> other = {};
    /// Metres of a step, or metres a second upward.
    double amount = 0;
    /// The step height, or the speed before a cut.
    double limit = 0;
};

/// The restitution and the friction that a response used, and those of the two sides.
struct Material {
    struct Side {
        double restitution = 0;
        double friction = 0;
        /// Bounce for anything but a free body.
        Response response = Response::Bounce;
    };

    double restitution = 0;
    double friction = 0;
    Side a;
    Side b;
    bool isInPile = false;
};

enum class Outcome { Bounce, Slide, Stop, Rest, PushOut };

struct Pose {
    Vec2 position;
    Vec2 velocity;
};

/// A contact was resolved.
struct Responded {
    Contact contact;
    Outcome outcome = Outcome::Bounce;
    Pose beforeA;
    Pose afterA;
    /// Zero for something fixed.
    Pose beforeB;
    Pose afterB;
    /// Empty for a character's own move, a push, and a correction of position.
    std::optional<Material> material = {};
};

enum class StopReason { ImpactLimit, Pinned, Blocked, Waits };

/// A body, or a platform that waits, stayed where it was for the rest of the step.
struct StoppedShort {
    ObjectId body{};
    double time = 0;
    StopReason reason = StopReason::ImpactLimit;
};

/// A body is inside a solid and has no room to get out, or is pinned by a platform.
struct Stuck {
    ObjectId body{};
    Party in;
    bool isPinned = false;
};

/// The clamped mode slowed a body. Metres a second.
struct Clamped {
    ObjectId body{};
    double speed = 0;
    double limit = 0;
};

using Event = std::variant<Candidate, Filtered, Tested, Probed, Responded, StoppedShort, Stuck, Clamped,
                           SensorEvent, Tunnelling, Controlled>;

} // namespace carom::trace

namespace carom {

/// A step appends to it. Tracing never changes the result.
using Trace = std::vector<trace::Event>;

/// Of these, only the motion changes the result.
struct StepOptions {
    Trace* trace = nullptr;
    /// Looks for tunnelling, which a trace always does.
    bool audits = false;
    bool timed = false;
    /// In place of the world's.
    std::optional<Motion> motion = {};
    /// Finds the time and place of each sensor crossing.
    bool locatesCrossings = false;
    /// Also reports the resting contacts of the bodies that slept through the step.
    bool listsSleepers = false;
};

} // namespace carom
