#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>

namespace carom {

enum class SpawnerKind { None, Timed, Shot };

/// Makes a free body the pattern for bodies that are born during a run. The pattern itself takes no part.
struct Spawner {
    SpawnerKind kind = SpawnerKind::None;
    /// Metres, centred on the pattern.
    Vec2 area;
    /// Seconds between births; 0 is never for a timed spawner, and every frame for shots.
    double interval = 1;
    /// How many there are at frame 0.
    int atStart = 0;
    /// Multiples of the pattern's size.
    double minScale = 1;
    double maxScale = 1;
    /// Metres a second. With both at 0, the pattern's own speed.
    double minSpeed = 0;
    double maxSpeed = 0;
    /// Degrees: the width of the fan of directions, and of the range of hues.
    double spread = 0;
    double hueRange = 0;
    /// What each minute adds, as a share of the first rate and speed.
    double rateGrowth = 0;
    double speedGrowth = 0;

    friend bool operator==(const Spawner&, const Spawner&) = default;
};

enum class Removal { None, A, B, Both };

/// The later one prevails when two come in one frame.
enum class Ending { None, Won, Lost };

/// What follows when A begins to touch B.
struct Effects {
    Removal remove = Removal::None;
    /// Hit points that A loses; below 0 it gains them.
    int damage = 0;
    int score = 0;
    /// Frames for which A cannot be harmed.
    int invulnerable = 0;
    Ending ending = Ending::None;

    bool removesA() const { return remove == Removal::A || remove == Removal::Both; }
    bool removesB() const { return remove == Removal::B || remove == Removal::Both; }
    bool harmsA() const { return damage > 0 || removesA() || ending == Ending::Lost; }
    bool harmsB() const { return removesB() || ending == Ending::Lost; }

    friend bool operator==(const Effects&, const Effects&) = default;
};

} // namespace carom
