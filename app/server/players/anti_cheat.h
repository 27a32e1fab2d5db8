#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <cstddef>

namespace carom::server {

/// Metres and seconds. docs/server.md explains each.
struct CheatLimits {
    /// How far a move's time may be behind the server's clock, and ahead of it.
    double clockLag = 5;
    double clockLead = 0.5;
    double speed = 10;
    /// Seconds of travel at the speed limit that a slower player saves up.
    double burst = 0.75;
    double acceleration = 50;
    /// The shortest time over which acceleration is measured.
    double accelerationTime = 0.25;
    /// How much longer a move may have taken than its times say.
    double timeDoubt = 0.1;
    /// How far a move may aim beyond where the player could have got.
    double wallDepth = 1;
    /// A move that took longer may have gone round anything.
    double wallTime = 1;
    int strikes = 5;
    /// Seconds in which one strike fades.
    double strikeFade = 10;
};

/// What the anti-cheat remembers of one player. Speed is measured by the times that the client states,
/// so that delay and bunching on the way change nothing; the server's clock bounds their sum.
class AntiCheatState {
public:
    static constexpr std::size_t positionsKept = 10;

    AntiCheatState(const CheatLimits& limits, Vec2 position, double now);

    bool isTimely(double stated, double now) const;
    /// The seconds since the last accepted move that a timely one is credited with.
    double secondsFor(double stated, double now) const;
    bool isTooFast(double distance, double seconds) const;
    /// Only gaining speed counts, since a wall can stop or turn a player at once.
    bool isTooSudden(double distance, double seconds) const;

    void accept(Vec2 end, double stated, double now);
    /// After a correction, earlier positions say nothing of the player's speed.
    void restartAt(Vec2 position);

    void strike(double now);
    /// Counts the strikes that have not yet faded.
    int strikes(double now) const;

private:
    struct Sample {
        Vec2 position;
        /// Since the sample before.
        double seconds = 0;
    };

    double clockAfter(double stated, double now) const;
    double likelySeconds(double distance, double seconds) const;

    CheatLimits limits_;
    /// Oldest first.
    std::array<Sample, positionsKept> samples_{};
    std::size_t sampleCount_ = 0;
    double lastStated_;
    /// The sum of the time credited. It never runs back, as a client's clock may.
    double clock_;
    double savedMetres_;
    /// When the last strike will have faded.
    double cleanAt_;
};

} // namespace carom::server
