#pragma once

#include "carom/simulation.h"

/// A side view with two players, a gun, rain, rules, a door, a lift, and two crates on a trapdoor.
namespace carom::busy {

inline constexpr const char* file = CAROM_SOURCE_DIR "/tests/library/busy_level.json";

inline constexpr ObjectId ground{1};
inline constexpr ObjectId door{2};
inline constexpr ObjectId zone{3};
inline constexpr ObjectId lift{4};
inline constexpr ObjectId trapdoor{5};
inline constexpr ObjectId red{10};
inline constexpr ObjectId blue{11};
inline constexpr ObjectId crate{12};
inline constexpr ObjectId topCrate{13};
inline constexpr ObjectId rain{15};

inline Simulation start() {
    return Simulation(Level::load(file));
}

inline void stepFor(Simulation& run, int frames, std::initializer_list<CharacterControls> players = {}) {
    for (int frame = 0; frame < frames; ++frame) {
        run.stepEach(players);
    }
}

inline Vec2 placeOf(const Simulation& run, ObjectId body) {
    return run.body(body).value().position;
}

} // namespace carom::busy
