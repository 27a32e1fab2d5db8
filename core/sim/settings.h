#pragma once

#include "core/geometry/vec2.h"
#include "core/spatial/spatial_index.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace carom {

/// How a step moves bodies and finds what they hit. docs/simulation.md compares them.
enum class Motion { Discrete, Clamped, Substeps, SplitAxis, Continuous };

struct WorldSettings {
    /// Metres a second squared.
    Vec2 gravity;
    /// Frames a second.
    double tickRate = 60;
    Motion motion = Motion::Continuous;
    int substeps = 4;
    Broadphase broadphase = Broadphase::Grid;
    /// Metres; 0 lets the grid choose.
    double gridCellSize = 0;
    /// Whether shapes that only touch are reported as a contact.
    bool touchingCounts = false;
    std::int64_t seed = 1;
    /// Metres. The server's player is a cube of twice this size.
    double playerRadius = 0.5;

    double secondsPerFrame() const { return 1 / tickRate; }

    friend bool operator==(const WorldSettings&, const WorldSettings&) = default;
};

/// What a free body does when it hits something.
enum class Response : std::uint8_t { Bounce, Slide, Stop, Sensor };

enum class ControllerKind { None, Platformer, TopDown };

/// Makes a body a character that follows the input.
struct Controller {
    ControllerKind kind = ControllerKind::None;
    /// Metres a second.
    double speed = 5;
    double jumpSpeed = 15;
    /// Metres a second squared; 0 reaches the speed at once.
    double acceleration = 0;
    /// Degrees: the steepest slope that counts as ground.
    double maxSlope = 45;
    /// Seconds after leaving the ground in which a jump still fires.
    double coyoteTime = 0;
    /// Metres that it walks up or down without a jump or a fall.
    double stepHeight = 0;
    /// Down and jump falls through a one-way platform.
    bool dropThrough = false;
    /// Seconds for which a jump that was pressed in the air waits for the ground.
    double jumpBuffer = 0;
    /// The share of upward speed that is kept when jump is let go.
    double jumpCut = 1;
    /// Metres a second on a ladder; 0 takes `speed`.
    double climbSpeed = 0;

    double speedOnLadders() const { return climbSpeed > 0 ? climbSpeed : speed; }

    friend bool operator==(const Controller&, const Controller&) = default;
};

enum class PathMode { PingPong, Loop, Once };

/// The route of a moving platform.
struct Path {
    /// Offsets from where the platform is drawn, which is where it starts. Empty when it stands still.
    std::vector<Vec2> points;
    /// Metres a second.
    double speed = 2;
    PathMode mode = PathMode::PingPong;

    /// The platform's offset after travelling for a time.
    Vec2 offsetAt(double seconds) const;

    friend bool operator==(const Path&, const Path&) = default;
};

/// One bit for each collision layer.
using LayerMask = std::uint64_t;
inline constexpr LayerMask allLayers = ~LayerMask{0};

/// What the player does during one step.
struct Input {
    /// Each axis from -1 to 1.
    Vec2 move;
    /// A jump fires when this turns true.
    bool jump = false;
    /// The point to shoot at.
    std::optional<Vec2> shoot = {};

    friend bool operator==(const Input&, const Input&) = default;
};

} // namespace carom
