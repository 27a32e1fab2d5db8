#pragma once

#include "tests/support/scene.h"

namespace carom::test {

/// A closed room with thin walls, wedges, slivers, a tight corridor and every kind of body, at speeds
/// up to 1,000 m/s. It uses no library mathematics, so it is the same on every platform.
struct RandomRoom {
    explicit RandomRoom(std::uint64_t seed);

    Scene scene;
    /// The open floor.
    Polygon inside;

    /// Input that changes every few frames.
    static Input inputAt(std::int64_t frame);
};

/// Balls of mixed sizes and masses on a shaken lattice with a pitch of 1 m, in a room with some pillars.
Scene randomCrowd(std::uint64_t seed, int columns, int rows, double restitution = 1);

/// A long level in bays of 6 m, most of which soon comes to rest: stacks, heaps, coins, zones, lifts with
/// riders, characters and a few balls. With an odd seed it is seen from above. The room's four walls come
/// first.
Scene randomYard(std::uint64_t seed, int bays);

} // namespace carom::test
