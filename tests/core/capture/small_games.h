#pragma once

#include "tests/core/capture/capture_script.h"

#include <optional>

/// Games that do their own collisions, as a user's would. None uses Carom's geometry.
namespace carom::test {

enum class GameFault { None, NoXResolution, GravityNotReset, FastBullets, BoxForCircle };

struct PlayedGame {
    std::string capture;
    /// The frame in which the game itself saw its fault show first. The game ends soon after it.
    std::optional<int> faultFrame;
};

/// Tiles, ledges that are one-way, a lift, coins and a hero with random keys. It takes the first two faults.
PlayedGame playPlatformer(std::uint64_t seed, GameFault fault, CaptureStyle style);
/// A turret fires at thin posts and at drifting targets, which wrap round the screen.
PlayedGame playShooter(std::uint64_t seed, GameFault fault, CaptureStyle style);
/// A ball bounces among round pegs, and the game logs its contacts.
PlayedGame playPinball(std::uint64_t seed, GameFault fault, CaptureStyle style);

} // namespace carom::test
